//! The one way in to all the training.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_player::address::{Address, AnalysisParams, LearnParams, PuzzleParams};

use crate::components::icons;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::hooks::training::{use_study, use_training};
use crate::text::{say, text, use_i18n};

#[component]
pub fn TrainingPage() -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    use_study();
    let course = i18n.text(move |locale| match (training.progress().passed(), Lesson::ALL.len()) {
        (0, all) => say!(locale, trainer.short_lessons, all),
        (passed, all) => say!(locale, trainer.lessons_passed, passed, all),
    });
    let puzzles = i18n.text(move |locale| match training.progress().rating {
        rating if rating.puzzles == 0 => say!(locale, trainer.puzzles_detail).into(),
        rating if rating.is_provisional() => {
            say!(locale, trainer.provisional_is, points = rating.points)
        }
        rating => say!(locale, trainer.rating_is, points = rating.points),
    });
    let drills = i18n.text(move |locale| match training.due().len() {
        0 => say!(locale, trainer.drills_detail).into(),
        count => say!(locale, trainer.drills_due, count),
    });
    let ways = [
        (Address::Learn(LearnParams::default()), text!(i18n, trainer.learn), course, icons::BOOK),
        (Address::Puzzles(PuzzleParams::Mixed), text!(i18n, trainer.puzzles), puzzles, icons::HINT),
        (
            Address::Puzzles(PuzzleParams::Rush),
            text!(i18n, trainer.rush),
            text!(i18n, trainer.rush_detail),
            icons::CLOCK,
        ),
        (Address::Puzzles(PuzzleParams::Drills), text!(i18n, trainer.drills), drills, icons::RETRY),
        (
            Address::Reading,
            text!(i18n, trainer.reading),
            text!(i18n, trainer.reading_detail),
            icons::CHART,
        ),
        (
            Address::Analysis(AnalysisParams::default()),
            text!(i18n, analysis.name),
            text!(i18n, trainer.analysis_detail),
            icons::LENS,
        ),
    ];
    view! {
        <Page class="narrow" title=text!(i18n, trainer.training)>
            <div class="card">{ways.map(|(to, label, detail, icon)| view! { <Link to label detail icon class="tile" /> })}</div>
        </Page>
    }
}
