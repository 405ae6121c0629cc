//! Boards, links and backups on their way in and out.

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::browser::events::{is_typing, listen};
use super::browser::{files, share, spawn};
use super::components::controls::{group, paragraph};
use super::live::words;
use super::navigation::{go, go_to_own, link_to};
use super::routes::Route;
use super::state::{app, close_dialog, open_dialog, reload_settings, show_error, toast};
use super::store::{BackupError, MAX_BACKUP_BYTES, history};
use super::tag::tag;
use super::text::{Describe, Text, common as t};
use crate::engine::minesweeper::formats::{MAX_BOARD_BYTES, read_board};

/// Hands a link to the system's share sheet, or else to the clipboard, and then says `copied`.
pub fn share_route(route: &Route, copied: Text) {
    let link = link_to(route);
    spawn(async move {
        if !share::sheet(&link).await {
            copy(link, copied);
        }
    });
}

/// Copies text. If the browser refuses, it is shown, to copy by hand.
pub fn copy(text: String, copied: Text) {
    spawn(async move {
        if share::copy(&text).await {
            close_dialog();
            return toast(copied.into());
        }
        open_dialog(t::COPY_BY_HAND, move || {
            let field = tag("textarea", "")
                .set("readonly", "")
                .live("aria-label", t::COPY_BY_HAND)
                .text(text.clone());
            group("stack", vec![paragraph("", t::NO_CLIPBOARD), field.into_any()])
        });
    });
}

pub fn save_file(name: &str, bytes: &[u8]) {
    if files::download(name, bytes).is_none() {
        show_error(t::NOT_SAVED);
    }
}

/// Plays the board in an `.mbf` file or a text.
pub fn open_board(bytes: &[u8]) {
    match read_board(bytes) {
        Ok(layout) => go(&Route::Fixed { layout, start: None, beat_ms: None }),
        Err(error) => show_error(move || error.describe(app().lang.get())),
    }
}

pub fn open_board_file(file: File) {
    spawn(async move {
        // One byte past the limit is enough for the reader to refuse the file.
        match files::read(&file, MAX_BOARD_BYTES + 1).await {
            Some(bytes) => untrack(|| open_board(&bytes)),
            None => show_error(t::UNREADABLE),
        }
    });
}

pub fn import_backup(file: File) {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return show_error(|| BackupError::TooLarge.describe(app().lang.get()));
    }
    spawn(async move {
        let Some(bytes) = files::read(&file, MAX_BACKUP_BYTES).await else {
            return show_error(t::UNREADABLE);
        };
        match history::import_json(bytes).await {
            Ok(imported) => {
                app().error.set(None);
                reload_settings();
                app().stored.notify();
                toast(words(move || t::IMPORTED.with(&[&imported.added, &imported.known])));
            }
            Err(error) => show_error(move || error.describe(app().lang.get())),
        }
    });
}

/// Takes a board or a backup that is dropped or pasted anywhere on the page.
pub fn accept_drops_and_pastes() {
    listen(&window(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&window(), "drop", |event: DragEvent| take(&event, event.data_transfer()));
    listen(&window(), "paste", |event: ClipboardEvent| take(&event, event.clipboard_data()));
    // Or a link that slips under a click would arrive as a dropped text.
    listen(&window(), "dragstart", |event: DragEvent| event.prevent_default());
}

fn take(event: &web_sys::Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    match files::first(data.files()) {
        Some(file) if file.name().to_ascii_lowercase().ends_with(".json") => import_backup(file),
        Some(file) => open_board_file(file),
        None if is_typing(event) || text.is_empty() => return,
        None if go_to_own(text.trim()) => {}
        None => open_board(text.as_bytes()),
    }
    event.prevent_default();
}
