//! The stored settings, and which of them are the player's own choice.

use ninesquare_engine::minesweeper::Deal;
use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::game::source::{Category, Source};
use crate::settings::Settings;
use crate::storage::json::{ReadError, Stored};

/// The stored name of the deal.
const DEAL: &str = "deal";

/// The settings that were put back to their default, and so look untouched.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chosen {
    names: Vec<String>,
}

impl Stored for Chosen {
    type Fields = Chosen;

    fn to_fields(&self) -> Chosen {
        self.clone()
    }

    fn from_fields(chosen: Chosen) -> Result<Chosen, ReadError> {
        Ok(chosen)
    }
}

impl Profile {
    /// The settings.
    pub fn settings(&self) -> Settings {
        self.get(Section::Settings.key("")).unwrap_or_default()
    }

    /// Stores a change that the player made.
    pub fn choose_settings(&mut self, settings: &Settings) {
        let (before, mut chosen) = (self.chosen(), self.chosen());
        let off_default = settings.differences(&Settings::default());
        let mut put_back = settings.differences(&self.settings());
        put_back.retain(|name| !off_default.contains(name) && !chosen.names.contains(name));
        chosen.names.append(&mut put_back);
        if chosen != before {
            self.put(Section::Chosen.key(""), &chosen);
        }
        self.put(Section::Settings.key(""), settings);
    }

    /// Whether something here may have been stored while Classic was the default deal.
    pub fn predates_default_deal(&self) -> bool {
        match self.get::<Settings>(Section::Settings.key("")) {
            Some(stored) => stored.default_deal == Deal::Classic,
            None => !self.is_new(),
        }
    }

    /// Gives such a player today's default, unless they chose their deal or have played Classic.
    /// `played` are the categories of their history.
    pub fn adopt_default_deal(&mut self, played: &[Category]) {
        let stored = self.get::<Settings>(Section::Settings.key(""));
        if stored.is_some_and(|it| it.default_deal != Deal::Classic) {
            return;
        }
        let (old, mut chosen) = (stored.map_or(Deal::Classic, |it| it.deal), self.chosen());
        let saves = self.saves().into_iter().map(|save| save.source.category());
        let mut games = saves.chain(played.iter().copied());
        let is_chosen = old != Deal::Classic || chosen.names.iter().any(|name| name == DEAL);
        let keeps =
            is_chosen || games.any(|it| matches!(it, Category::Dealt { deal: Deal::Classic, .. }));
        let deal = if keeps { old } else { Deal::NoGuess };
        // It now looks untouched, and a backup would override it.
        if old == Deal::NoGuess {
            chosen.names.push(DEAL.into());
            self.put(Section::Chosen.key(""), &chosen);
        }
        // Settings that can't be read get no successor, unless there is a deal to keep.
        if keeps || stored.is_some() || self.text(&Section::Settings.key("")).is_none() {
            let settings =
                Settings { deal, default_deal: Deal::NoGuess, ..stored.unwrap_or_default() };
            self.put(Section::Settings.key(""), &settings);
        }
    }

    /// Notes the kind of board that a game has just begun on.
    pub(super) fn note_dealt(&mut self, source: Source) {
        let (key, last_dealt) = (Section::Settings.key(""), Some(source.category()));
        // Settings that can't be read get no successor until the player changes one.
        let settings = self.get(key.clone()).or(self.text(&key).is_none().then(Settings::default));
        if let Some(settings) =
            settings.filter(|it| source.is_dealt() && it.last_dealt != last_dealt)
        {
            self.put(key, &Settings { last_dealt, ..settings });
        }
    }

    /// Takes from a backup each setting that the player has never set here.
    pub(super) fn merge_settings(&mut self, theirs: &Settings) {
        let own = self.settings();
        let mut kept = own.differences(&Settings::default());
        kept.extend(self.chosen().names);
        let merged = own.filled_from(theirs, &kept);
        if merged != own {
            self.put(Section::Settings.key(""), &merged);
        }
    }

    fn chosen(&self) -> Chosen {
        self.get(Section::Chosen.key("")).unwrap_or_default()
    }
}
