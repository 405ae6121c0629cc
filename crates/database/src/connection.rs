//! Opening the database, and what its errors mean to a player.

use idb::{
    Database, DatabaseEvent, Error, Factory, KeyPath, ObjectStoreParams, Request, Transaction,
    TransactionMode,
};
use js_sys::Promise;
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbTransaction};

use crate::leaving;

const NAME: &str = "ninesquare";
const VERSION: u32 = 1;
pub(crate) const GAMES: &str = "games";
/// Each summary is under its category. The logbook, the deleted keys and the pointer's paths are
/// beside them, under names that no category has, so that the database keeps its version.
pub(crate) const SUMMARIES: &str = "summaries";
/// The index of games by `<category> <key>`.
pub(crate) const BY_CATEGORY: &str = "shelf";
/// The store for the copy of `localStorage`.
pub const MIRROR: &str = "mirror";

/// Starts a transaction, on a database that is made if it is not there.
pub async fn begin(stores: &[&str], mode: TransactionMode) -> Result<Transaction, Error> {
    match connect(stores, mode).await {
        Err(error) if is_disconnected(&error) => connect(stores, mode).await,
        begun => begun,
    }
}

/// WebKit may lose its connection while a tab is in the background. Only the message tells that
/// from the `UnknownError` with which Chromium blocks storage.
fn is_disconnected(error: &Error) -> bool {
    let thrown = match error {
        Error::DomException(exception) => Some(exception),
        Error::IndexedDbOpenFailed(thrown) | Error::TransactionOpenFailed(thrown) => {
            thrown.dyn_ref()
        }
        _ => None,
    };
    let message = thrown.map(DomException::message).unwrap_or_default();
    message.contains("Indexed Database server") || message.contains("connection is closing")
}

async fn connect(stores: &[&str], mode: TransactionMode) -> Result<Transaction, Error> {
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
    let transaction = transaction?.into();
    leaving::watch(&transaction);
    Ok(transaction.into())
}

/// Waits for a transaction to end. Awaiting it as `idb` offers would throw at its second failed write.
pub(crate) async fn committed(transaction: Transaction) -> Result<(), Error> {
    let transaction = IdbTransaction::from(transaction);
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    let error = |_| transaction.error().map_or(Error::DomExceptionNotFound, Error::DomException);
    JsFuture::from(ended).await.map(drop).map_err(error)
}

fn create_stores(database: &Database) -> Result<(), Error> {
    database.create_object_store(MIRROR, ObjectStoreParams::new())?;
    database.create_object_store(SUMMARIES, ObjectStoreParams::new())?;
    let games = database.create_object_store(GAMES, ObjectStoreParams::new())?;
    games.create_index(BY_CATEGORY, KeyPath::new_single(BY_CATEGORY), None).map(drop)
}

/// Empties the database but for one row of the mirror, in one step, and tells whether that worked.
pub async fn erase(key: &JsValue, row: &JsValue) -> bool {
    let empty = async || {
        let transaction = begin(&[GAMES, SUMMARIES, MIRROR], TransactionMode::ReadWrite).await?;
        let asked = [GAMES, SUMMARIES, MIRROR]
            .into_iter()
            .try_for_each(|name| transaction.object_store(name)?.clear().map(drop))
            .and_then(|()| transaction.object_store(MIRROR)?.put(row, Some(key)));
        match asked {
            Ok(_) => committed(transaction).await,
            Err(error) => transaction.abort().and(Err(error)),
        }
    };
    match empty().await.map_err(cause) {
        Ok(()) => return true,
        Err(StorageError::Disconnected) => return false,
        // A database that is newer, damaged or full can still be deleted.
        Err(_) => {}
    }
    let is_deleted = match Factory::new().and_then(|factory| factory.delete(NAME)) {
        Ok(request) => request.await.is_ok(),
        // Where the browser allows no database, there is nothing to erase.
        Err(_) => true,
    };
    if is_deleted {
        let _ = empty().await;
    }
    is_deleted
}

pub(crate) fn cause(error: Error) -> StorageError {
    let of = |exception: &DomException| StorageError::of_exception(&exception.name());
    match error {
        _ if is_disconnected(&error) => StorageError::Disconnected,
        Error::DomException(exception) => of(&exception),
        Error::AddFailed(thrown) | Error::UpdateFailed(thrown) => {
            thrown.dyn_ref().map_or(StorageError::Blocked, of)
        }
        Error::TransactionOpenFailed(_) | Error::IndexNotFound(_) => StorageError::Damaged,
        _ => StorageError::Blocked,
    }
}
