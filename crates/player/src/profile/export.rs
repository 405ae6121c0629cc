//! The values that go in a backup, with all that this release does not know of them.

use super::outbox::Order;
use super::saves::GivenUp;
use super::seen::Seen;
use super::settings::Chosen;
use super::values::{Profile, Section, rewrite};
use crate::game::save::Save;
use crate::history::record::Record;
use crate::hunt::Rivalry;
use crate::pencil::Pencils;
use crate::race::Series;
use crate::settings::Settings;
use crate::storage::json::Stored;
use crate::tictactoe::{LinkGames, Match, Tally};
use crate::trainer::{Deck, Progress};

impl Profile {
    /// The text of the `value` that is stored under `name`.
    pub(crate) fn exported<T: Stored>(
        &self,
        section: Section,
        name: impl ToString,
        value: &T,
    ) -> String {
        self.with_unknown_fields(section.key(name), value.to_json(), rewrite::<T>).0
    }

    /// The keys that this release does not know or can't read, with their texts.
    pub(crate) fn unreadable(&self) -> Vec<(String, String)> {
        let mut texts = self.texts();
        texts.retain(|(key, text)| match Section::of(key) {
            None => true,
            Some(Section::Settings) => Settings::from_json(text).is_err(),
            Some(Section::Chosen) => Chosen::from_json(text).is_err(),
            Some(Section::Save) => Save::from_json(text).is_err(),
            Some(Section::GivenUp) => GivenUp::from_json(text).is_err(),
            Some(Section::Outbox) => Record::from_json(text).is_err(),
            Some(Section::Order) => Order::from_json(text).is_err(),
            Some(Section::TicTacToe) => Match::from_json(text).is_err(),
            Some(Section::Tally) => Tally::from_json(text).is_err(),
            Some(Section::Links) => LinkGames::from_json(text).is_err(),
            Some(Section::Hunt) => Rivalry::from_json(text).is_err(),
            Some(Section::Race) => Series::from_json(text).is_err(),
            Some(Section::Pencil) => Pencils::from_json(text).is_err(),
            Some(Section::Progress) => Progress::from_json(text).is_err(),
            Some(Section::Drills) => Deck::from_json(text).is_err(),
            Some(Section::Seen) => Seen::from_json(text).is_err(),
        });
        texts
    }
}
