//! Rush: its rules, a run against the clock, and the result.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Diagram;
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::input::keys::Key;
use ninesquare_player::trainer::Rush;

use super::queue::{PuzzleQueue, use_puzzle_queue};
use super::table::{Answered, ProofTiming, PuzzleTable};
use crate::browser::focus::{after_render, focus_first};
use crate::browser::time::monotonic_ms;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::Fact;
use crate::components::link::Link;
use crate::hooks::alarm::use_alarm;
use crate::hooks::training::use_training;
use crate::text::{text, use_i18n};

/// How long an answer stays on the board.
const SOLVED_MS: u32 = 250;
const FAILED_MS: u32 = 900;

#[component]
pub(super) fn RushGame() -> impl IntoView {
    let (i18n, training, queue) = (use_i18n(), use_training(), use_puzzle_queue());
    let (run, is_running) = (RwSignal::new(None::<Rush>), RwSignal::new(false));
    let best = Memo::new(move |_| training.progress().rush);
    let old_best = StoredValue::new(0);
    queue.prepare(Rush::order(0));
    let start = move || {
        old_best.set_value(best.get_untracked());
        run.set(Some(Rush::new(monotonic_ms())));
        is_running.set(true);
        queue.next(Rush::order(0));
        after_render(|| _ = focus_first(".own [tabindex=\"0\"]"));
    };
    let end = move || {
        is_running.set(false);
        queue.task.cancel();
        queue.posed.set(None);
        queue.prepare(Rush::order(0));
        after_render(|| _ = focus_first(".card h2"));
    };
    let mistake = move |(index, diagram): (usize, Diagram)| {
        let to = Address::Puzzles(PuzzleParams::Position(diagram));
        view! { <Link to label=text!(i18n, trainer.mistake, number = index + 1) /> }
    };
    let card = move || {
        let result = run.get_untracked().map(|Rush { score, mistakes, .. }| {
            view! {
                <h2 tabindex="-1">{text!(i18n, trainer.rush_result, score)}</h2>
                {(score > old_best.get_value()).then(|| view! { <p class="best">{text!(i18n, trainer.new_best)}</p> })}
                <div class="row">{mistakes.into_iter().enumerate().map(mistake).collect_view()}</div>
            }
        });
        view! {
            <div class="card">
                {result} <p>{text!(i18n, trainer.about_rush)}</p> <dl class="figures">
                    <Fact name=text!(i18n, trainer.best) value=move || best.get().to_string() />
                </dl>
                <Button label=text!(i18n, trainer.start) icon=icons::PLAY class="primary" action="new" key=Key::New on_press=start />
            </div>
        }
    };
    view! {
        <Show when=move || is_running.get() fallback=card>
            <Run queue run on_end=end />
        </Show>
    }
}

#[component]
fn Run(
    queue: PuzzleQueue,
    run: RwSignal<Option<Rush>>,
    #[prop(into)] on_end: Callback<()>,
) -> impl IntoView {
    let (i18n, training, pause) = (use_i18n(), use_training(), use_alarm());
    let read = move |figure: fn(&Rush) -> u32| run.read().as_ref().map_or(0, figure);
    let (tick, ticker) = (Trigger::new(), use_alarm());
    let left_ms = Memo::new(move |_| {
        tick.track();
        read(|run| run.left_ms(monotonic_ms()))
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
        run.write().iter_mut().for_each(|run| run.count(&puzzle, is_solved, monotonic_ms()));
        let score = read(|run| run.score);
        training.change_progress(|progress| {
            progress.count_puzzle(&puzzle, is_solved, ms);
            run.read().iter().for_each(|run| progress.count_rush(run));
        });
        pause.set(if is_solved { SOLVED_MS } else { FAILED_MS }, move || {
            match run.get().is_some_and(|run| run.is_over(monotonic_ms())) {
                true => on_end.run(()),
                false => queue.next(Rush::order(score + 1)),
            }
        });
    };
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
