//! Games of Minesweeper in progress, and those that were just given up.

use std::cmp::Reverse;

use ninesquare_engine::minesweeper::{Game, Status};
use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::save::{Save, SaveFields};
use crate::game::source::Source;
use crate::history::record::{self, Record};
use crate::storage::json::{ReadError, Stored};

/// A game that counts as abandoned, but can be restored until the next first move.
pub(super) struct GivenUp {
    save: Save,
    ended_at: u64,
    order: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GivenUpFields {
    ended_at: u64,
    order: u64,
    save: SaveFields,
}

impl Stored for GivenUp {
    type Fields = GivenUpFields;

    fn to_fields(&self) -> GivenUpFields {
        GivenUpFields { ended_at: self.ended_at, order: self.order, save: self.save.to_fields() }
    }

    fn from_fields(fields: GivenUpFields) -> Result<GivenUp, ReadError> {
        let GivenUpFields { ended_at, order, save } = fields;
        Ok(GivenUp { save: Save::from_fields(save)?, ended_at, order })
    }
}

impl GivenUp {
    fn record(&self) -> Option<Record> {
        Record::of(&self.save, self.ended_at, self.order)
    }
}

impl Profile {
    /// The games in progress, the last played first.
    pub fn saves(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = self.all(Section::Save);
        saves.sort_unstable_by_key(|save| Reverse((save.touched_at, save.id)));
        self.last_touched.update(|last| saves.first().map_or(last, |it| it.touched_at.max(last)));
        saves
    }

    /// One game in progress.
    pub fn save(&self, id: GameId) -> Option<Save> {
        let key = Section::Save.key(id);
        self.read(&key, &self.text(&key)?)
    }

    /// Stores a game, or drops it if it has nothing to keep. Returns the text that is now there.
    pub(super) fn put_save(&mut self, save: &Save) -> Option<String> {
        let key = Section::Save.key(save.id);
        let text = save.is_worth_keeping().then(|| save.to_json());
        match &text {
            Some(text) => self.set_text(&key, text),
            None => self.remove(&key),
        }
        text
    }

    /// Notes help that reached the player after its game had left the page.
    pub fn note_help(&mut self, id: GameId, assist: Assist) {
        self.settle();
        if let Some(mut save) = self.save(id) {
            save.assists |= assist;
            self.put_save(&save);
        }
    }

    /// Moves a game from the saves to the outbox.
    pub(super) fn file(&mut self, save: &Save, unix_ms: u64) {
        if let Some(record) = Record::of(save, unix_ms, self.next_order(save, unix_ms)) {
            self.post(&record);
        }
        self.remember_board_of(save);
        self.remove(&Section::Save.key(save.id));
    }

    /// Takes a game off the saves. One that was under way is put aside, as abandoned.
    pub(super) fn give_up(&mut self, save: Save, unix_ms: u64) {
        let id = save.id;
        if save.game.status() == Status::Playing {
            self.remember_board_of(&save);
            let order = self.next_order(&save, unix_ms);
            let given_up = GivenUp { save, ended_at: unix_ms, order };
            self.set_text(&Section::GivenUp.key(id), &given_up.to_json());
        }
        self.remove(&Section::Save.key(id));
    }

    /// Gives up a game from the list of those in progress.
    pub fn discard(&mut self, id: GameId, unix_ms: u64) {
        let Some(save) = self.save(id) else { return };
        match save.game.layout().filter(|_| save.game.status() == Status::Ready) {
            // Only its marks go: a day's board must still remember its help.
            Some(layout) => {
                let undone = (save.progress() as u32).saturating_add(1);
                self.put_save(&Save { game: Game::on(layout.clone()), undone, ..save });
            }
            None => self.give_up(save, unix_ms),
        }
    }

    /// The game that was last given up on a page that shows `current`, if it can be restored.
    pub fn restorable(&self, current: &Save) -> Option<Save> {
        let is_of_page = |it: &GivenUp| {
            it.save.source == current.source
                && (current.source != Source::Fixed
                    || it.save.game.layout() == current.game.layout())
        };
        let all = self.all::<GivenUp>(Section::GivenUp).into_iter();
        Some(all.filter(is_of_page).max_by_key(|it| it.order)?.save)
    }

    /// A game that was given up, if it can still be restored.
    pub(super) fn given_up(&self, id: GameId) -> Option<Save> {
        let key = Section::GivenUp.key(id);
        Some(self.read::<GivenUp>(&key, &self.text(&key)?)?.save)
    }

    /// Every game that can still be restored.
    pub(super) fn all_given_up(&self) -> Vec<Save> {
        self.all::<GivenUp>(Section::GivenUp).into_iter().map(|it| it.save).collect()
    }

    /// Moves the games that were given up to the outbox, for good.
    pub fn settle(&mut self) {
        for given_up in self.all::<GivenUp>(Section::GivenUp) {
            given_up.record().inspect(|record| self.post(record));
            self.remove(&Section::GivenUp.key(given_up.save.id));
        }
    }

    /// The games that count but are not in the database: the outbox, and those given up.
    pub fn pending(&self) -> Vec<Record> {
        let mut records: Vec<Record> = self.all(Section::Outbox);
        records.extend(self.all(Section::GivenUp).iter().filter_map(GivenUp::record));
        record::arrange(&mut records);
        records
    }
}
