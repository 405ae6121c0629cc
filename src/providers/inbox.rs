//! Boards, links and backups that are pasted, dropped or picked.

use gloo_file::futures::read_as_bytes;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use::use_event_listener;
use ninesquare_engine::minesweeper::formats::MAX_BOARD_BYTES;
use ninesquare_player::address::{Address, BoardParams, MAX_QUERY};
use ninesquare_worker::jobs::ReadBoard;
use web_sys::{DataTransfer, Event, File};

use super::navigator::{Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::transfers::{Transfers, use_transfers};
use super::worker::{JobSlot, use_job_slot};
use crate::hooks::keys::is_typing;
use crate::text::td_string;

#[derive(Clone, Copy)]
pub struct Inbox {
    job: JobSlot,
    navigator: Navigator,
    notices: Notices,
    transfers: Transfers,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

pub(super) fn provide() {
    let (navigator, notices, transfers) = (use_navigator(), use_notices(), use_transfers());
    let inbox = Inbox { job: use_job_slot(), navigator, notices, transfers };
    provide_context(inbox);
    let _ = use_event_listener(window(), ev::dragover, |event| event.prevent_default());
    let _ = use_event_listener(window(), ev::drop, move |it| inbox.take(&it, it.data_transfer()));
    let _ = use_event_listener(window(), ev::paste, move |it| inbox.take(&it, it.clipboard_data()));
    // Or a link that slips under a click would arrive as a dropped text.
    let _ = use_event_listener(window(), ev::dragstart, |event| event.prevent_default());
}

impl Inbox {
    fn take(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        let text = data.get_data("text/plain").unwrap_or_default();
        match data.files().and_then(|files| files.get(0)) {
            Some(file) => self.open_file(file),
            None if is_typing(event) || text.is_empty() => return,
            None => self.open_text(&text),
        }
        event.prevent_default();
    }

    /// Follows a link of this site, since an installed app has no address bar, or plays a board.
    pub fn open_text(self, text: &str) {
        let link = text.trim().strip_prefix(&self.navigator.link(&Address::Menu));
        match link.filter(|link| link.split('#').next().is_some_and(|it| it.len() <= MAX_QUERY)) {
            Some(link) => self.navigator.follow(link),
            None => self.open_board(text.into()),
        }
    }

    pub fn open_file(self, file: File) {
        if file.name().to_ascii_lowercase().ends_with(".json") {
            return self.transfers.import(file.into());
        }
        spawn_local(async move {
            // One byte past the limit is enough for the reader to refuse the file.
            let start = gloo_file::File::from(file).slice(0, MAX_BOARD_BYTES as u64 + 1);
            match read_as_bytes(&start).await {
                Ok(bytes) => self.open_board(bytes),
                Err(_) => self.notices.show_error(|locale| td_string!(locale, common.unreadable)),
            }
        });
    }

    fn open_board(self, bytes: Vec<u8>) {
        self.job.start(ReadBoard(bytes), move |answer| match answer {
            Ok(Ok(layout)) => {
                let board = BoardParams::Fixed { layout, start: None, challenge: None };
                self.navigator.go(&Address::of_params(board));
            }
            Ok(Err(error)) => self.notices.report(error),
            Err(error) => self.notices.report(error),
        });
    }
}
