//! The drills that are due, one after another.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::LapseCause;
use ninesquare_player::address::place::PuzzleSource;
use ninesquare_player::trainer::Drill;

use super::modes::{Next, Share};
use super::queue::use_puzzle_queue;
use super::table::{Answered, PuzzleTable};
use crate::browser::focus::{after_render, focus_first, is_lost};
use crate::browser::time::now;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::LiveRegion;
use crate::components::work::WorkReport;
use crate::hooks::training::{use_study, use_training};
use crate::hooks::undo::use_restore;
use crate::text::{Locale, say, text, use_i18n};

#[component]
pub(super) fn Drills() -> impl IntoView {
    let (i18n, training, study) = (use_i18n(), use_training(), use_study());
    let queue = use_puzzle_queue(|_| {});
    let current = Memo::new(move |_| queue.place.read().drill.clone());
    let upcoming = Memo::new(move |_| {
        let seen = queue.place.get().seen_drills;
        training.due().into_iter().find(|drill| !seen.contains(&drill.id))
    });
    let show = move |drill: Option<Drill>| {
        queue.clear();
        if let Some(drill) = &drill {
            queue.place.write().seen_drills.push(drill.id);
            queue.set(PuzzleSource::of(drill.diagram(), drill.focus()));
        }
        queue.place.write().drill = drill;
    };
    let take_next = move || show(upcoming.get_untracked());
    // The page was left before its drill had been set.
    if queue.place.read_untracked().puzzle.is_none() {
        current.get_untracked().into_iter().for_each(|drill| show(Some(drill)));
    }
    // A drill shows as soon as there is one, while later games are still being studied.
    Effect::new(move || {
        if upcoming.read().is_some() && current.read_untracked().is_none() {
            take_next();
        }
    });
    let next = move || {
        take_next();
        after_render(move || {
            _ = (current.try_get() == Some(None) && is_lost()).then(|| focus_first("h1"))
        });
    };
    let id = move || current.read_untracked().as_ref().map(|drill| drill.id);
    let count = move |Answered { puzzle, is_solved, ms }| {
        queue.place.write().drill_results.push(is_solved);
        training.change_progress(|progress| progress.count_puzzle(&puzzle, is_solved, ms));
        training.change_deck(|deck| {
            id().into_iter().for_each(|id| deck.count(id, is_solved, ms, now().unix_ms))
        });
    };
    let dropped = RwSignal::new(None::<Drill>);
    let discard = move || {
        dropped.set(training.drill(id()));
        training.change_deck(|deck| id().into_iter().for_each(|id| deck.remove(id)));
        next();
    };
    let restore = move |drill: Drill| {
        dropped.set(None);
        training.change_deck(|deck| deck.restore(drill.clone()));
        // The drill that took its place has its turn again.
        let displaced = id();
        queue.place.write().seen_drills.retain(|&seen| Some(seen) != displaced);
        show(Some(drill));
    };
    use_restore(|locale| say!(locale, trainer.dropped), move || dropped.get(), restore);
    let gauge = move || {
        let origin =
            i18n.text(move |locale| match current.read().as_ref().map(|drill| drill.cause) {
                Some(LapseCause::Loss) => say!(locale, trainer.lost_here),
                Some(LapseCause::NeedlessGuess) => say!(locale, trainer.guessed_here),
                _ => say!(locale, trainer.paused_here),
            });
        view! { <p class="gauge"><small>{origin}</small></p> }
    };
    let done = move || {
        let results = queue.place.get().drill_results;
        let (solved, answered) = (results.iter().filter(|&&it| it).count(), results.len());
        (answered > 0)
            .then(|| view! { <p>{text!(i18n, trainer.drills_done, solved, answered)}</p> })
    };
    // Every drill that is due has been shown by now, so those that still are were skipped.
    let skipped = Memo::new(move |_| training.due().len());
    let again = move || {
        let label = text!(i18n, trainer.do_skipped, count = skipped.get());
        view! { <Button label class="primary" on_press=move || queue.place.write().seen_drills.clear() /> }
    };
    let none_left = move || {
        view! {
            <LiveRegion class="card">
                <WorkReport work=study waiting=text!(i18n, trainer.studying) />
                <Show when=move || !study.is_pending.get() && study.failure.get().is_none()>
                    {done}
                    <Show when=move || skipped.get() == 0 fallback=again>
                        <p class="target">{text!(i18n, trainer.no_drills)}</p>
                        {move || training.wait_ms().map(|ms| view! { <p>{next_due(i18n.locale(), ms)}</p> })}
                    </Show>
                </Show>
                <p>{text!(i18n, trainer.about_drills)}</p>
            </LiveRegion>
        }
    };
    view! {
        <Show when=move || current.read().is_some() fallback=none_left>
            <PuzzleTable queue on_answer=count gauge>
                <Button label=text!(i18n, trainer.discard) icon=icons::ERASE class="bare" on_press=discard />
                <Share queue />
                <Next queue on_press=next />
            </PuzzleTable>
        </Show>
    }
}

fn next_due(locale: Locale, wait_ms: u64) -> String {
    const HOUR_MS: u64 = 60 * 60 * 1_000;
    match wait_ms.div_ceil(HOUR_MS) as usize {
        hours @ ..=24 => say!(locale, trainer.due_in_hours, hours),
        hours => say!(locale, trainer.due_in_days, days = hours.div_ceil(24)),
    }
}
