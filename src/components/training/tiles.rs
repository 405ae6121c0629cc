//! The trainer on the start menu.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_player::address::{Address, LearnParams, PuzzleParams};
use ninesquare_player::profile::Profile;

use crate::browser::focus::focus_first;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::training::{use_study, use_training};
use crate::providers::profile::use_profile;
use crate::text::{say, text, use_i18n};

const BOOK: &str = "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v13";

/// Learn and Puzzles, and the drills when any are due.
#[component]
pub fn TrainerMenu() -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    use_study();
    let due = Memo::new(move |_| training.due().len());
    let course = i18n.text(move |locale| match (training.progress().passed(), Lesson::ALL.len()) {
        (0, all) => say!(locale, trainer.short_lessons, all),
        (passed, all) => say!(locale, trainer.lessons_passed, passed, all),
    });
    let puzzles = i18n.text(move |locale| match training.progress().rating {
        rating if rating.puzzles == 0 => say!(locale, trainer.puzzles_detail).into(),
        rating => say!(locale, trainer.rating_is, points = rating.points),
    });
    view! {
        <div class="tiles">
            <Link to=Address::Learn(LearnParams::default()) label=text!(i18n, trainer.learn) detail=course icon=BOOK class="tile" />
            <Link to=Address::Puzzles(PuzzleParams::Mixed) label=text!(i18n, trainer.puzzles) detail=puzzles icon=icons::HINT class="tile" />
        </div>
        <Show when=move || { due.get() > 0 }>
            <Link
                to=Address::Puzzles(PuzzleParams::Drills)
                label=text!(i18n, trainer.drills_due, count = due.get())
                icon=icons::RETRY
                class="due"
            />
        </Show>
    }
    .into_any()
}

/// Shows until a newcomer takes it up, turns it down, or begins a game.
#[component]
pub fn CourseOffer() -> impl IntoView {
    let (i18n, profile, training) = (use_i18n(), use_profile(), use_training());
    let is_newcomer = move || profile.with(Profile::is_newcomer);
    let first = Address::Learn(LearnParams { lesson: Lesson::ALL.first().copied() });
    view! {
        <Show when=is_newcomer>
            <div class="offer">
                <p>{text!(i18n, trainer.offer)}</p>
                <Link to=first.clone() label=text!(i18n, trainer.take_offer) />
                <Button
                    label=text!(i18n, trainer.decline_offer)
                    icon=icons::CLOSE
                    class="bare"
                    on_press=move || {
                        training.change_progress(|progress| progress.offered = true);
                        focus_first("h1");
                    }
                />
            </div>
        </Show>
    }
    .into_any()
}
