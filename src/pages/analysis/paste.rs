//! A position that is pasted, dropped or picked.

use gloo_file::futures::read_as_bytes;
use leptos::ev;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Face;
use ninesquare_engine::minesweeper::formats::{MAX_BOARD_BYTES, PasteError, Pasted};
use ninesquare_worker::jobs::ReadPosition;
use web_sys::{DataTransfer, Event, File};

use super::editor::{Editor, use_editor};
use crate::components::backup::FilePicker;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::layout::Alert;
use crate::components::work::WorkReport;
use crate::hooks::keys::is_typing;
use crate::hooks::listener::use_listener;
use crate::hooks::task::{Task, use_task};
use crate::providers::inbox::use_inbox;
use crate::providers::worker::{Workers, use_workers};
use crate::text::errors::Describe;
use crate::text::{Locale, names, say, text, use_i18n};

/// Why the last text is not on the board.
#[derive(Clone, Copy, PartialEq)]
enum PasteFailure {
    Unreadable,
    Text(PasteError),
}

impl Describe for PasteFailure {
    fn describe(&self, locale: Locale) -> String {
        match self {
            PasteFailure::Unreadable => say!(locale, common.unreadable).into(),
            PasteFailure::Text(error) => error.describe(locale),
        }
    }
}

/// A reading is shown up to this many columns and rows.
const MAX_SHOWN: usize = 12;

#[derive(Clone, Copy)]
pub struct Paste {
    /// Whether its dialog is open.
    pub is_open: RwSignal<bool>,
    typed: RwSignal<String>,
    failure: RwSignal<Option<PasteFailure>>,
    /// The ways to read the last text, while the player has to choose one.
    readings: RwSignal<Vec<Pasted>>,
    editor: Editor,
    task: Task,
    workers: Workers,
}

pub fn use_paste() -> Paste {
    expect_context()
}

pub fn provide_paste() -> Paste {
    let paste = Paste {
        is_open: RwSignal::new(false),
        typed: RwSignal::default(),
        failure: RwSignal::new(None),
        readings: RwSignal::default(),
        editor: use_editor(),
        task: use_task(),
        workers: use_workers(),
    };
    provide_context(paste);
    // The document hears of them before the window, where the inbox listens.
    use_listener(document(), ev::paste, move |it| paste.take(&it, it.clipboard_data()));
    use_listener(document(), ev::drop, move |it| paste.take(&it, it.data_transfer()));
    let arrived = use_inbox().position.write().take();
    arrived.into_iter().for_each(|file| paste.read_file(file));
    paste
}

impl Paste {
    /// Pictures, replays, backups and links to other pages are left to the inbox.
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
                self.read(text.into());
            }
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    fn read_file(self, file: File) {
        self.task.run(async move || {
            // One byte past the limit is enough for the reader to refuse the file.
            let start = gloo_file::File::from(file.clone()).slice(0, MAX_BOARD_BYTES as u64 + 1);
            match read_as_bytes(&start).await {
                Ok(bytes) => self.read(bytes),
                Err(_) => self.stop_at(PasteFailure::Unreadable),
            }
            Ok(())
        });
    }

    fn read(self, bytes: Vec<u8>) {
        self.forget();
        let job = ReadPosition(bytes);
        self.task.run(async move || {
            match self.workers.run(&job).await.inspect_err(|_| self.is_open.set(true))? {
                Ok(readings) if readings.len() == 1 => self.set_up(&readings[0]),
                Ok(readings) => {
                    self.readings.set(readings);
                    self.is_open.set(true);
                }
                Err(error) => self.stop_at(PasteFailure::Text(error)),
            }
            Ok(())
        });
    }

    fn set_up(self, pasted: &Pasted) {
        self.close();
        self.editor.set_up(pasted.sketch.clone(), None);
    }

    /// Drops what was said of the last text.
    fn forget(self) {
        self.failure.set(None);
        self.readings.set(Vec::new());
    }

    fn stop_at(self, failure: PasteFailure) {
        self.failure.set(Some(failure));
        self.is_open.set(true);
    }

    fn close(self) {
        self.task.cancel();
        self.is_open.set(false);
        self.forget();
    }
}

#[component]
pub fn PasteDialog() -> impl IntoView {
    let (i18n, paste) = (use_i18n(), use_paste());
    let failure = move || {
        let message = paste.failure.get()?.describe(i18n.locale());
        Some(view! { <Alert message /> })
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
                    on:input=move |_| paste.forget()
                />
            </label>
            {failure}
            <Show when=move || !paste.readings.read().is_empty()>
                <p class="target" role="alert">{text!(i18n, analysis.unclear)}</p>
                <div class="readings">{move || paste.readings.get().into_iter().map(|pasted| view! { <ReadingButton pasted /> }).collect_view()}</div>
            </Show>
            <WorkReport work=paste.task.work />
            <div class="row next">
                <Button label=text!(i18n, analysis.set_up) on_press=move || paste.read(paste.typed.get().into()) />
                <FilePicker label=text!(i18n, custom.open_file) on_pick=move |file| paste.read_file(file) />
            </div>
        </Dialog>
    }
}

/// One way to read the text: what its signs would mean, and how its first cells would look.
#[component]
fn ReadingButton(pasted: Pasted) -> impl IntoView {
    let (i18n, paste, size) = (use_i18n(), use_paste(), pasted.sketch.size());
    let (columns, rows) = (size.width().min(MAX_SHOWN), size.height().min(MAX_SHOWN));
    let shown =
        (0..rows).flat_map(|row| (0..columns).filter_map(move |column| size.at(column, row)));
    let cells = shown.map(|cell| {
        let face = match pasted.sketch.face(cell) {
            Face::Open(number) => names::digit(number),
            Face::Flag => "flag",
            _ => "covered",
        };
        view! { <span data-cell=face /> }
    });
    let meanings = pasted.meanings.iter().map(|&(sign, face)| {
        let meaning = i18n.text(move |locale| match face {
            Face::Open(_) => say!(locale, analysis.is_open, sign),
            Face::Flag => say!(locale, analysis.is_flag, sign),
            _ => say!(locale, analysis.is_covered, sign),
        });
        view! { <span>{meaning}</span> }
    });
    let (cells, meanings) = (cells.collect_view(), meanings.collect_view());
    view! {
        <button type="button" class="button" on:click=move |_| paste.set_up(&pasted)>
            <span class="preview" aria-hidden="true" style=format!("--columns:{columns}")>{cells}</span>
            {meanings}
        </button>
    }
}
