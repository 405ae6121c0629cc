//! Other programs' replays: one opens in the review, and many go into the history.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::address::place::ReviewPlace;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::history::record::Record;
use ninesquare_player::storage::error::{DataError, Part};
use ninesquare_player::storage::json::Stored;
use ninesquare_worker::jobs::{ImportOutcome, ImportReplays, ImportReport};
use web_sys::File;

use super::history::{History, use_history};
use super::navigator::{Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::transfers::{Transfer, Transfers, use_transfers};
use crate::shared::Shared;
use crate::text::errors::Describe;
use crate::text::say;

/// Chromium holds up the page to fetch a file's date, when it is first read or the file is first
/// sent to a worker. So the dates are read this many at a time.
const DATES_AT_ONCE: usize = 10;

#[derive(Clone, Copy)]
pub struct ReplayImport {
    /// What became of the last files, until the player puts it away.
    pub report: Shared<Option<ImportReport>>,
    history: History,
    navigator: Navigator,
    notices: Notices,
    transfers: Transfers,
}

pub fn use_replay_import() -> ReplayImport {
    expect_context()
}

pub(super) fn provide() {
    provide_context(ReplayImport {
        report: Shared::new(None),
        history: use_history(),
        navigator: use_navigator(),
        notices: use_notices(),
        transfers: use_transfers(),
    });
}

impl ReplayImport {
    /// Reviews a lone replay, which may be someone else's, and adds any more to the history.
    pub fn open(self, files: Vec<File>) {
        self.start(files, true);
    }

    /// Adds replays to the history, even one, or else the parts of a backup.
    pub fn add(self, files: Vec<File>) {
        self.start(files, false);
    }

    fn start(self, files: Vec<File>, opens_one: bool) {
        spawn_local(async move {
            let mut dated = Vec::new();
            for some in files.chunks(DATES_AT_ONCE) {
                dated.extend(some.iter().map(|file| (file.name(), file.last_modified() as u64)));
                TimeoutFuture::new(0).await;
            }
            untrack(|| self.send(files, dated, opens_one));
        });
    }

    fn send(self, files: Vec<File>, dated: Vec<(String, u64)>, opens_one: bool) {
        let job = ImportReplays {
            files: dated,
            pending: self.history.pending().iter().map(Record::to_json).collect(),
            opens_one,
        };
        self.report.set(None);
        self.notices.clear_error();
        let blobs = files.iter().cloned().map(Into::into).collect();
        self.transfers.start(Transfer::Import, job, blobs, move |arrival, _| match arrival {
            Ok(ImportOutcome::Opened(record)) => _ = self.review(record),
            Ok(ImportOutcome::Known(key)) => {
                self.navigator.go(&Address::Review(ReviewParams::Recorded(Some(key))))
            }
            Ok(ImportOutcome::Added(report)) => self.tell(report),
            Ok(ImportOutcome::Backups) if opens_one => self.transfers.offered.set(files),
            Ok(ImportOutcome::Backups) => self.transfers.import(files),
            Ok(ImportOutcome::Boards) => {
                self.notices.show_error(|locale| say!(locale, replays.several_boards))
            }
            Err(error) => self.notices.show_error(move |locale| {
                say!(
                    locale,
                    data.not_imported,
                    cause = DataError { error, part: Part::History }.describe(locale)
                )
            }),
        });
    }

    /// The link holds the game, and the browser's history the rest of what the file told.
    fn review(self, record: String) -> Option<()> {
        let read = Record::from_json(&record).ok()?;
        let save = read.to_save().ok()?;
        let place = ReviewPlace {
            replay: read.replay,
            move_count: save.game.moves().len(),
            opened: Some(record),
        };
        self.navigator.go_with(&Address::of_replay(&save), &place);
        Some(())
    }

    fn tell(self, report: ImportReport) {
        if let ([(name, refusal)], 0) = (&report.refused[..], report.added + report.known) {
            let (name, refusal) = (name.clone(), *refusal);
            return self.notices.show_error(move |locale| {
                say!(locale, names.pair, name = &name, value = refusal.describe(locale))
            });
        }
        if report.added > 0 {
            self.history.keep();
        }
        self.report.set(Some(report));
    }
}
