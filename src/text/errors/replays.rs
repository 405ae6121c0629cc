//! Other programs' replays and links.

use ninesquare_engine::minesweeper::Game;
use ninesquare_engine::minesweeper::formats::SiteLinkError;
use ninesquare_engine::minesweeper::replays::{Damage, MAX_FILE_BYTES, ReadError, ReplayFormat};
use ninesquare_worker::jobs::Refusal;

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for Refusal {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Refusal::Unreadable => say!(locale, common.unreadable).into(),
            Refusal::Read(error) => error.describe(locale),
            Refusal::Board => say!(locale, replays.board).into(),
            Refusal::Backup => say!(locale, replays.backup).into(),
            Refusal::Mvr => say!(locale, replays.mvr).into(),
            Refusal::Unplayed => say!(locale, replays.unplayed).into(),
        }
    }
}

impl Describe for ReadError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            ReadError::TooLarge => say!(locale, replays.too_large, mb = MAX_FILE_BYTES >> 20),
            ReadError::Replay(format, damage) => describe_damage(locale, format, damage),
            ReadError::Board(error) => error.describe(locale),
            ReadError::SiteLink(error) => error.describe(locale),
            ReadError::Position => say!(locale, replays.position).into(),
            _ => say!(locale, replays.unknown).into(),
        }
    }
}

fn describe_damage(locale: Locale, format: ReplayFormat, damage: Damage) -> String {
    let cause = match damage {
        Damage::Cut => say!(locale, replays.cut).into(),
        Damage::Line(line) => say!(locale, replays.line, line),
        Damage::NoSize => say!(locale, replays.no_size).into(),
        Damage::Version => say!(locale, replays.version).into(),
        Damage::Mode => say!(locale, replays.mode).into(),
        Damage::Field(error) => say!(locale, replays.field, cause = error.describe(locale)),
        Damage::TooLong => say!(locale, replays.too_long, max = Game::MAX_MOVES),
        _ => say!(locale, replays.damaged).into(),
    };
    say!(locale, replays.fault, format, cause)
}

impl Describe for SiteLinkError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            SiteLinkError::Size => say!(locale, replays.link_size).into(),
            SiteLinkError::Field(error) => error.describe(locale),
            SiteLinkError::Length { expected, found } => {
                say!(locale, replays.link_length, expected, found)
            }
            SiteLinkError::Several => say!(locale, replays.several_links).into(),
            _ => say!(locale, replays.link_mines).into(),
        }
    }
}
