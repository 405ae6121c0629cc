//! The player's choices.

use super::Flaw;
use super::json::{Json, Object, choose};
use super::source::{read_field, write_field};
use crate::app::text::Lang;
use crate::engine::minesweeper::{Deal, Field};
use crate::engine::tictactoe::Opponent;

/// The colours. `Auto` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
    Classic,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Auto, Theme::Light, Theme::Dark, Theme::Classic];

    pub fn key(self) -> &'static str {
        ["auto", "light", "dark", "classic"][self as usize]
    }
}

/// How large a Minesweeper cell is drawn. `Fit` follows the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    Fit,
    Small,
    Medium,
    Large,
    Huge,
}

impl CellSize {
    pub const ALL: [CellSize; 5] =
        [CellSize::Fit, CellSize::Small, CellSize::Medium, CellSize::Large, CellSize::Huge];

    pub fn key(self) -> &'static str {
        ["fit", "small", "medium", "large", "huge"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub cell_size: CellSize,
    /// Whether marking goes through a question mark.
    pub questions: bool,
    /// Whether a plain click on a number chords.
    pub click_chords: bool,
    /// Whether single letters are shortcuts.
    pub letter_keys: bool,
    pub long_press_ms: u16,
    /// Whether a wide board is turned to fit a tall screen.
    pub turn_board: bool,
    pub deal: Deal,
    pub opponent: Opponent,
    pub computer_first: bool,
    /// The last custom board.
    pub custom: Field,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            lang: None,
            theme: Theme::Auto,
            cell_size: CellSize::Fit,
            questions: false,
            click_chords: true,
            letter_keys: true,
            long_press_ms: 350,
            turn_board: true,
            deal: Deal::default(),
            opponent: Opponent::default(),
            computer_first: false,
            custom: Field::new(20, 12, 40, Deal::Classic).unwrap_or_else(|_| unreachable!()),
        }
    }
}

impl Settings {
    /// The long presses that can be told from a tap, and that a player will wait for.
    pub const LONG_PRESS_MS: std::ops::RangeInclusive<u16> = 100..=2_000;

    pub(super) fn write(&self) -> String {
        let mut object = Object::new();
        if let Some(lang) = self.lang {
            object.text("lang", &lang.code());
        }
        object
            .text("theme", &self.theme.key())
            .text("cell_size", &self.cell_size.key())
            .value("questions", &self.questions)
            .value("click_chords", &self.click_chords)
            .value("letter_keys", &self.letter_keys)
            .value("long_press_ms", &self.long_press_ms)
            .value("turn_board", &self.turn_board)
            .text("deal", &self.deal.key())
            .text("opponent", &self.opponent.key())
            .value("computer_first", &self.computer_first)
            .text("custom", &write_field(self.custom))
            .finish()
    }

    /// A setting that is missing has its default, so that adding one needs no new version.
    pub(super) fn read(json: &Json) -> Result<Settings, Flaw> {
        let usual = Settings::default();
        let flag = |name, usual| Ok(json.maybe(name, Json::flag)?.unwrap_or(usual));
        macro_rules! text {
            ($name:ident, $read:expr) => {
                json.maybe(stringify!($name), |json, name| json.text(name, $read))?
                    .unwrap_or(usual.$name)
            };
        }
        let long_press_ms = json.maybe("long_press_ms", Json::number)?;
        Ok(Settings {
            lang: text!(lang, |text| Lang::from_tag(text).map(Some)),
            theme: text!(theme, |text| choose(&Theme::ALL, Theme::key, text)),
            cell_size: text!(cell_size, |text| choose(&CellSize::ALL, CellSize::key, text)),
            questions: flag("questions", usual.questions)?,
            click_chords: flag("click_chords", usual.click_chords)?,
            letter_keys: flag("letter_keys", usual.letter_keys)?,
            long_press_ms: Some(long_press_ms.unwrap_or(usual.long_press_ms))
                .filter(|ms| Settings::LONG_PRESS_MS.contains(ms))
                .ok_or(Flaw::Field("long_press_ms"))?,
            turn_board: flag("turn_board", usual.turn_board)?,
            deal: text!(deal, |text| choose(&Deal::ALL, Deal::key, text)),
            opponent: text!(opponent, |text| choose(&Opponent::ALL, Opponent::key, text)),
            computer_first: flag("computer_first", usual.computer_first)?,
            custom: text!(custom, read_field),
        })
    }

    /// These settings, with each one that is still at its default taken from `other`.
    pub(super) fn merged(self, other: Settings) -> Settings {
        let usual = Settings::default();
        macro_rules! merged {
            ($($name:ident)*) => {
                Settings { $($name: if self.$name == usual.$name { other.$name } else { self.$name }),* }
            };
        }
        merged!(lang theme cell_size questions click_chords letter_keys long_press_ms turn_board
            deal opponent computer_first custom)
    }
}
