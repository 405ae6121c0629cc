//! What every page of puzzles has: the ways to other puzzles, and the buttons for this one.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Theme;
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::input::keys::Key;

use super::names;
use super::queue::PuzzleQueue;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::training::use_training;
use crate::providers::sharing::use_sharing;
use crate::text::{say, text, use_i18n};

#[component]
pub(super) fn Modes(current: Address) -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let link = move |to: Address, label: Signal<String>| {
        let page = (to == current).then_some("page");
        view! { <Link to label attr:aria-current=page /> }
    };
    let theme = |&theme: &Theme| {
        link(
            Address::Puzzles(PuzzleParams::Theme(theme)),
            i18n.text(move |it| names::theme(it, theme)),
        )
    };
    let drills = i18n.text(move |locale| match training.due().len() {
        0 => say!(locale, trainer.drills).into(),
        count => say!(locale, trainer.drills_due, count),
    });
    let themes = Theme::ALL.iter().map(theme).collect_view();
    let mixed = link(Address::Puzzles(PuzzleParams::Mixed), text!(i18n, trainer.mixed));
    let rush = link(Address::Puzzles(PuzzleParams::Rush), text!(i18n, trainer.rush));
    let drills = link(Address::Puzzles(PuzzleParams::Drills), drills);
    let reading = link(Address::Reading, text!(i18n, trainer.reading));
    view! {
        <nav class="modes" aria-label=text!(i18n, trainer.puzzles)>
            <div>{mixed} {themes}</div>
            <div>{rush} {drills} {reading}</div>
        </nav>
    }
    .into_any()
}

/// Goes on to the next puzzle. Before an answer, that skips this one.
#[component]
pub(super) fn Next(queue: PuzzleQueue, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let label = use_i18n().text(move |locale| match queue.is_open() {
        true => say!(locale, trainer.skip),
        false => say!(locale, trainer.next),
    });
    // A puzzle that is still on its way must not be skipped unseen.
    let on_press = move || {
        if queue.posed.read().is_some() || !queue.task.work.is_pending.get() {
            on_press.run(());
        }
    };
    view! { <Button label action="next" key=Key::New on_press class:primary=move || !queue.is_open() /> }
}

#[component]
pub(super) fn Share(queue: PuzzleQueue) -> impl IntoView {
    let (i18n, sharing) = (use_i18n(), use_sharing());
    let share = move || {
        if let Some((_, posed)) = queue.posed.get() {
            let address = Address::Puzzles(PuzzleParams::Position(
                posed.puzzle.diagram().clone(),
                posed.puzzle.focus(),
            ));
            sharing.share(&address, |locale| say!(locale, trainer.link_copied), Box::new(|| {}));
        }
    };
    view! {
        <Button
            label=text!(i18n, trainer.share)
            icon=icons::SHARE
            class="bare"
            action="share"
            enabled=move || queue.posed.read().is_some()
            on_press=share
        />
    }
}
