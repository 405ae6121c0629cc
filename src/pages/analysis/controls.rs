//! The brush, the mine total and the board's size.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Face, Level, Size, Sketch};
use ninesquare_player::input::form::whole;
use ninesquare_player::review::analysis::Brush;

use super::editor::use_editor;
use super::size_fields::{SizeFields, TypedSize};
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::icons;
use crate::components::inputs::Choice;
use crate::components::layout::Alert;
use crate::providers::notices::use_notices;
use crate::text::{Locale, names, say, text, use_i18n};

const BRUSHES: [Brush; 12] = {
    let mut all = [Brush::Count; 12];
    (all[1], all[2]) = (Brush::Face(Face::Covered), Brush::Face(Face::Flag));
    let mut number = 0;
    while number <= 8 {
        all[3 + number] = Brush::Face(Face::Open(number as u8));
        number += 1;
    }
    all
};

/// A board with nothing open.
pub fn covered(size: Size, total: Option<usize>) -> Sketch {
    let mut sketch = Sketch::new(size, |_| Face::Covered);
    sketch.set_total(total);
    sketch
}

fn brush_name(locale: Locale, brush: Brush) -> &'static str {
    match brush {
        Brush::Count => say!(locale, analysis.count),
        Brush::Face(Face::Open(number)) => names::digit(number),
        Brush::Face(Face::Flag) => say!(locale, analysis.flag),
        Brush::Face(_) => say!(locale, analysis.covered),
    }
}

#[component]
pub fn Palette() -> impl IntoView {
    let (i18n, brush) = (use_i18n(), use_editor().brush);
    view! {
        <div class="palette">
            <Choice name="brush" legend=text!(i18n, analysis.brush) options=&BRUSHES label=brush_name chosen=brush on_pick=move |it| brush.set(it) />
        </div>
    }
}

/// Each number that is typed takes effect at once, and an empty field clears the total. Anything else is refused when the field is left.
#[component]
pub fn MineTotal() -> impl IntoView {
    let (i18n, editor, notices) = (use_i18n(), use_editor(), use_notices());
    let mines = Memo::new(move |_| {
        editor.sketch.read().total().map(|it| it.to_string()).unwrap_or_default()
    });
    let max = editor.sketch.read_untracked().size().area();
    let read = move |text: &str| match text.trim() {
        "" => Some(None),
        _ => whole(text).filter(|&mines| mines <= max).map(Some),
    };
    view! {
        <label class="total">
            <span>{text!(i18n, analysis.total)}</span>
            <input
                type="text"
                name="mines"
                inputmode="numeric"
                autocomplete="off"
                placeholder="?"
                prop:value=mines
                on:input:target=move |event| {
                    if let Some(mines) = read(&event.target().value()) {
                        notices.clear_error();
                        editor.edit(|sketch| sketch.set_total(mines));
                    }
                }
                on:change:target=move |event| {
                    if read(&event.target().value()).is_none() {
                        notices.show_error(move |locale| say!(locale, analysis.mines_range, max));
                        event.target().set_value(&mines.get());
                    }
                }
            />
        </label>
    }
}

#[component]
pub fn SizeDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, editor, is_wrong) = (use_i18n(), use_editor(), RwSignal::new(false));
    let size = editor.sketch.read_untracked().size();
    let typed = TypedSize::of(size);
    let resize = move |event: SubmitEvent| {
        event.prevent_default();
        match typed.size() {
            Some(size) => {
                editor.edit(|sketch| sketch.resize(size));
                on_close.run(());
            }
            None => is_wrong.set(true),
        }
    };
    let cover = move |size: Size, total: Option<usize>| {
        editor.set_up(covered(size, total), None);
        on_close.run(());
    };
    let start = move |level: Level| {
        let (label, mines) = (i18n.text(move |locale| names::level(locale, level)), level.mines()?);
        Some(view! { <Button label on_press=move || cover(level.size(), Some(mines)) /> })
    };
    view! {
        <Dialog title=text!(i18n, analysis.board) on_close>
            <form class="stack" on:submit=resize>
                <div class="fields">
                    <SizeFields typed fields=[("width", text!(i18n, custom.width)), ("height", text!(i18n, custom.height))] />
                </div>
                <Show when=move || is_wrong.get()>
                    <Alert message=text!(i18n, analysis.sides, max = Size::MAX_SIDE) />
                </Show>
                <button class="button primary">{text!(i18n, analysis.resize)}</button>
            </form>
            <p class="quiet">{text!(i18n, analysis.start_afresh)}</p>
            <div class="row next">
                <Button label=text!(i18n, analysis.clear) icon=icons::ERASE on_press=move || cover(size, editor.sketch.with(Sketch::total)) />
                {Level::NAMED.into_iter().filter_map(start).collect_view()}
            </div>
        </Dialog>
    }
}
