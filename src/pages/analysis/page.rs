//! The page: the board, and what is said of it.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Cut, Face, Level, Size};
use ninesquare_player::address::AnalysisParams;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;
use ninesquare_player::review::analysis::{Brush, typed_face};

use super::controls::{MineTotal, Palette, SizeDialog, covered};
use super::crop::CropDialog;
use super::doubts::Doubts;
use super::editor::{provide_editor, use_editor};
use super::paste::{PasteDialog, provide_paste, use_paste};
use super::picture::{Original, PicturePicker};
use super::reader::{provide_reader, use_reader};
use super::remarks::{DensitySlider, Remarks};
use super::sides::Sides;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus, Viewport, use_viewport};
use crate::components::button::Button;
use crate::components::counter::Counter;
use crate::components::icons;
use crate::components::layout::LiveRegion;
use crate::components::page::Page;
use crate::components::thinking::{Pencilling, ThinkingTools};
use crate::components::work::WorkReport;
use crate::hooks::keys::index_at;
use crate::hooks::listener::use_listener;
use crate::providers::inbox::use_inbox;
use crate::providers::sharing::use_sharing;
use crate::text::{say, text, use_i18n};

/// A position of this many columns fits an upright phone, so it is shown as it was written.
const MOST_UPRIGHT: usize = 12;

#[component]
pub fn AnalysisPage(params: AnalysisParams) -> impl IntoView {
    let level = Level::Beginner;
    let blank = || covered(level.size(), level.mines());
    let editor = provide_editor(params.position.unwrap_or_else(blank), params.density);
    let (reader, arrived) = (provide_reader(), use_inbox().picture.write().take());
    match arrived {
        Some(picture) => reader.open(picture.into()),
        None if params.is_shared => reader.open_shared(),
        None => {}
    }
    let (paste, is_sizing) = (provide_paste(), RwSignal::new(false));
    let size = Memo::new(move |_| editor.sketch.read().size());
    view! {
        // A board has one size for life, so each size has its own.
        <For each=move || [size.get()] key=|&size| size let:size>
            <Table size is_sizing />
        </For>
        <Show when=move || is_sizing.get()>
            <SizeDialog on_close=move || is_sizing.set(false) />
        </Show>
        <Show when=move || paste.is_open.get()>
            <PasteDialog />
        </Show>
        <Show when=move || reader.cropping.read().is_some()>
            <CropDialog />
        </Show>
    }
}

#[component]
fn Table(size: Size, is_sizing: RwSignal<bool>) -> impl IntoView {
    let (i18n, editor, viewport) = (use_i18n(), use_editor(), use_viewport(size));
    let looks = Memo::new(move |last: Option<&Vec<_>>| match last {
        Some(last) if editor.sketch.read().size() != size => last.clone(),
        _ => editor.looks(),
    });
    let on_intent = move |intent| match intent {
        Intent::Mark(cell) => editor.paint(cell, Brush::Face(Face::Flag)),
        Intent::Dig(cell) | Intent::Chord(cell) => editor.paint(cell, editor.brush.get()),
    };
    // The document hears of a key before the window, where 0 would undo the zoom.
    use_listener(document(), ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.alt_key() || event.meta_key());
        let cell = index_at(&event).and_then(|index| size.cell(index)).filter(|_| is_plain);
        if let Some((cell, face)) = cell.and_then(|cell| Some((cell, typed_face(&event.key())?))) {
            event.prevent_default();
            event.stop_propagation();
            editor.edit(|sketch| sketch.set(cell, face));
        }
    });
    // The button that changed the size has gone with the old board.
    if !editor.earlier.read_untracked().is_empty() {
        viewport.keep_focus();
    }
    reveal_first_advice(viewport);
    let mines_left = Signal::derive(move || {
        let sketch = editor.sketch.read();
        let total = sketch.total().filter(|_| sketch.cut == Cut::NONE)?;
        Some(total as isize - sketch.cells_with(Face::Flag).count() as isize)
    });
    let hud = move || {
        view! {
            <div>
                <Counter mines_left />
            </div>
            <MineTotal />
        }
    };
    let class =
        if size.width() <= MOST_UPRIGHT { "play analysis upright" } else { "play analysis" };
    view! {
        <Page class title=text!(i18n, analysis.name) tools=move || view! { <Zoom viewport /> }>
            <Arena viewport hud panel=move || view! { <Panel viewport is_sizing /> }>
                <Board viewport looks status=BoardStatus::Playing on_intent />
                <Sides is_turned=viewport.is_turned />
            </Arena>
        </Page>
    }
}

/// Scrolls to what is first said of each position that arrives. An edit never moves the board.
fn reveal_first_advice(viewport: Viewport) {
    let editor = use_editor();
    Effect::new(move |revealed: Option<Option<u32>>| {
        let (arrival, revealed) = (Some(editor.arrivals.get()), revealed.flatten());
        let subject = || editor.found.get().and(editor.explanation.get())?.subject();
        match subject().filter(|_| arrival != revealed) {
            Some(cell) => viewport.reveal_soon(cell),
            None => return revealed,
        }
        arrival
    });
}

#[component]
fn Panel(viewport: Viewport, is_sizing: RwSignal<bool>) -> impl IntoView {
    let (i18n, editor, paste, sharing) = (use_i18n(), use_editor(), use_paste(), use_sharing());
    let switch = |it: RwSignal<bool>| move || it.update(|it| *it = !*it);
    let share = move || {
        sharing.share(
            &editor.address(),
            |locale| say!(locale, sharing.link_copied),
            Box::new(|| {}),
        );
    };
    let (reader, questions) = (use_reader(), editor.questions);
    let is_covered = Callback::new(move |cell: CellId| {
        let sketch = editor.sketch.read();
        sketch.size().cell(cell.index()).is_some_and(|cell| sketch.number(cell).is_none())
    });
    let on_ask = Callback::new(move |cell| questions.ask_about(Some(cell)));
    let set = Callback::new(move |marks| questions.set_pencil(marks));
    let pencil = Pencilling { marks: questions.pencil.into(), set };
    // On a board that came with numbers, the advice matters more than the means to set them.
    let came_blank = Memo::new(move |_| {
        editor.arrivals.track();
        untrack(|| editor.is_blank() && editor.screenshot.read().is_none())
    });
    view! {
        <div class="tools">
            <Button label=text!(i18n, common.hint) icon=icons::HINT action="hint" key=Key::Hint pressed=editor.shows_hint on_press=move || editor.switch_hint() />
            <Button label=text!(i18n, coach.odds) icon=icons::ODDS action="probabilities" key=Key::Odds pressed=editor.shows_odds on_press=switch(editor.shows_odds) />
            <Button
                label=text!(i18n, common.undo)
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || !editor.earlier.read().is_empty()
                on_press=move || editor.undo()
            />
            <Button label=text!(i18n, analysis.board) icon=icons::SETTINGS action="new" key=Key::New on_press=move || is_sizing.set(true) />
            <Button label=text!(i18n, analysis.paste) icon=icons::COPY on_press=move || paste.is_open.set(true) />
            <PicturePicker />
            <Button label=text!(i18n, sharing.share) icon=icons::SHARE action="share" on_press=share />
        </div>
        <div class="messages" class:estimated=move || editor.is_estimate()>
            <Show when=move || came_blank.get()>
                <Palette />
            </Show>
            <LiveRegion class="told">
                <Show when=move || reader.cropping.read().is_none()>
                    <WorkReport work=reader.task.work waiting=text!(i18n, screenshot.reading) />
                </Show>
                <Show when=move || editor.question.read().is_none() || questions.answer.read().is_some()>
                    <Remarks viewport />
                </Show>
                <Doubts />
                <Show when=move || editor.is_own_game.get()>
                    <p class="quiet">{text!(i18n, analysis.own_game)}</p>
                </Show>
            </LiveRegion>
            <ThinkingTools viewport is_covered on_ask pencil />
            <Original />
            <Show when=move || !came_blank.get()>
                <Palette />
            </Show>
            <DensitySlider />
            <div class="quiet">
                <p>{text!(i18n, analysis.sides_tip)}</p>
                <p class="for-mouse">{text!(i18n, analysis.mouse_tip)}</p>
                <p class="for-touch">{text!(i18n, analysis.touch_tip)}</p>
            </div>
        </div>
    }
}
