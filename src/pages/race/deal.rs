//! The choice of a level, and a fresh board of it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Level};
use ninesquare_player::race::Course;
use ninesquare_worker::jobs::DealNoGuess;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::browser::device::random_seed;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::Choice;
use crate::components::work::WorkReport;
use crate::hooks::task::use_task;
use crate::providers::worker::use_workers;
use crate::text::{names, text, use_i18n};

#[component]
pub fn NewBoard(
    /// The level that is chosen at first.
    level: Level,
    label: Signal<String>,
    class: &'static str,
    #[prop(into)] on_dealt: Callback<(Course,)>,
) -> impl IntoView {
    let (i18n, workers, task, level) =
        (use_i18n(), use_workers(), use_task(), RwSignal::new(level));
    let deal = async move || {
        let (level, mut rng) =
            (level.get_untracked(), Xoshiro256PlusPlus::seed_from_u64(random_seed()));
        let start = level.size().centre();
        let field = level.field(Deal::NoGuess, start, &mut rng);
        // A named level always has such a board, so a search that gives up needs only a new seed.
        loop {
            let job = DealNoGuess { field, start, seed: rng.next_u64() };
            if let Ok(layout) = workers.run(&job).await? {
                on_dealt.run((Course { layout, start },));
                return Ok(());
            }
        }
    };
    view! {
        <div class="new-board">
            <Choice
                name="level"
                legend=text!(i18n, common.level)
                options=&Course::LEVELS
                label=names::level
                chosen=level
                on_pick=move |picked| level.set(picked)
            />
            <Button label icon=icons::PLAY class action="new" on_press=move || task.run(deal) />
        </div>
        <WorkReport work=task.work waiting=text!(i18n, common.loading) />
    }
    .into_any()
}
