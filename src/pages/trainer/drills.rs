//! The drills that are due, one after another.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::LapseCause;
use ninesquare_player::trainer::{Drill, DrillId};

use super::desk::use_desk;
use super::modes::{Next, Share};
use super::table::{Answered, PuzzleTable};
use crate::browser::focus::{after_render, focus_first, is_lost};
use crate::browser::time::now;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::{Alert, LiveRegion};
use crate::hooks::training::{use_study, use_training};
use crate::text::errors::Describe;
use crate::text::{td_string, text, use_i18n};

#[component]
pub(super) fn Drills() -> impl IntoView {
    let (i18n, training, desk, study) = (use_i18n(), use_training(), use_desk(), use_study());
    let (current, seen) = (RwSignal::new(None::<Drill>), RwSignal::new(Vec::<DrillId>::new()));
    let upcoming = Memo::new(move |_| {
        seen.with(|seen| training.due().into_iter().find(|drill| !seen.contains(&drill.id)))
    });
    let take_next = move || {
        let drill = upcoming.get_untracked();
        if let Some(drill) = &drill {
            seen.write().push(drill.id);
            desk.set(drill.diagram());
        }
        current.set(drill);
    };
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
        training.change_progress(|progress| progress.count_puzzle(&puzzle, is_solved, ms));
        training.change_deck(|deck| {
            id().into_iter().for_each(|id| deck.count(id, is_solved, ms, now().unix_ms))
        });
    };
    let discard = move || {
        training.change_deck(|deck| id().into_iter().for_each(|id| deck.remove(id)));
        next();
    };
    let gauge = move || {
        let origin =
            i18n.text(move |locale| match current.read().as_ref().map(|drill| drill.cause) {
                Some(LapseCause::Loss) => td_string!(locale, trainer.lost_here),
                Some(LapseCause::NeedlessGuess) => td_string!(locale, trainer.guessed_here),
                _ => td_string!(locale, trainer.paused_here),
            });
        view! { <p class="gauge"><small>{origin}</small></p> }
    };
    let none_left = move || {
        let words = move || match study.get() {
            None => view! { <p class="late">{text!(i18n, trainer.studying)}</p> }.into_any(),
            Some(Err(error)) => {
                view! { <Alert message=i18n.text(move |it| error.describe(it)) /> }.into_any()
            }
            Some(Ok(())) => {
                view! { <p class="target">{text!(i18n, trainer.no_drills)}</p> }.into_any()
            }
        };
        view! {
            <LiveRegion class="card">
                {words} <p>{text!(i18n, trainer.about_drills)}</p>
            </LiveRegion>
        }
    };
    view! {
        <Show when=move || current.read().is_some() fallback=none_left>
            <PuzzleTable desk on_answer=count gauge>
                <Button label=text!(i18n, trainer.discard) icon=icons::ERASE class="bare" on_press=discard />
                <Share desk />
                <Next desk on_press=next />
            </PuzzleTable>
        </Show>
    }
}
