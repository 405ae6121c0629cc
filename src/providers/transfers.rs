//! Export, import and erase. One runs at a time, in a worker of its own, so that hints and deals
//! never wait for it.

use futures_util::future::{AbortHandle, abortable};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::error::StorageError;
use ninesquare_player::storage::json::Stored;
use ninesquare_worker::Job;
use ninesquare_worker::jobs::{ExportBackup, ExportCsv, ImportBackup, Imported};
use web_sys::{Blob, File};

use super::history::{History, use_history};
use super::notices::{Notices, use_notices};
use super::profile::{ProfileSignal, use_profile};
use super::worker::{Workers, use_workers};
use crate::browser::{files, time};
use crate::hooks::channel::Channel;
use crate::hooks::listener::use_listener;
use crate::shared::Shared;
use crate::text::errors::Describe;
use crate::text::say;

/// The channel on which a tab tells the others that it is erasing everything.
const ERASING: &str = "ninesquare:erasing";

#[derive(Clone, Copy, PartialEq)]
pub enum Transfer {
    Import,
    Export,
    Erase,
}

#[derive(Clone, Copy)]
pub struct Transfers {
    pub running: Shared<Option<Transfer>>,
    /// Its percentage.
    pub progress: RwSignal<u8>,
    /// The files of a backup that waits for the player's yes.
    pub offered: Shared<Vec<File>>,
    /// The files of an export that has several, with their names. Safari delivers only one of the
    /// downloads that start together, so the player asks for each.
    pub parts: Shared<Vec<(String, Blob)>>,
    /// How many games the last import left out as deleted, and the file that restores them.
    pub left_out: Shared<Option<(usize, Blob)>>,
    job: StoredValue<Option<AbortHandle>>,
    channel: Channel,
    workers: Workers,
    profile: ProfileSignal,
    history: History,
    notices: Notices,
}

pub fn use_transfers() -> Transfers {
    expect_context()
}

pub(super) fn provide() {
    let transfers = Transfers {
        running: Shared::new(None),
        progress: RwSignal::new(0),
        offered: Shared::default(),
        parts: Shared::default(),
        left_out: Shared::default(),
        job: StoredValue::new(None),
        channel: Channel::new(ERASING),
        workers: use_workers(),
        profile: use_profile(),
        history: use_history(),
        notices: use_notices(),
    };
    provide_context(transfers);
    transfers.channel.listen(move || transfers.cancel());
    // WebKit freezes the worker with its page, and its open transaction would block the next page.
    use_listener(window(), ev::pagehide, move |_| transfers.cancel());
}

impl Transfers {
    pub fn export_backup(self) {
        // A game that is exported as abandoned must not be restored and counted again.
        self.profile.update(Profile::settle);
        self.export(ExportBackup(self.profile.with(|it| it.texts())), "backup", "json");
    }

    /// Exports the games that are named, or else all.
    pub fn export_csv(self, games: Option<Vec<RecordKey>>) {
        self.export(ExportCsv(self.profile.with(|it| it.texts()), games), "history", "csv");
    }

    fn export<J: Job<Output = Option<StorageError>>>(
        self,
        job: J,
        kind: &'static str,
        extension: &'static str,
    ) {
        self.start(Transfer::Export, job, Vec::new(), move |error, parts| {
            let date = time::now().today.map(|date| format!("-{date}")).unwrap_or_default();
            let count = parts.len();
            let name = |part: &str| format!("ninesquare-{kind}{date}{part}.{extension}");
            if let [file] = &parts[..] {
                files::download(&name(""), file.clone().into());
            } else {
                let names = (1..=count).map(|number| name(&format!("-{number}-of-{count}")));
                self.parts.set(names.zip(parts).collect());
            }
            if error.is_some() {
                self.notices.show_toast(|locale| say!(locale, data.exported_partly));
            }
        });
    }

    /// Imports a backup, or several, or the parts of one: all of them, or none.
    pub fn import(self, files: Vec<File>) {
        let job = ImportBackup(self.profile.with(|profile| profile.texts()));
        let blobs = files.iter().cloned().map(Into::into).collect();
        self.start(Transfer::Import, job, blobs, move |imported, mut aside| match imported {
            Ok(imported) => {
                self.left_out.set(aside.pop().map(|file| (imported.left_out, file)));
                self.merge(imported)
            }
            Err((Some(at), error)) if files.len() > 1 => {
                let name = files[at].name();
                self.notices.show_error(move |locale| {
                    say!(locale, names.pair, name = &name, value = error.describe(locale))
                })
            }
            Err((_, error)) => self.notices.report(error),
        });
    }

    fn merge(self, Imported { added, known, profile, ended, .. }: Imported) {
        self.profile.update(|own| {
            own.merge(&Profile::in_memory(profile));
            ended
                .iter()
                .flat_map(|it| Record::from_json(it))
                .for_each(|it| own.ended_elsewhere(&it));
        });
        self.notices.clear_error();
        self.notices.show_toast(move |locale| say!(locale, data.imported, added, known));
        if added > 0 {
            self.history.keep();
        }
    }

    pub fn erase(self) {
        if !self.begin(Transfer::Erase) {
            return;
        }
        self.channel.nudge_others();
        spawn_local(async move {
            if self.profile.erase().await {
                self.history.errors.set(Vec::new());
                self.notices.show_toast(|locale| say!(locale, data.erased));
            } else {
                self.notices.show_error(|locale| say!(locale, data.not_erased));
            }
            self.end();
        });
    }

    /// Stops an import or an export. An import that is stopped has added nothing.
    pub fn cancel(self) {
        let Some(job) = self.job.write_value().take() else { return };
        job.abort();
        if self.running.get_untracked() == Some(Transfer::Import) {
            self.notices.show_toast(|locale| say!(locale, data.import_cancelled));
        }
        self.end();
    }

    pub(super) fn start<J: Job>(
        self,
        transfer: Transfer,
        job: J,
        files: Vec<Blob>,
        on_done: impl FnOnce(J::Output, Vec<Blob>) + 'static,
    ) {
        if !self.begin(transfer) {
            return;
        }
        let (answer, handle) = abortable(self.workers.run_with(&job, files, Some(self.progress)));
        self.job.set_value(Some(handle));
        spawn_local(async move {
            let Ok(answer) = answer.await else { return };
            self.end();
            match answer {
                Ok((output, files)) => on_done(output, files),
                Err(failure) => self.notices.report(failure),
            }
        });
    }

    fn begin(self, transfer: Transfer) -> bool {
        let is_free = self.running.get_untracked().is_none();
        if is_free {
            self.running.set(Some(transfer));
            self.progress.set(0);
        } else {
            self.notices.show_error(|locale| say!(locale, data.busy));
        }
        is_free
    }

    fn end(self) {
        self.job.set_value(None);
        if self.running.write().take() != Some(Transfer::Export) {
            self.history.note_rewritten();
        }
    }
}
