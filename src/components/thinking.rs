//! Tools for thinking about a board: asking about a cell, and the pencil.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;
use ninesquare_player::pencil::Pencil;

use super::board::Viewport;
use super::button::Button;
use super::icons;
use crate::hooks::keys::use_shortcut;
use crate::hooks::undo::use_restore;
use crate::providers::notices::use_notices;
use crate::text::{say, text, use_i18n};

/// What the next press on the board does, in place of a move.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Why,
    Pencil,
}

/// A board's pencil marks, and the way to change them.
#[derive(Clone, Copy)]
pub struct Pencilling {
    pub marks: Signal<Pencil>,
    pub set: Callback<Pencil>,
}

/// Why? serves for one cell; the pencil stays in hand until it is put down. Escape ends either.
#[component]
pub fn ThinkingTools(
    viewport: Viewport,
    is_covered: Callback<CellId, bool>,
    on_ask: Callback<CellId>,
    /// Runs when Why? is taken up.
    #[prop(optional)]
    on_why: Option<Callback<()>>,
    /// Whether asking costs a game its record.
    #[prop(optional)]
    is_help: bool,
    #[prop(optional)] pencil: Option<Pencilling>,
) -> impl IntoView {
    let (i18n, notices, tool) = (use_i18n(), use_notices(), RwSignal::new(None));
    let hold = move |held: Option<Tool>, picker: Option<Callback<Intent>>| {
        tool.set(held);
        viewport.picker.set(picker);
    };
    on_cleanup(move || _ = viewport.picker.try_set(None));
    use_shortcut(Key::PutDown, Callback::new(move |()| hold(None, None)));
    let pick = Callback::new(move |intent: Intent| match (tool.get_untracked(), pencil) {
        _ if !is_covered.run(intent.cell()) => {}
        (Some(Tool::Pencil), Some(Pencilling { marks, set })) => {
            let (mut marks, locale) = (marks.get_untracked(), i18n.locale());
            marks.cycle(intent.cell());
            notices.announce(match marks.mark(intent.cell()) {
                Some(true) => say!(locale, thinking.marked_mine).into(),
                Some(false) => say!(locale, thinking.marked_safe).into(),
                None => say!(locale, thinking.unmarked).into(),
            });
            set.run(marks);
        }
        _ => {
            hold(None, None);
            on_ask.run(intent.cell());
        }
    });
    let holds = move |wanted: Tool| Signal::derive(move || tool.get() == Some(wanted));
    let switch = move |wanted: Tool| {
        if tool.get_untracked() == Some(wanted) {
            return hold(None, None);
        }
        hold(Some(wanted), Some(pick));
        if let (Tool::Why, Some(on_why)) = (wanted, on_why) {
            on_why.run(());
        }
    };
    let pencil_buttons = pencil.map(|pencil| {
        view! {
            <Button label=text!(i18n, thinking.pencil) icon=icons::PENCIL action="pencil" key=Key::Pencil pressed=holds(Tool::Pencil) on_press=move || switch(Tool::Pencil) />
            <ClearPencil pencil is_covered />
        }
    });
    let tip = i18n.text(move |locale| match tool.get() {
        Some(Tool::Why) if is_help => say!(locale, thinking.pick_cell_as_help),
        Some(Tool::Why) => say!(locale, thinking.pick_cell),
        Some(Tool::Pencil) => say!(locale, thinking.pencil_tip),
        None => "",
    });
    view! {
        <div class="thinking">
            <p aria-live="polite">{tip}</p>
            <Button label=text!(i18n, thinking.why) icon=icons::HELP action="why" key=Key::Why pressed=holds(Tool::Why) on_press=move || switch(Tool::Why) />
            {pencil_buttons}
        </div>
    }
    .into_any()
}

#[component]
fn ClearPencil(pencil: Pencilling, is_covered: Callback<CellId, bool>) -> impl IntoView {
    let (i18n, Pencilling { marks, set }, cleared) = (use_i18n(), pencil, RwSignal::new(None));
    let has_marks = Signal::derive(move || marks.get().0.iter().any(|mark| is_covered.run(mark.0)));
    let restore = move |marks: Pencil| {
        cleared.set(None);
        set.run(marks);
    };
    let lost = move || cleared.get().filter(|_| marks.get().0.is_empty());
    use_restore(|locale| say!(locale, thinking.cleared), lost, restore);
    let clear = move || {
        cleared.set(Some(marks.get_untracked()));
        set.run(Pencil::default());
    };
    view! { <Button label=text!(i18n, thinking.clear) icon=icons::ERASE class="bare" action="clear-pencil" enabled=has_marks on_press=clear /> }
}
