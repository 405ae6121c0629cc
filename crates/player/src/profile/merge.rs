//! Taking in the games, scores and settings of a backup. A second import changes nothing.

use super::values::{Profile, Section};
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::history::record::Record;
use crate::settings::Settings;
use crate::tictactoe::{Match, Tally};

impl Profile {
    /// Merges another profile into this one. What is here wins, unless it is behind or untouched.
    pub fn merge(&mut self, theirs: &Profile) {
        self.merge_settings(&theirs.settings());
        for save in theirs.all::<Save>(Section::Save) {
            self.merge_save(save);
        }
        self.merge_tictactoe(theirs);
        self.merge_for_two(theirs.rivalries(), theirs.all_series(), theirs.link_games());
        self.merge_trainer(theirs.progress(), theirs.deck());
        self.merge_seen(theirs.seen());
        for (key, text) in theirs.texts() {
            if Section::of(&key).is_none() && self.text(&key).is_none() {
                self.set_text(&key, &text);
            }
        }
    }

    /// Of two copies of a game the one that is further on stands, with the help of both.
    fn merge_save(&mut self, theirs: Save) {
        let Some(own) = self.save(theirs.id) else {
            self.put_save(&theirs);
            return;
        };
        let assists = own.assists | theirs.assists;
        let is_further = (theirs.progress(), theirs.elapsed_ms) > (own.progress(), own.elapsed_ms);
        self.put_save(&Save { assists, ..if is_further { theirs } else { own } });
    }

    /// Takes note that a game in progress here was finished on another device.
    pub fn ended_elsewhere(&mut self, record: &Record) {
        let (Some(own), Ok(ended)) = (self.save(record.key.id), record.to_save()) else { return };
        self.remove(&Section::Save.key(own.id));
        // Moves that the other device never saw live on, as a game of their own on a known board.
        if !ended.game.moves().starts_with(own.game.moves()) {
            let assists = own.assists | Assist::Retry;
            self.put_save(&Save { id: GameId(!own.id.0), assists, ..own });
        }
    }

    /// A profile in memory that holds the values of a backup.
    pub(crate) fn of_values(
        settings: &Settings,
        saves: &[Save],
        matches: &[Match],
        tallies: &[Tally],
    ) -> Profile {
        let mut profile = Profile::in_memory([]);
        profile.put(Section::Settings.key(""), settings);
        saves.iter().for_each(|save| profile.merge_save(save.clone()));
        matches.iter().for_each(|it| profile.put_match(it));
        tallies.iter().for_each(|tally| profile.put_tally(tally));
        profile
    }

    /// Drops the games in progress that have ended.
    pub(crate) fn drop_saves(&mut self, has_ended: impl Fn(GameId) -> bool) {
        for save in self.saves().iter().filter(|save| has_ended(save.id)) {
            self.remove(&Section::Save.key(save.id));
        }
    }
}
