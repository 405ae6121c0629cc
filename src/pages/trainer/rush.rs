//! Rush: its rules, a run against the clock, and the result.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Diagram;
use ninesquare_player::address::place::PuzzlePlace;
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::input::keys::Key;
use ninesquare_player::trainer::{PuzzleStatus, Rush};

use super::queue::{PuzzleQueue, use_puzzle_queue};
use super::table::{Answered, ProofTiming, PuzzleTable};
use crate::browser::focus::{BOARD, after_render, focus_first};
use crate::browser::time::steady_ms;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::Fact;
use crate::components::link::Link;
use crate::hooks::alarm::use_alarm;
use crate::hooks::training::use_training;
use crate::providers::navigator::use_navigator;
use crate::text::{text, use_i18n};

/// How long an answer stays on the board.
const SOLVED_MS: u32 = 250;
const FAILED_MS: u32 = 900;

#[component]
pub(super) fn RushGame() -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let queue = use_puzzle_queue(|queue| match queue.place.get_untracked().rush {
        Some(run) if !run.has_ended => queue.next(Rush::order(run.score)),
        _ => queue.prepare(Rush::order(0)),
    });
    let run = Memo::new(move |_| queue.place.read().rush.clone());
    let best = Memo::new(move |_| training.progress().rush);
    let start = move || {
        queue.place.write().rush = Some(Rush::new(best.get_untracked()));
        queue.next(Rush::order(0));
        after_render(|| _ = focus_first(BOARD));
    };
    let end = move || {
        queue.place.write().rush.iter_mut().for_each(|run| run.has_ended = true);
        queue.clear();
        queue.prepare(Rush::order(0));
        after_render(|| _ = focus_first(".card h2"));
    };
    let card = move || {
        view! {
            <div class="card">
                {run.get_untracked().map(|rush| view! { <RushResult rush /> })}
                <p>{text!(i18n, trainer.about_rush)}</p>
                <dl class="figures">
                    <Fact name=text!(i18n, trainer.best) value=move || best.get().to_string() />
                </dl>
                <Button label=text!(i18n, trainer.start) icon=icons::PLAY class="primary" action="new" key=Key::New on_press=start />
            </div>
        }
    };
    view! {
        <Show when=move || run.read().as_ref().is_some_and(|run| !run.has_ended) fallback=card>
            <Run queue run on_end=end />
        </Show>
    }
}

/// The score of a run, and its mistakes. The page of each has this result too.
#[component]
pub(super) fn RushResult(rush: Rush) -> impl IntoView {
    let (i18n, navigator, score) = (use_i18n(), use_navigator(), rush.score);
    let place =
        StoredValue::new(PuzzlePlace { rush: Some(rush.clone()), ..PuzzlePlace::default() });
    let mistake = move |(index, diagram): (usize, Diagram)| {
        let to = Address::Puzzles(PuzzleParams::Position(diagram, None));
        let label = text!(i18n, trainer.mistake, number = index + 1);
        view! { <Link to=to.clone() label on:click=move |event| navigator.follow_with(&event, &to, &place.get_value()) /> }
    };
    let is_best = score > rush.old_best;
    view! {
        <h2 tabindex="-1">{text!(i18n, trainer.rush_result, score)}</h2>
        {is_best.then(|| view! { <p class="best">{text!(i18n, trainer.new_best)}</p> })}
        <div class="row">{rush.mistakes.into_iter().enumerate().map(mistake).collect_view()}</div>
    }
}

#[component]
fn Run(
    queue: PuzzleQueue,
    run: Memo<Option<Rush>>,
    #[prop(into)] on_end: Callback<()>,
) -> impl IntoView {
    let (i18n, training, pause) = (use_i18n(), use_training(), use_alarm());
    let read = move |figure: fn(&Rush) -> u32| run.read().as_ref().map_or(0, figure);
    let (tick, ticker) = (Trigger::new(), use_alarm());
    let left_ms = Memo::new(move |_| {
        tick.track();
        read(|run| run.left_ms(steady_ms()))
    });
    let seconds = move || left_ms.get().div_ceil(1_000);
    // It wakes as each second turns.
    Effect::new(move || {
        tick.track();
        match left_ms.get() {
            0 => untrack(|| on_end.run(())),
            ms => ticker.set((ms - 1) % 1_000 + 1, move || tick.notify()),
        }
    });
    let count = move |Answered { puzzle, is_solved, ms }| {
        queue
            .place
            .write()
            .rush
            .iter_mut()
            .for_each(|run| run.count(&puzzle, is_solved, steady_ms()));
        training.change_progress(|progress| {
            progress.count_puzzle(&puzzle, is_solved, ms);
            run.read().iter().for_each(|run| progress.count_rush(run));
        });
    };
    let go_on = move || match run.get() {
        Some(run) if !run.is_over(steady_ms()) => queue.next(Rush::order(run.score + 1)),
        _ => on_end.run(()),
    };
    Effect::new(move || match queue.outcome.get() {
        PuzzleStatus::Open => pause.clear(),
        PuzzleStatus::Solved => pause.set(SOLVED_MS, go_on),
        PuzzleStatus::Failed(_) => pause.set(FAILED_MS, go_on),
    });
    let gauge = move || {
        view! {
            <div class="digits" role="timer" aria-label=text!(i18n, trainer.seconds_left) data-seconds=move || seconds().to_string()>
                {move || format!("{}:{:02}", seconds() / 60, seconds() % 60)}
            </div>
        }
    };
    let mistakes = move || format!("{}/{}", read(|run| run.mistakes.len() as u32), Rush::MISTAKES);
    view! {
        <PuzzleTable queue on_answer=count proof=ProofTiming::Never gauge>
            <dl class="figures">
                <Fact name=text!(i18n, trainer.score) value=move || read(|run| run.score).to_string() />
                <Fact name=text!(i18n, trainer.mistakes) value=mistakes />
            </dl>
            <Button label=text!(i18n, trainer.stop) on_press=on_end />
        </PuzzleTable>
    }
}
