//! Reading and writing the rows of finished games.

use idb::{Error, KeyRange, ObjectStore, Query, TransactionMode};
use js_sys::{JSON, Object, Reflect, Uint8Array};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::storage::error::StorageError;
use ninesquare_player::storage::json::Stored;
use wasm_bindgen::{JsCast, JsValue};

use crate::connection::{BY_CATEGORY, GAMES, SUMMARIES, begin, cause};

/// The property of a row that holds its record's text.
const RECORD: &str = "record";

/// The most games in one reply. Firefox fails a reply that is too large, as a whole history may be.
const PAGE: u32 = 250;

/// The record in a row; else the row's text, and why it is none.
pub(crate) type Row = Result<Record, (String, StorageError)>;

/// Games, newest first.
#[derive(Default)]
pub struct Listing {
    /// Those that can be read.
    pub records: Vec<Record>,
    /// The stored text of each that can't, and why.
    pub unreadable: Vec<(String, StorageError)>,
}

/// One transaction on the games and their summaries. It ends as soon as anything else is awaited.
pub struct Games {
    pub(crate) rows: ObjectStore,
    pub(crate) summaries: ObjectStore,
}

impl Games {
    /// Begins to read.
    pub async fn open() -> Result<Games, StorageError> {
        Games::begin(TransactionMode::ReadOnly).await.map_err(cause)
    }

    pub(crate) async fn begin(mode: TransactionMode) -> Result<Games, Error> {
        let transaction = begin(&[GAMES, SUMMARIES], mode).await?;
        let rows = transaction.object_store(GAMES)?;
        Ok(Games { rows, summaries: transaction.object_store(SUMMARIES)? })
    }

    /// One game.
    pub async fn get(&self, key: RecordKey) -> Result<Option<Record>, StorageError> {
        let request = self.rows.get(JsValue::from(key.to_string())).map_err(cause)?;
        let row = request.await.map_err(cause)?;
        row.map(|row| read_row(&row).map_err(|(_, error)| error)).transpose()
    }

    /// Up to `count` games that come after the one with the key `after`.
    pub async fn list(
        &self,
        category: Option<Category>,
        after: Option<RecordKey>,
        count: Option<u32>,
    ) -> Result<Listing, StorageError> {
        let mut listing = Listing::default();
        let mut take = |row| match row {
            Ok(record) => listing.records.push(record),
            Err(unreadable) => listing.unreadable.push(unreadable),
        };
        self.visit(category, after, count, &mut take).await.map_err(cause)?;
        Ok(listing)
    }

    /// Reads the same games a page at a time, and keeps none.
    pub(crate) async fn visit(
        &self,
        category: Option<Category>,
        after: Option<RecordKey>,
        count: Option<u32>,
        take: &mut dyn FnMut(Row),
    ) -> Result<(), Error> {
        let prefix = category.map(|category| format!("{category} ")).unwrap_or_default();
        let index = category.map(|_| self.rows.index(BY_CATEGORY)).transpose()?;
        let mut after = after.map(|key| key.to_string()).unwrap_or_default();
        let mut left = count.unwrap_or(u32::MAX);
        while left > 0 {
            let [from, to] = [&after, "~"].map(|key| JsValue::from([&prefix, key].concat()));
            let range = Some(Query::from(KeyRange::bound(&from, &to, Some(true), None)?));
            let asked = left.min(PAGE);
            let rows = match &index {
                Some(index) => index.get_all(range.clone(), Some(asked))?,
                None => self.rows.get_all(range.clone(), Some(asked))?,
            };
            let rows = rows.await?;
            rows.iter().map(read_row).for_each(&mut *take);
            left -= asked;
            if rows.len() < asked as usize || left == 0 {
                break;
            }
            // A row that can't be read does not tell its own key.
            let keys = match &index {
                Some(index) => index.get_all_keys(range, Some(asked))?,
                None => self.rows.get_all_keys(range, Some(asked))?,
            };
            let Some(last) = keys.await?.last().and_then(JsValue::as_string) else { break };
            after = last;
        }
        Ok(())
    }

    /// The categories that have games.
    pub(crate) async fn categories(&self) -> Result<Vec<Category>, Error> {
        let keys = self.summaries.get_all_keys(None, None)?.await?;
        Ok(keys.iter().filter_map(|key| key.as_string()?.parse().ok()).collect())
    }

    /// The keys of the newest `count` games, or of all.
    pub async fn keys(&self, count: Option<u32>) -> Result<Vec<RecordKey>, StorageError> {
        self.keys_in(None, count).await.map_err(cause)
    }

    pub(crate) async fn keys_in(
        &self,
        range: Option<Query>,
        count: Option<u32>,
    ) -> Result<Vec<RecordKey>, Error> {
        let keys = self.rows.get_all_keys(range, count)?.await?;
        Ok(keys.iter().filter_map(|key| key.as_string()?.parse().ok()).collect())
    }

    /// What is kept beside the games under a name.
    pub(crate) async fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let request = self.summaries.get(JsValue::from(name)).map_err(cause)?;
        Ok(request.await.map_err(cause)?.and_then(|it| Some(it.dyn_ref::<Uint8Array>()?.to_vec())))
    }

    pub(crate) fn put_bytes(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.summaries.put(&Uint8Array::from(bytes), Some(&name.into())).map(drop).map_err(cause)
    }

    pub(crate) fn remove_bytes(&self, name: &str) -> Result<(), StorageError> {
        self.summaries.delete(JsValue::from(name)).map(drop).map_err(cause)
    }

    pub(crate) fn put(&self, record: &Record) -> Result<idb::request::PutStoreRequest, Error> {
        let (row, key) = (Object::new(), record.key.to_string());
        let place = format!("{} {key}", record.category());
        for (name, text) in [(RECORD, record.to_json()), (BY_CATEGORY, place)] {
            Reflect::set(&row, &name.into(), &text.into()).map_err(Error::UpdateFailed)?;
        }
        self.rows.put(&row, Some(&key.into()))
    }
}

fn read_row(row: &JsValue) -> Row {
    let text = Reflect::get(row, &RECORD.into()).ok().and_then(|text| text.as_string());
    let text = text.or_else(|| JSON::stringify(row).ok()?.as_string()).unwrap_or_default();
    Record::from_json(&text).map_err(|error| (text, StorageError::from(&error)))
}
