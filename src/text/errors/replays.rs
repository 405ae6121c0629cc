//! Other programs' replays and links.

use ninesquare_engine::minesweeper::Game;
use ninesquare_engine::minesweeper::formats::SiteLinkError;
use ninesquare_engine::minesweeper::replays::{Damage, MAX_FILE_BYTES, ReadError, ReplayFormat};
use ninesquare_worker::jobs::Refusal;

use super::describe::Describe;
use crate::text::locale::{Locale, td_string};

impl Describe for Refusal {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Refusal::Unreadable => td_string!(locale, common.unreadable).into(),
            Refusal::Read(error) => error.describe(locale),
            Refusal::Board => td_string!(locale, replays.board).into(),
            Refusal::Unplayed => td_string!(locale, replays.unplayed).into(),
        }
    }
}

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            ReadError::TooLarge => td_string!(locale, replays.too_large, mb = MAX_FILE_BYTES >> 20),
            ReadError::Replay(format, damage) => describe_damage(locale, format, damage),
            ReadError::Board(error) => error.describe(locale),
            ReadError::SiteLink(error) => error.describe(locale),
            ReadError::Position => td_string!(locale, replays.position).into(),
            _ => td_string!(locale, replays.unknown).into(),
        }
    }
}

fn describe_damage(locale: Locale, format: ReplayFormat, damage: Damage) -> String {
    let cause = match damage {
        Damage::Cut => td_string!(locale, replays.cut).into(),
        Damage::Line(line) => td_string!(locale, replays.line, line),
        Damage::NoSize => td_string!(locale, replays.no_size).into(),
        Damage::Version => td_string!(locale, replays.version).into(),
        Damage::Mode => td_string!(locale, replays.mode).into(),
        Damage::Field(error) => td_string!(locale, replays.field, cause = error.describe(locale)),
        Damage::TooLong => td_string!(locale, replays.too_long, max = Game::MAX_MOVES),
        _ => td_string!(locale, replays.damaged).into(),
    };
    td_string!(locale, replays.fault, format, cause)
}

impl Describe for SiteLinkError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            SiteLinkError::Size => td_string!(locale, replays.link_size).into(),
            SiteLinkError::Field(error) => error.describe(locale),
            SiteLinkError::Length { expected, found } => {
                td_string!(locale, replays.link_length, expected, found)
            }
            SiteLinkError::Several => td_string!(locale, replays.several_links).into(),
            _ => td_string!(locale, replays.link_mines).into(),
        }
    }
}
