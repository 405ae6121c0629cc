//! Whatever is pasted, dropped or picked. The worker tells what it is, and it is opened from here.

use gloo_file::futures::read_as_bytes;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::address::{Address, AnalysisParams, BoardParams};
use ninesquare_player::inbox::{Arrival, HEAD_BYTES, is_mvr};
use ninesquare_worker::Purpose;
use ninesquare_worker::jobs::Identify;
use web_sys::{DataTransfer, Event, File};

use super::navigator::{Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::replays::{ReplayImport, use_replay_import};
use super::transfers::{Transfers, use_transfers};
use super::worker::{Workers, use_workers};
use crate::failure::Failure;
use crate::hooks::keys::is_typing;
use crate::hooks::listener::use_listener;
use crate::hooks::task::{Task, use_task};
use crate::parts::from_part;
use crate::shared::Shared;
use crate::text::say;

#[derive(Clone, Copy)]
pub struct Inbox {
    /// A picture on its way to the analysis board.
    pub picture: Shared<Option<File>>,
    /// A text on its way there, to be asked about.
    pub position: Shared<Option<File>>,
    task: Task,
    workers: Workers,
    navigator: Navigator,
    notices: Notices,
    replays: ReplayImport,
    transfers: Transfers,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

pub(super) fn provide() {
    let inbox = Inbox {
        picture: Shared::new(None),
        position: Shared::new(None),
        task: use_task(),
        workers: use_workers(),
        navigator: use_navigator(),
        notices: use_notices(),
        replays: use_replay_import(),
        transfers: use_transfers(),
    };
    provide_context(inbox);
    use_listener(window(), ev::dragover, |event| event.prevent_default());
    use_listener(window(), ev::drop, move |it| inbox.take(&it, it.data_transfer()));
    use_listener(window(), ev::paste, move |it| inbox.take(&it, it.clipboard_data()));
    // Or a link that slips under a click would arrive as a dropped text.
    use_listener(window(), ev::dragstart, |event| event.prevent_default());
}

impl Inbox {
    fn take(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data.filter(|_| !event.default_prevented()) else { return };
        let list = data.files();
        let files: Vec<File> = (0..).map_while(|at| list.as_ref()?.get(at)).collect();
        let texts =
            ["text/plain", "text/uri-list"].map(|kind| data.get_data(kind).unwrap_or_default());
        // A spreadsheet copies a picture of its cells along with their rows. A picture comes with
        // one line at most: its name or its address.
        let has_only_pictures = files.iter().all(|file| file.type_().starts_with("image/"));
        let is_meant = |text: &&String| match files.is_empty() {
            true => !text.is_empty(),
            false => has_only_pictures && text.trim().contains('\n'),
        };
        match texts.iter().find(is_meant) {
            Some(_) if is_typing(event) => return,
            Some(text) => self.open_later(vec![as_file(text)]),
            None if files.is_empty() => {}
            None => self.open_later(files),
        }
        event.prevent_default();
    }

    /// All that opens and imports files is in a part, since a first game does not need it.
    fn open_later(self, files: Vec<File>) {
        spawn_local(async move {
            match from_part!(extras, fn(Inbox, Vec<File>), Inbox::open_files).await {
                Ok(open) => untrack(|| open(self, files)),
                Err(_) => self.notices.report(Failure::NotLoaded(Purpose::Opening)),
            }
        });
    }

    pub fn open_text(self, text: &str) {
        self.open_file(as_file(text));
    }

    pub fn open_file(self, file: File) {
        self.open_files(vec![file]);
    }

    /// Several files are read together, since replays and the parts of a backup come in numbers.
    fn open_files(self, mut files: Vec<File>) {
        if files.len() > 1 {
            self.replays.open(files);
        } else if let Some(file) = files.pop() {
            self.open(file, false);
        }
    }

    /// Opens files that the player has picked to import. A backup then needs no further yes, and
    /// a lone file that is nothing known has its fault named as a backup's.
    pub fn import(self, files: Vec<File>) {
        match &files[..] {
            [file] => self.open(file.clone(), true),
            _ => self.replays.add(files),
        }
    }

    fn open(self, file: File, is_import: bool) {
        self.task.run(async move || {
            let start = gloo_file::File::from(file.clone()).slice(0, HEAD_BYTES as u64);
            let Ok(head) = read_as_bytes(&start).await else {
                self.notices.show_error(|locale| say!(locale, common.unreadable));
                return Ok(());
            };
            // What Export made does not wait for the reader, so no erase can come in between.
            let arrival = match is_import && head.starts_with(b"{") {
                true => Ok(Ok(Arrival::Backup)),
                false => {
                    let site = self.navigator.link(&Address::Menu);
                    self.workers.run(&Identify { head, site }).await
                }
            };
            match arrival {
                Ok(Err(_)) if is_mvr(&file.name()) => self.replays.open(vec![file.clone()]),
                Ok(Ok(Arrival::Backup | Arrival::Picture) | Err(_)) if is_import => {
                    self.transfers.import(vec![file.clone()])
                }
                Ok(Ok(arrival)) => self.receive(arrival, file.clone()),
                Ok(Err(error)) => self.notices.report(error),
                Err(failure) => self.notices.report(failure),
            }
            Ok(())
        });
    }

    fn receive(self, arrival: Arrival, file: File) {
        match arrival {
            Arrival::Link(link) => self.navigator.follow(&link),
            Arrival::Board(layout) => {
                let board = BoardParams::Fixed { layout, start: None, challenge: None };
                self.navigator.go(&Address::of_params(board));
            }
            Arrival::Position(sketch) => self.navigator.go(&Address::of_sketch(sketch)),
            Arrival::Picture | Arrival::UnclearPosition => {
                let slot = if arrival == Arrival::Picture { self.picture } else { self.position };
                slot.set(Some(file));
                self.navigator.go(&Address::Analysis(AnalysisParams::default()));
            }
            Arrival::Backup => self.transfers.offered.set(vec![file]),
            Arrival::Replay => self.replays.open(vec![file]),
        }
    }
}

fn as_file(text: &str) -> File {
    File::clone(gloo_file::File::new("text", text).as_ref())
}
