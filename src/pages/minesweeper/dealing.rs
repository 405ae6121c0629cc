//! A no-guess deal in the workers: its progress, or why there is no board and what to do instead.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Field, Layout, Level, Logic, Rules};
use ninesquare_player::address::Address;
use ninesquare_player::settings::screen::with_fewer_mines;
use ninesquare_worker::jobs::{DealNoGuess, DealWithLogic};

use crate::components::button::Button;
use crate::components::later::later;
use crate::components::layout::{Alert, LiveRegion};
use crate::components::link::Link;
use crate::failure::Failure;
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::task::{Task, use_task};
use crate::providers::worker::{Workers, use_workers};
use crate::text::errors::Describe;
use crate::text::{names, text, use_i18n};

/// A wait shorter than this shows nothing.
const PATIENCE_MS: u32 = 150;

#[derive(Clone, Copy, PartialEq)]
enum Report {
    Nothing,
    Waiting,
    GaveUp(Field),
    NoneNeeds(Logic),
    Failed(Failure),
}

#[derive(Clone, Copy)]
pub struct Dealer {
    report: RwSignal<Report>,
    task: Task,
    workers: Workers,
    patience: Alarm,
    /// Those of the boards that it offers instead.
    rules: Rules,
}

pub fn use_dealer(rules: Rules) -> Dealer {
    Dealer {
        report: RwSignal::new(Report::Nothing),
        task: use_task(),
        workers: use_workers(),
        patience: use_alarm(),
        rules,
    }
}

impl Dealer {
    pub fn deal(
        self,
        job: DealNoGuess,
        logic: Option<Logic>,
        on_done: impl Fn(Option<Layout>) + 'static,
    ) {
        let DealNoGuess { field, start, seed } = job;
        self.stop();
        self.patience.set(PATIENCE_MS, move || self.report.set(Report::Waiting));
        self.task.run(async move || {
            let (workers, percent) = (self.workers, Some(self.task.work.percent));
            let answer = match logic {
                None => workers.run_with(&job, Vec::new(), percent).await.map(|it| it.0.ok()),
                Some(logic) => {
                    let job = DealWithLogic { field, start, logic, seed };
                    workers.run_with(&job, Vec::new(), percent).await.map(|it| it.0.ok())
                }
            };
            self.patience.clear();
            self.report.set(match answer {
                Ok(Some(_)) => Report::Nothing,
                Ok(None) => logic.map_or(Report::GaveUp(field), Report::NoneNeeds),
                Err(failure) => Report::Failed(failure),
            });
            on_done(answer.ok().flatten());
            Ok(())
        });
    }

    pub fn stop(self) {
        self.task.cancel();
        self.patience.clear();
        if self.report.get_untracked() != Report::Nothing {
            self.report.set(Report::Nothing);
        }
    }
}

#[component]
pub fn DealReport(
    dealer: Dealer,
    level: Level,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <Show when=move || dealer.report.get() != Report::Nothing>
            {later!(dealer: Dealer, level: Level, on_cancel: Callback<()> => view! { <Reported dealer level on_cancel /> })}
        </Show>
    }
}

#[component]
fn Reported(dealer: Dealer, level: Level, on_cancel: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    move || {
        match dealer.report.get() {
        Report::Nothing => ().into_any(),
        Report::Waiting => view! {
            <div class="advice stack">
                <LiveRegion>
                    <p>{text!(i18n, minesweeper.dealing)}</p>
                </LiveRegion>
                <progress max="100" value=move || dealer.task.work.percent.get().to_string() aria-label=text!(i18n, minesweeper.dealing) />
                <Button label=text!(i18n, common.cancel) on_press=on_cancel />
            </div>
        }
        .into_any(),
        Report::GaveUp(field) => {
            view! { <NoBoard cause=text!(i18n, minesweeper.gave_up) level rules=dealer.rules easier=with_fewer_mines(field) /> }.into_any()
        }
        Report::NoneNeeds(logic) => view! {
            <div class="stack">
                <Alert message=text!(i18n, logic.not_found, logic = names::logic(i18n.locale(), Some(logic))) />
                <Link to=Address::of_level(level, Deal::NoGuess).under(dealer.rules) label=text!(i18n, logic.use_any) />
            </div>
        }
        .into_any(),
        Report::Failed(error) => {
            view! { <NoBoard cause=i18n.text(move |locale| error.describe(locale)) level rules=dealer.rules easier=None /> }.into_any()
        }
    }
    }
}

#[component]
fn NoBoard(
    cause: Signal<String>,
    level: Level,
    rules: Rules,
    easier: Option<Field>,
) -> impl IntoView {
    let i18n = use_i18n();
    let fewer_mines = move |field: Field| {
        let label = text!(i18n, minesweeper.fewer_mines, mines = field.mines());
        view! { <Link to=Address::of_level(Level::Custom(field), Deal::NoGuess).under(rules) label /> }
    };
    view! {
        <div class="stack">
            <Alert message=cause />
            <div class="row">
                {easier.map(fewer_mines)}
                <Link to=Address::of_level(level, Deal::Opening).under(rules) label=text!(i18n, minesweeper.use_opening) />
            </div>
        </div>
    }
}
