//! The IndexedDB database: finished games, and a summary of each category.
//!
//! A game and its summary change in one transaction, which the browser keeps apart from those of
//! other tabs. A connection lasts for one transaction, so it never holds up an upgrade or an erase.

use idb::{
    Database, DatabaseEvent, Error, Factory, KeyPath, KeyRange, ObjectStore, ObjectStoreParams,
    Query, Request, Transaction, TransactionMode,
};
use js_sys::{Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::json::{self, Json};
use super::record::{self, Entry};
use super::{Category, Fault, Imported, Part, Summary, fault};

const NAME: &str = "ninesquare";
const VERSION: u32 = 1;
const GAMES: &str = "games";
const SUMMARIES: &str = "summaries";
pub const MIRROR: &str = "mirror";
/// A game's row holds its record, and `<category> <key>` for the index of the same name.
const RECORD: &str = "record";
const SHELF: &str = "shelf";

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        match error {
            Error::DomException(exception) => fault::of_exception(&exception, Part::History),
            Error::AddFailed(thrown) | Error::UpdateFailed(thrown) => {
                fault::of_exception(&thrown, Part::History)
            }
            Error::TransactionOpenFailed(_) | Error::IndexNotFound(_) => {
                Fault::Damaged(Part::History)
            }
            _ => Fault::Blocked(Part::History),
        }
    }
}

/// Games in key order, and the stored texts among them that can't be read.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub unreadable: Vec<String>,
}

/// One transaction. It ends as soon as anything else is awaited.
pub struct Archive {
    games: ObjectStore,
    summaries: ObjectStore,
}

impl Archive {
    pub async fn open(mode: TransactionMode) -> Result<Archive, Fault> {
        let transaction = begin(&[GAMES, SUMMARIES], mode).await?;
        let games = transaction.object_store(GAMES)?;
        Ok(Archive { games, summaries: transaction.object_store(SUMMARIES)? })
    }

    /// Deletes the database, whatever its version.
    pub async fn erase() -> bool {
        // Where the browser allows no database, there is nothing to erase.
        match Factory::new().and_then(|factory| factory.delete(NAME)) {
            Ok(request) => request.await.is_ok(),
            Err(_) => true,
        }
    }

    async fn row(&self, key: &str) -> Result<Option<JsValue>, Fault> {
        Ok(self.games.get(JsValue::from(key))?.await?)
    }

    pub async fn get(&self, key: &str) -> Result<Option<Entry>, Fault> {
        Ok(self.row(key).await?.and_then(|row| read_row(row).ok()))
    }

    /// Up to `count` games whose keys follow `after`.
    pub async fn list(
        &self,
        category: Option<Category>,
        after: &str,
        count: Option<u32>,
    ) -> Result<Listing, Fault> {
        let start = category.map(|category| category.key() + " ").unwrap_or_default();
        let bound = |key: &str| JsValue::from([&start, key].concat());
        let range = KeyRange::bound(&bound(after), &bound("~"), Some(true), None)?;
        let range = Some(Query::from(range));
        let request = match category {
            Some(_) => self.games.index(SHELF)?.get_all(range, count),
            None => self.games.get_all(range, count),
        };
        let mut listing = Listing::default();
        for row in request?.await? {
            match read_row(row) {
                Ok(entry) => listing.entries.push(entry),
                Err(text) => listing.unreadable.push(text),
            }
        }
        Ok(listing)
    }

    /// The categories that have games.
    pub async fn categories(&self) -> Result<Vec<Category>, Fault> {
        let keys = self.summaries.get_all_keys(None, None)?.await?;
        Ok(keys.iter().filter_map(|key| Category::parse(&key.as_string()?)).collect())
    }

    /// The summary of `category` as it would be with `arrivals`, which are in key order.
    async fn sum_up(&self, category: Category, arrivals: &[Arrival<'_>]) -> Result<Summary, Fault> {
        let stored = self.summaries.get(JsValue::from(category.key()))?.await?;
        let bytes = stored.and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok());
        let mut summary = bytes.and_then(|bytes| Summary::read(category, &bytes.to_vec()));
        let own = || arrivals.iter().filter(|arrival| arrival.entry.category() == category);
        for &Arrival { entry, is_new } in own().rev() {
            match &mut summary {
                Some(summary) if !is_new => summary.judge(entry),
                Some(summary) if summary.is_followed_by(entry) => summary.add(entry),
                _ => summary = None,
            }
        }
        if let Some(summary) = summary {
            return Ok(summary);
        }
        let mut entries = self.list(Some(category), "", None).await?.entries;
        own().for_each(|arrival| record::insert(&mut entries, arrival.entry.clone()));
        Ok(Summary::of(category, &entries))
    }

    /// The summary of `category`, counting those of `pending` that are not stored yet.
    pub async fn summary(&self, category: Category, pending: &[Entry]) -> Result<Summary, Fault> {
        self.sum_up(category, &self.arrivals(pending).await?).await
    }

    /// The entries that bring something: a game, or a verdict. A row that can't be read stays.
    async fn arrivals<'a>(&self, entries: &'a [Entry]) -> Result<Vec<Arrival<'a>>, Fault> {
        let mut arrivals = Vec::new();
        for entry in entries {
            let known = self.row(&entry.key()).await?.map(read_row);
            let is_new = known.is_none();
            let unjudged = Entry { avoidable: None, ..entry.clone() };
            if is_new || (entry.avoidable.is_some() && known == Some(Ok(unjudged))) {
                arrivals.push(Arrival { entry, is_new });
            }
        }
        Ok(arrivals)
    }

    /// Adds games that are in key order: all of them, or none.
    pub async fn merge(entries: &[Entry]) -> Result<Imported, Fault> {
        let archive = Archive::open(TransactionMode::ReadWrite).await?;
        let arrivals = archive.arrivals(entries).await?;
        let mut summaries: Vec<Summary> = Vec::new();
        for category in arrivals.iter().map(|arrival| arrival.entry.category()) {
            if summaries.iter().all(|summary| summary.category != category) {
                summaries.push(archive.sum_up(category, &arrivals).await?);
            }
        }
        // Nothing is awaited between the writes, so a future that is dropped makes all or none.
        let transaction = archive.games.transaction();
        if let Err(error) = archive.write(&arrivals, &summaries) {
            let _ = transaction.abort();
            return Err(error.into());
        }
        let mut ending = transaction.into_future();
        if !(&mut ending).await.is_ok_and(|result| result.is_committed()) {
            // A failed write is followed by an abort event, whose listener must still be there.
            std::mem::forget(ending);
            let exception = archive.games.transaction().error();
            return Err(exception.map_or(Error::DomExceptionNotFound, Error::DomException).into());
        }
        let added = arrivals.iter().filter(|arrival| arrival.is_new).count() as u32;
        Ok(Imported { added, known: entries.len() as u32 - added })
    }

    fn write(&self, arrivals: &[Arrival], summaries: &[Summary]) -> Result<(), Error> {
        for Arrival { entry, .. } in arrivals {
            let (row, key) = (Object::new(), entry.key());
            let shelf = [&entry.category().key(), " ", &key].concat();
            for (name, text) in [(RECORD, entry.write()), (SHELF, shelf)] {
                Reflect::set(&row, &name.into(), &text.into()).map_err(Error::UpdateFailed)?;
            }
            self.games.put(&row, Some(&key.into()))?;
        }
        for summary in summaries {
            let bytes = Uint8Array::from(&summary.write()[..]);
            self.summaries.put(&bytes, Some(&summary.category.key().into()))?;
        }
        Ok(())
    }
}

struct Arrival<'a> {
    entry: &'a Entry,
    /// Otherwise the game is stored, and only its verdict is new.
    is_new: bool,
}

/// Starts a transaction, on a database that is made if it is not there.
pub async fn begin(stores: &[&str], mode: TransactionMode) -> Result<Transaction, Error> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // A store that could not be made fails the transaction below.
        let _ = event.database().and_then(|database| create_stores(&database));
    });
    // Awaiting the request itself would leak its three callbacks.
    let settled = Promise::new(&mut |on_success, _| {
        let on_error = on_success.clone();
        request.on_success(move |_| drop(on_success.call0(&JsValue::NULL)));
        request.on_error(move |_| drop(on_error.call0(&JsValue::NULL)));
    });
    let _ = JsFuture::from(settled).await;
    if let Some(exception) = request.error()? {
        return Err(Error::DomException(exception));
    }
    let database = Database::try_from(request.result()?)?;
    let transaction = database.transaction(stores, mode);
    database.close();
    transaction
}

fn create_stores(database: &Database) -> Result<(), Error> {
    database.create_object_store(MIRROR, ObjectStoreParams::new())?;
    database.create_object_store(SUMMARIES, ObjectStoreParams::new())?;
    let games = database.create_object_store(GAMES, ObjectStoreParams::new())?;
    games.create_index(SHELF, KeyPath::new_single(SHELF), None).map(drop)
}

/// The entry in a row; else the row's text, and the player is told.
fn read_row(row: JsValue) -> Result<Entry, String> {
    let row = Json(row);
    let text = row.get(RECORD).as_text().unwrap_or_else(|| row.write());
    json::read(&text, Entry::read).map_err(|flaw| {
        flaw.report(Part::History);
        text
    })
}
