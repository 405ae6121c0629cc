//! A position that is pasted, dropped or picked.

use gloo_file::futures::read_as_bytes;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use::use_event_listener;
use ninesquare_engine::minesweeper::formats::{Blank, MAX_BOARD_BYTES, PasteError};
use ninesquare_worker::jobs::ReadPosition;
use web_sys::{DataTransfer, Event, File};

use super::editor::{Editor, use_editor};
use crate::components::backup::FilePicker;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::layout::Alert;
use crate::hooks::keys::is_typing;
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};
use crate::text::errors::Describe;
use crate::text::{Locale, td_string, text, use_i18n};

/// Why the last text is not on the board.
#[derive(Clone, Copy, PartialEq)]
enum Snag {
    Unreadable,
    Worker(WorkerError),
    Text(PasteError),
}

impl Describe for Snag {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Snag::Unreadable => td_string!(locale, common.unreadable).into(),
            Snag::Worker(error) => error.describe(locale),
            Snag::Text(error) => error.describe(locale),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Paste {
    /// Whether its dialog is open.
    pub is_open: RwSignal<bool>,
    typed: RwSignal<String>,
    snag: RwSignal<Option<Snag>>,
    /// The last text, to read again once the player has said what a sign means.
    bytes: StoredValue<Vec<u8>>,
    editor: Editor,
    job: JobSlot,
}

pub fn use_paste() -> Paste {
    expect_context()
}

pub fn provide_paste() -> Paste {
    let paste = Paste {
        is_open: RwSignal::new(false),
        typed: RwSignal::default(),
        snag: RwSignal::new(None),
        bytes: StoredValue::default(),
        editor: use_editor(),
        job: use_job_slot(),
    };
    provide_context(paste);
    // The document hears of them before the window, where the inbox listens.
    let _ =
        use_event_listener(document(), ev::paste, move |it| paste.take(&it, it.clipboard_data()));
    let _ = use_event_listener(document(), ev::drop, move |it| paste.take(&it, it.data_transfer()));
    paste
}

impl Paste {
    /// Replays, backups and links to other pages are left to the inbox.
    fn take(self, event: &Event, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        let text = data.get_data("text/plain").unwrap_or_default();
        let is_text = |file: &File| {
            [".mine", ".txt"].iter().any(|it| file.name().to_ascii_lowercase().ends_with(it))
        };
        let is_other_link = text.contains("://") && !text.contains("position=");
        match data.files().and_then(|files| files.get(0)) {
            Some(file) if is_text(&file) => self.read_file(file),
            None if !(is_typing(event) || text.is_empty() || is_other_link) => {
                // A text that is past the limit would only hold up the page.
                self.typed.set(if text.len() > MAX_BOARD_BYTES {
                    String::new()
                } else {
                    text.clone()
                });
                self.read(text.into(), None);
            }
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    fn read_file(self, file: File) {
        spawn_local(async move {
            // One byte past the limit is enough for the reader to refuse the file.
            let start = gloo_file::File::from(file).slice(0, MAX_BOARD_BYTES as u64 + 1);
            match read_as_bytes(&start).await {
                _ if self.is_open.is_disposed() => {}
                Ok(bytes) => self.read(bytes, None),
                Err(_) => self.stop_at(Snag::Unreadable),
            }
        });
    }

    fn read(self, bytes: Vec<u8>, blank: Option<Blank>) {
        self.bytes.set_value(bytes.clone());
        self.job.start(ReadPosition { bytes, blank }, move |answer| match answer {
            Ok(Ok(pasted)) => {
                self.close();
                self.editor.lacks_total.set(!pasted.has_total);
                self.editor.edit(|diagram| *diagram = pasted.diagram);
            }
            Ok(Err(error)) => self.stop_at(Snag::Text(error)),
            Err(error) => self.stop_at(Snag::Worker(error)),
        });
    }

    fn stop_at(self, snag: Snag) {
        self.snag.set(Some(snag));
        self.is_open.set(true);
    }

    fn close(self) {
        self.job.cancel();
        self.is_open.set(false);
        self.snag.set(None);
    }
}

#[component]
pub fn PasteDialog() -> impl IntoView {
    let (i18n, paste) = (use_i18n(), use_paste());
    let answer = move |blank: Blank| move || paste.read(paste.bytes.get_value(), Some(blank));
    let snag = move || {
        let snag = paste.snag.get()?;
        let message = snag.describe(i18n.locale());
        Some(match snag {
            Snag::Text(PasteError::Unclear(_)) => view! {
                <p class="target" role="alert">{message}</p>
                <div class="row next">
                    <Button label=text!(i18n, analysis.is_covered) class="primary" on_press=answer(Blank::Covered) />
                    <Button label=text!(i18n, analysis.is_open) class="primary" on_press=answer(Blank::Open) />
                </div>
            }
            .into_any(),
            _ => view! { <Alert message /> }.into_any(),
        })
    };
    view! {
        <Dialog title=text!(i18n, analysis.paste_title) on_close=move || paste.close()>
            <p class="quiet">{text!(i18n, analysis.paste_help)}</p>
            <label class="field">
                <span>{text!(i18n, analysis.position)}</span>
                <textarea
                    spellcheck="false"
                    wrap="off"
                    placeholder="3 mines\n0 1 ? ?\n0 2 F ?\n0 1 ? ?"
                    bind:value=paste.typed
                    on:input=move |_| paste.snag.set(None)
                />
            </label>
            {snag}
            <div class="row next">
                <Button label=text!(i18n, analysis.set_up) on_press=move || paste.read(paste.typed.get().into(), None) />
                <FilePicker label=text!(i18n, custom.open_file) on_pick=move |file| paste.read_file(file) />
            </div>
        </Dialog>
    }
}
