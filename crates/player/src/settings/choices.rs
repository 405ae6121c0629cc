//! The player's choices.

use std::ops::RangeInclusive;

use ninesquare_engine::minesweeper::{Deal, Field, Level, Logic, Rules, hunt};
use ninesquare_engine::tictactoe::{Opponent, ultimate};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::{As, DisplayFromStr};
use strum::{IntoStaticStr, VariantArray};

use crate::game::source::{Category, Source};
use crate::input::Controls;
use crate::input::number::Percentage;
use crate::settings::language::Language;
use crate::settings::screen::Zooms;
use crate::storage::json::{ReadError, Stored, is_default};
use crate::tictactoe::Variant;

/// The colours. Its text is the page's `data-theme`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Light or dark, as the system is.
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
    /// Grey and bevelled.
    Classic,
}

/// How large a Minesweeper cell is drawn. Its text is the page's `data-cell-size`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CellSize {
    /// As the window allows.
    Fit,
    /// 16 px.
    Tiny,
    /// 24 px.
    Small,
    /// 32 px.
    Medium,
    /// 44 px.
    Large,
    /// 60 px.
    Huge,
}

/// A setting that is missing from a stored value has its default, so adding one needs no new
/// version. Give a new one `skip_serializing_if`, and older backups are exported as they came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    #[serde(rename = "lang", skip_serializing_if = "is_default")]
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// How large a cell is drawn.
    pub cell_size: CellSize,
    /// Whether marking goes through a question mark.
    pub questions: bool,
    /// Whether a plain click on a number chords.
    pub click_chords: bool,
    /// Whether single letters are shortcuts.
    pub letter_keys: bool,
    /// How long a finger rests to make a long press.
    pub long_press_ms: u16,
    /// Whether a wide board is turned to fit a tall screen.
    pub turn_board: bool,
    /// The deal of new games.
    pub deal: Deal,
    /// The deal that a player who had chosen none got, when these were stored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub default_deal: Deal,
    /// The kind of board that was last dealt.
    #[serde(skip_serializing_if = "is_default")]
    pub last_dealt: Option<Category>,
    /// The computer at tic-tac-toe.
    pub opponent: Opponent,
    /// The computer at Ultimate.
    #[serde(skip_serializing_if = "is_default")]
    pub ultimate_opponent: ultimate::Opponent,
    /// The computer at Mine hunt.
    #[serde(skip_serializing_if = "is_default")]
    pub hunt_opponent: hunt::Opponent,
    /// Whether the computer opens at tic-tac-toe.
    pub computer_first: bool,
    /// Whether it opens at Ultimate; `None` in settings from when both had one choice.
    #[serde(skip_serializing_if = "is_default")]
    pub ultimate_computer_first: Option<bool>,
    /// The last custom board.
    #[serde(with = "As::<DisplayFromStr>")]
    pub custom: Field,
    /// What a no-guess board must need; `None` for any.
    #[serde(skip_serializing_if = "is_default")]
    pub logic: Option<Logic>,
    /// Whether the figures show while a game is played.
    #[serde(skip_serializing_if = "is_default")]
    pub live_figures: bool,
    /// Whether a result shows them.
    #[serde(skip_serializing_if = "is_default")]
    pub result_figures: bool,
    /// The mines of the last custom board, if they were given as a percentage.
    #[serde(skip_serializing_if = "is_default")]
    pub custom_share: Option<Percentage>,
    /// Whether a tap flags and a long press digs.
    #[serde(skip_serializing_if = "is_default")]
    pub flag_mode: bool,
    /// How far boards are zoomed.
    #[serde(skip_serializing_if = "is_default")]
    pub zooms: Zooms,
    /// Whether a click on a number flags its neighbours, if they must all be mines.
    #[serde(skip_serializing_if = "is_default")]
    pub auto_flag: bool,
    /// Whether a number fades once all round it is open or flagged.
    #[serde(skip_serializing_if = "is_default")]
    pub dim_done: bool,
    /// Whether the clock shows only when the game is over.
    #[serde(skip_serializing_if = "is_default")]
    pub hide_clock: bool,
    /// Whether moves make a sound.
    #[serde(skip_serializing_if = "is_default")]
    pub sounds: bool,
    /// Whether D and F dig and flag the cell under the pointer.
    #[serde(skip_serializing_if = "is_default")]
    pub pointer_keys: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::Auto,
            cell_size: CellSize::Fit,
            questions: false,
            click_chords: true,
            letter_keys: true,
            long_press_ms: 350,
            turn_board: true,
            deal: Deal::NoGuess,
            default_deal: Deal::NoGuess,
            last_dealt: None,
            opponent: Opponent::default(),
            ultimate_opponent: ultimate::Opponent::default(),
            hunt_opponent: hunt::Opponent::default(),
            computer_first: false,
            ultimate_computer_first: None,
            custom: Field::new(20, 12, 40, Deal::Classic).expect("40 mines fit in 240 cells"),
            logic: None,
            live_figures: false,
            result_figures: false,
            custom_share: None,
            flag_mode: false,
            zooms: Zooms::default(),
            auto_flag: false,
            dim_done: false,
            hide_clock: false,
            sounds: false,
            pointer_keys: false,
        }
    }
}

impl Settings {
    /// The long presses that can be told from a tap, and that a player will wait for.
    pub const LONG_PRESS_MS: RangeInclusive<u16> = 100..=2_000;

    /// The settings that turn an intent into a move.
    pub fn controls(&self) -> Controls {
        Controls { click_chords: self.click_chords, questions: self.questions }
    }

    /// Whether the computer opens a new game of this tic-tac-toe.
    pub fn computer_opens(&self, variant: Variant) -> bool {
        let own = self.ultimate_computer_first.filter(|_| variant == Variant::Ultimate);
        own.unwrap_or(self.computer_first)
    }

    /// Sets that for one of them, and leaves the other as it is.
    pub fn set_computer_opens(&mut self, variant: Variant, opens: bool) {
        let ultimate = self.computer_opens(Variant::Ultimate);
        (self.computer_first, self.ultimate_computer_first) = match variant {
            Variant::Plain => (opens, Some(ultimate)),
            Variant::Ultimate => (self.computer_first, Some(opens)),
        };
    }

    /// The level that Play opens: the last that was played, or else the one that fits any screen.
    pub fn level(&self) -> Level {
        match self.last_dealt {
            Some(Category::Dealt { level, .. }) => level,
            _ => Level::Beginner,
        }
    }

    /// Its rules: those that were last played by.
    pub fn rules(&self) -> Rules {
        match self.last_dealt {
            Some(Category::Dealt { rules, .. }) => rules,
            _ => Rules::Standard,
        }
    }

    /// The kind of game that it deals.
    pub fn next_game(&self) -> Category {
        Source::dealt(self.level(), self.deal_for(self.level()), self.logic)
            .under(self.rules())
            .category()
    }

    /// The deal for a level whose address names none.
    pub fn deal_for(&self, level: Level) -> Deal {
        if level.fits(self.deal) { self.deal } else { Deal::Classic }
    }

    /// The names of the settings that differ from `other`'s.
    pub(crate) fn differences(&self, other: &Settings) -> Vec<String> {
        let (own, other) = (self.by_name(), other.by_name());
        let differs = |name: &&String| own.get(*name) != other.get(*name);
        let others_only = other.keys().filter(|name| !own.contains_key(*name));
        own.keys().chain(others_only).filter(differs).cloned().collect()
    }

    /// These settings, with all but those named in `kept` taken from `other`.
    pub(crate) fn filled_from(&self, other: &Settings, kept: &[String]) -> Settings {
        let (mut own, mut other) = (self.by_name(), other.by_name());
        own.retain(|name, _| kept.contains(name));
        other.retain(|name, _| !kept.contains(name));
        own.append(&mut other);
        serde_json::from_str(&Value::Object(own).to_string()).unwrap_or(*self)
    }

    fn by_name(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }
}

impl Stored for Settings {
    type Fields = Settings;

    fn to_fields(&self) -> Settings {
        *self
    }

    fn from_fields(settings: Settings) -> Result<Settings, ReadError> {
        let is_sound = Settings::LONG_PRESS_MS.contains(&settings.long_press_ms);
        is_sound.then_some(settings).ok_or(ReadError::field("long_press_ms"))
    }
}
