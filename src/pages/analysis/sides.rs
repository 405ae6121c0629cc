//! The four sides of the board. A press on one makes it a wall, or a side where the board goes on.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Side;

use super::editor::use_editor;
use crate::text::{text, use_i18n};

#[component]
pub fn Sides(
    /// Whether the board's rows are shown as columns.
    is_turned: RwSignal<bool>,
) -> impl IntoView {
    let (i18n, editor) = (use_i18n(), use_editor());
    let button = move |(name, label, [upright, turned]): (
        &'static str,
        Signal<String>,
        [Side; 2],
    )| {
        let side = move || if is_turned.get() { turned } else { upright };
        let goes_on = move || editor.sketch.read().cut.has(side());
        view! {
            <button
                type="button"
                class="border"
                class:suggested=move || editor.may_go_on().is_some_and(|cut| cut.has(side()))
                data-side=name
                title=label
                aria-label=label
                aria-pressed=move || goes_on().to_string()
                on:click=move |_| editor.edit(|sketch| sketch.cut = sketch.cut.with(side(), !goes_on()))
            />
        }
    };
    [
        ("top", text!(i18n, analysis.goes_on_top), [Side::Top, Side::Left]),
        ("right", text!(i18n, analysis.goes_on_right), [Side::Right, Side::Bottom]),
        ("bottom", text!(i18n, analysis.goes_on_bottom), [Side::Bottom, Side::Right]),
        ("left", text!(i18n, analysis.goes_on_left), [Side::Left, Side::Top]),
    ]
    .map(button)
}
