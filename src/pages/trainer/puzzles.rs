//! Puzzles without end, mixed or by theme, and the one puzzle of a link.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Order;
use ninesquare_player::address::place::{PuzzlePlace, PuzzleSource};
use ninesquare_player::address::{Address, PuzzleParams};

use super::drills::Drills;
use super::modes::{Modes, Next, Share};
use super::names;
use super::queue::use_puzzle_queue;
use super::rush::{RushGame, RushResult};
use super::table::{Answered, PuzzleTable};
use crate::browser::device::random_seed;
use crate::components::glossary::{Glossary, RATING};
use crate::components::page::Page;
use crate::hooks::training::use_training;
use crate::providers::navigator::use_navigator;
use crate::text::{say, text, use_i18n};

#[component]
pub fn PuzzlesPage(params: PuzzleParams) -> impl IntoView {
    let (i18n, current) = (use_i18n(), Address::Puzzles(params.clone()));
    let title = match params {
        PuzzleParams::Theme(theme) => i18n.text(move |locale| names::theme(locale, theme)),
        PuzzleParams::Pattern(pattern) => {
            i18n.text(move |locale| names::kind(locale, pattern.kind()))
        }
        PuzzleParams::Rush => text!(i18n, trainer.rush),
        PuzzleParams::Drills => text!(i18n, trainer.drills),
        _ => text!(i18n, trainer.puzzles),
    };
    view! {
        <Page class="trainer" title>
            {match params {
                PuzzleParams::Mixed => view! { <Stream fixed=None /> }.into_any(),
                PuzzleParams::Theme(theme) => view! { <Stream fixed=Some(Order::Theme(theme)) /> }.into_any(),
                PuzzleParams::Pattern(pattern) => view! { <Stream fixed=Some(Order::Pattern(pattern)) /> }.into_any(),
                PuzzleParams::Position(diagram, focus) => view! { <Shared source=PuzzleSource::of(diagram, focus) /> }.into_any(),
                PuzzleParams::Rush => view! { <RushGame /> }.into_any(),
                PuzzleParams::Drills => view! { <Drills /> }.into_any(),
            }}
            <Modes current />
        </Page>
    }
}

/// With no fixed order, it is rated.
#[component]
fn Stream(fixed: Option<Order>) -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let rating = Memo::new(move |_| training.progress().rating);
    let order = move || fixed.unwrap_or_else(|| rating.get_untracked().order(random_seed()));
    let (queue, change) = (use_puzzle_queue(|queue| queue.next(order())), RwSignal::new(None));
    let next = move || {
        change.set(None);
        queue.next(order());
    };
    let count = move |Answered { puzzle, is_solved, ms }| {
        let before = rating.get_untracked().points;
        training.change_progress(|progress| {
            progress.count_puzzle(&puzzle, is_solved, ms);
            if fixed.is_none() {
                progress.count_mixed(&puzzle, is_solved);
            }
        });
        change.set(Some(i32::from(rating.get_untracked().points) - i32::from(before)));
    };
    let name = i18n.text(move |locale| match rating.get().is_provisional() {
        true => say!(locale, trainer.provisional),
        false => say!(locale, trainer.rating),
    });
    let gauge = move || {
        fixed.is_none().then(|| {
            view! {
                <p class="gauge" data-rating=move || rating.get().points.to_string()>
                    <small>{name}</small>
                    " "
                    {move || rating.get().points.to_string()}
                    <span>{move || change.get().map(|it| format!(" ({it:+})"))}</span>
                </p>
                <Glossary terms=RATING />
            }
        })
    };
    view! {
        <PuzzleTable queue on_answer=count gauge>
            <Share queue />
            <Next queue on_press=next />
        </PuzzleTable>
    }
}

/// It counts for nothing, since a link can be opened again and again. A mistake from Rush comes with
/// the result of its run.
#[component]
fn Shared(source: PuzzleSource) -> impl IntoView {
    let navigator = use_navigator();
    let queue = use_puzzle_queue(|queue| queue.set(source));
    let rush = queue.place.get_untracked().rush;
    let onward = PuzzlePlace { rush: rush.clone(), ..PuzzlePlace::default() };
    let next = move || {
        let to = if onward.rush.is_some() { PuzzleParams::Rush } else { PuzzleParams::Mixed };
        navigator.go_with(&Address::Puzzles(to), &onward);
    };
    view! {
        <PuzzleTable queue on_answer=|_| {}>
            <Share queue />
            <Next queue on_press=next />
        </PuzzleTable>
        {rush.map(|rush| view! { <div class="remarks run"><RushResult rush /></div> })}
    }
}
