//! Reading and writing typed values, and keeping track of what goes wrong.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use super::store::Store;
use crate::storage::error::{DataError, Part, StorageError};
use crate::storage::json::{ReadError, Stored};
use crate::storage::unknown::UnknownFields;

/// A kind of stored value. Its text is how each of its keys begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Section {
    /// The settings.
    #[strum(serialize = "settings")]
    Settings,
    /// The names of the settings that the player has set.
    #[strum(serialize = "chosen")]
    Chosen,
    /// Games of Minesweeper in progress.
    #[strum(serialize = "save:")]
    Save,
    /// Games that were given up, and can still be restored.
    #[strum(serialize = "given-up:")]
    GivenUp,
    /// The pencil marks on games.
    #[strum(serialize = "pencil")]
    Pencil,
    /// Records on their way to the database.
    #[strum(serialize = "outbox:")]
    Outbox,
    /// The latest place in the history.
    #[strum(serialize = "order")]
    Order,
    /// Games of tic-tac-toe.
    #[strum(serialize = "tic-tac-toe:")]
    TicTacToe,
    /// Their scores.
    #[strum(serialize = "tally:")]
    Tally,
    /// Games of tic-tac-toe by link.
    #[strum(serialize = "links")]
    Links,
    /// Mine hunt against each rival.
    #[strum(serialize = "mine-hunt:")]
    Hunt,
    /// Series of races.
    #[strum(serialize = "race:")]
    Race,
    /// The course and the puzzles.
    #[strum(serialize = "progress")]
    Progress,
    /// The drills.
    #[strum(serialize = "drills")]
    Drills,
    /// The boards that the player has seen.
    #[strum(serialize = "seen")]
    Seen,
}

impl Section {
    /// The section that a key is in.
    pub fn of(key: &str) -> Option<Section> {
        Section::VARIANTS.iter().copied().find(|&it| key.starts_with(<&str>::from(it)))
    }

    pub(super) fn key(self, name: impl ToString) -> String {
        <&str>::from(self).to_owned() + &name.to_string()
    }

    fn part(self) -> Part {
        match self {
            Section::Settings | Section::Chosen => Part::Settings,
            Section::Save | Section::GivenUp | Section::TicTacToe => Part::Games,
            Section::Links | Section::Hunt | Section::Race => Part::Games,
            Section::Pencil => Part::Games,
            Section::Outbox | Section::Order | Section::Seen => Part::History,
            Section::Tally => Part::Scores,
            Section::Progress | Section::Drills => Part::Training,
        }
    }
}

type Reader<T> = fn(&str) -> Result<T, ReadError>;

/// One player's stored values.
pub struct Profile {
    store: Box<dyn Store>,
    /// The texts that the store refused, by key, with its reason.
    held: Vec<(String, String, StorageError)>,
    unreadable: RefCell<Vec<DataError>>,
    /// The latest `touched_at` of any save that has been read or written.
    pub(super) last_touched: Cell<u64>,
}

impl Profile {
    /// The profile that is kept in `store`.
    pub fn new(store: impl Store + 'static) -> Profile {
        Profile {
            store: Box::new(store),
            held: Vec::new(),
            unreadable: RefCell::default(),
            last_touched: Cell::default(),
        }
    }

    /// A profile that holds these [`Profile::texts`], and is kept nowhere.
    pub fn in_memory(texts: impl IntoIterator<Item = (String, String)>) -> Profile {
        Profile::new(BTreeMap::from_iter(texts))
    }

    /// Every key with its text, also those that are only in memory, and those of later releases.
    pub fn texts(&self) -> Vec<(String, String)> {
        let keys = self.keys_from("").into_iter();
        keys.filter_map(|key| self.text(&key).map(|text| (key, text))).collect()
    }

    /// What the player should be told, each once.
    pub fn errors(&self) -> Vec<DataError> {
        let mut errors = self.unreadable.borrow().clone();
        for (key, _, error) in &self.held {
            add_error(&mut errors, key, *error);
        }
        errors
    }

    /// Removes everything.
    pub fn erase(&mut self) {
        self.unreadable.take();
        let held = std::mem::take(&mut self.held).into_iter().map(|held| held.0);
        Vec::from_iter(held.chain(self.store.keys("")))
            .iter()
            .for_each(|key| self.store.remove(key));
    }

    pub(super) fn is_new(&self) -> bool {
        self.store.is_new()
    }

    pub(super) fn keys(&self, section: Section) -> Vec<String> {
        self.keys_from(section.into())
    }

    fn keys_from(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix);
        keys.retain(|key| self.held.iter().all(|held| held.0 != *key));
        keys.extend(self.held.iter().map(|it| it.0.clone()).filter(|key| key.starts_with(prefix)));
        keys
    }

    /// The store is asked even for a text that is held, since it may be taking note of who reads.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        let held = self.held.iter().find(|held| held.0 == key);
        held.map(|held| held.1.clone()).or(self.store.get(key))
    }

    /// Writes a text. Whatever was refused before is tried again with it.
    pub(super) fn set_text(&mut self, key: &str, text: &str) {
        self.held.retain(|held| held.0 != key);
        match self.store.set(key, text) {
            Ok(()) => self.held.retain(|(key, text, _)| self.store.set(key, text).is_err()),
            Err(error) => self.held.push((key.into(), text.into(), error)),
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.held.retain(|held| held.0 != key);
        self.store.remove(key);
    }

    /// Reads the text of `key`, and notes the error if that fails.
    pub(super) fn read<T: Stored>(&self, key: &str, text: &str) -> Option<T> {
        T::from_json(text).inspect_err(|error| self.note(key, error)).ok()
    }

    fn note(&self, key: &str, error: &ReadError) {
        add_error(&mut self.unreadable.borrow_mut(), key, error.into());
    }

    /// Every readable value of a section.
    pub(super) fn all<T: Stored>(&self, section: Section) -> Vec<T> {
        let keys = self.keys(section);
        keys.iter().filter_map(|key| self.read(key, &self.text(key)?)).collect()
    }

    /// What `read` makes of the value at `key`, and the key to write it back to.
    ///
    /// A value that can't be read is never overwritten: its successor goes beside it, with `+`
    /// after the key. The player is told until there is a successor.
    fn find<T>(&self, mut key: String, read: Reader<T>) -> (Option<T>, String) {
        let mut last_error = None;
        while let Some(text) = self.text(&key) {
            match read(&text) {
                Ok(value) => return (Some(value), key),
                Err(error) => last_error = Some(error),
            }
            key.push('+');
        }
        last_error.inspect(|error| self.note(&key, error));
        (None, key)
    }

    /// The value that has a fixed key.
    pub(super) fn get<T: Stored>(&self, key: String) -> Option<T> {
        self.find(key, T::from_json).0
    }

    pub(super) fn put<T: Stored>(&mut self, key: String, value: &T) {
        // Each game of tic-tac-toe takes the key of the last, and must get nothing else from it.
        let (text, key) = match Section::of(&key) {
            Some(Section::TicTacToe) => (value.to_json(), self.find(key, rewrite::<T>).1),
            _ => self.with_unknown_fields(key, value.to_json(), rewrite::<T>),
        };
        self.set_text(&key, &text);
    }

    /// `text` with all that a later release has written in the value at `key`, and the key to write
    /// it to. It takes the [`rewrite`] of the value's type, so that all types share its code.
    pub(super) fn with_unknown_fields(
        &self,
        key: String,
        text: String,
        rewrite: Reader<String>,
    ) -> (String, String) {
        let (old, key) = self.find(key, rewrite);
        let Some((old, stored)) = old.zip(self.text(&key)) else { return (text, key) };
        let whole = UnknownFields::of(&stored, &old).added_to(text.clone());
        // A known field that is left out when it says nothing looks unknown, and must not return.
        let is_same = whole != text && rewrite(&whole).is_ok_and(|it| it == text);
        (if is_same { whole } else { text }, key)
    }
}

/// A stored text as this release would write it.
pub(super) fn rewrite<T: Stored>(text: &str) -> Result<String, ReadError> {
    Ok(T::from_json(text)?.to_json())
}

fn add_error(errors: &mut Vec<DataError>, key: &str, error: StorageError) {
    let error = Section::of(key).map(|section| DataError { error, part: section.part() });
    let unheard = error.filter(|error| !errors.contains(error));
    errors.extend(unheard);
}
