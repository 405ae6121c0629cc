//! The screenshot beside its position, and the button that picks one.

use leptos::html;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Face};
use ninesquare_screenshot::Area;

use super::editor::{Screenshot, use_editor};
use super::reader::use_reader;
use super::remarks::pass_focus_on;
use crate::components::button::Button;
use crate::text::{text, use_i18n};

const ICON: &str = "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.01";

#[component]
pub fn PicturePicker() -> impl IntoView {
    let (i18n, reader, input) = (use_i18n(), use_reader(), NodeRef::<html::Input>::new());
    let ask = move || _ = input.get().inspect(|input| input.click());
    view! {
        <Button label=text!(i18n, screenshot.pick) icon=ICON action="screenshot" on_press=ask />
        <input
            node_ref=input
            type="file"
            accept="image/*"
            hidden
            on:change:target=move |event| {
                if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                    reader.open(file.into());
                }
                // Or picking the same file again would fire no event.
                event.target().set_value("");
            }
        />
    }
    .into_any()
}

/// The style that lays `inner` in an element that shows `outer`.
pub fn placed(inner: Area, outer: Area) -> String {
    let shares = [
        ("left", (inner.left - outer.left) / outer.width),
        ("top", (inner.top - outer.top) / outer.height),
        ("width", inner.width / outer.width),
        ("height", inner.height / outer.height),
    ];
    // Whole numbers keep the code that prints fractions out of the download.
    shares.map(|(name, share)| format!("{name}:calc({}%/1000);", (share * 1e5) as i32)).concat()
}

/// One area of the screenshot, with a frame round each of the `marked` cells.
pub fn excerpt(
    screenshot: &Screenshot,
    area: Area,
    marked: &[CellId],
    label: Signal<String>,
) -> AnyView {
    let (reading, [width, height]) = (&screenshot.scan.reading, screenshot.scan.sides);
    let mark = |&cell: &CellId| view! { <span style=placed(reading.cell_area(cell), area) /> };
    view! {
        <div class="excerpt" style=format!("--shape:{}/{}", area.width as u32, area.height as u32)>
            <img src=screenshot.file.url.to_string() alt=label style=placed(Area { left: 0.0, top: 0.0, width, height }, area) />
            {marked.iter().map(mark).collect_view()}
        </div>
    }
    .into_any()
}

/// The board as the picture has it, with the total that its counter suggests.
#[component]
pub fn Original() -> impl IntoView {
    let (i18n, editor, reader) = (use_i18n(), use_editor(), use_reader());
    let unread =
        Memo::new(move |_| Vec::from_iter(editor.sketch.read().cells_with(Face::Question)));
    let board = move || {
        let screenshot = editor.screenshot.get()?;
        Some(excerpt(
            &screenshot,
            screenshot.scan.reading.area(),
            &unread.read(),
            text!(i18n, screenshot.board),
        ))
    };
    let offer = Memo::new(move |_| {
        let scan = editor.screenshot.get()?.scan;
        let is_wanted = editor.sketch.read().total().is_none() && unread.read().is_empty();
        scan.reading.counter().zip(scan.reading.likely_total()).filter(|_| is_wanted)
    });
    let offered = move || {
        let (counter, total) = offer.get()?;
        let accept = move || {
            editor.edit(|sketch| sketch.set_total(Some(total)));
            pass_focus_on();
        };
        Some(view! {
            <p>{text!(i18n, screenshot.counter, counter, total)}</p>
            <Button label=text!(i18n, screenshot.use_total, total) on_press=accept />
        })
    };
    view! {
        <Show when=move || editor.screenshot.read().is_some()>
            <div class="aside original">
                {offered}
                {board}
                <p class="quiet">{text!(i18n, screenshot.compare)}</p>
                <Button label=text!(i18n, screenshot.fix_grid) on_press=move || reader.crop() />
            </div>
        </Show>
    }
    .into_any()
}
