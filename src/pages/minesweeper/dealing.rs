//! A no-guess deal in the worker: its progress, or why there is no board and what to do instead.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Field, Layout, Level, Logic};
use ninesquare_player::address::Address;
use ninesquare_worker::jobs::{DealNoGuess, DealWithLogic};

use crate::components::button::Button;
use crate::components::layout::{Alert, LiveRegion};
use crate::components::link::Link;
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};
use crate::text::errors::Describe;
use crate::text::{names, text, use_i18n};

/// A wait shorter than this shows nothing.
const PATIENCE_MS: u32 = 150;
/// A share of mines at which the dealer has room to spare.
const EASY_PERCENT: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Report {
    Nothing,
    Waiting,
    GaveUp(Field),
    NoneNeeds(Logic),
    Failed(WorkerError),
}

#[derive(Clone, Copy)]
pub struct Dealer {
    report: RwSignal<Report>,
    job: JobSlot,
    patience: Alarm,
}

pub fn use_dealer() -> Dealer {
    Dealer { report: RwSignal::new(Report::Nothing), job: use_job_slot(), patience: use_alarm() }
}

impl Dealer {
    pub fn deal(
        self,
        job: DealNoGuess,
        logic: Option<Logic>,
        on_done: impl FnOnce(Option<Layout>) + 'static,
    ) {
        let DealNoGuess { field, start, seed } = job;
        self.stop();
        self.patience.set(PATIENCE_MS, move || self.report.set(Report::Waiting));
        let finish = move |answer: Result<Option<Layout>, WorkerError>| {
            self.stop();
            match answer {
                Ok(Some(_)) => {}
                Ok(None) => self.report.set(logic.map_or(Report::GaveUp(field), Report::NoneNeeds)),
                Err(error) => self.report.set(Report::Failed(error)),
            }
            on_done(answer.ok().flatten());
        };
        match logic {
            None => self.job.start(job, |answer| finish(answer.map(Result::ok))),
            Some(logic) => {
                self.job.start(DealWithLogic { field, start, logic, seed }, |it| {
                    finish(it.map(Result::ok))
                });
            }
        }
    }

    pub fn stop(self) {
        self.job.cancel();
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
    let i18n = use_i18n();
    move || {
        match dealer.report.get() {
        Report::Nothing => ().into_any(),
        Report::Waiting => view! {
            <div class="advice stack">
                <LiveRegion>
                    <p>{text!(i18n, minesweeper.dealing)}</p>
                </LiveRegion>
                <progress max="100" value=move || dealer.job.progress.get().to_string() aria-label=text!(i18n, minesweeper.dealing) />
                <Button label=text!(i18n, common.cancel) on_press=on_cancel />
            </div>
        }
        .into_any(),
        Report::GaveUp(field) => {
            view! { <NoBoard cause=text!(i18n, minesweeper.gave_up) level easier=with_fewer_mines(field) /> }.into_any()
        }
        Report::NoneNeeds(logic) => view! {
            <div class="stack">
                <Alert message=text!(i18n, logic.not_found, logic = names::logic(i18n.locale(), Some(logic))) />
                <Link to=Address::of_level(level, Deal::NoGuess) label=text!(i18n, logic.use_any) />
            </div>
        }
        .into_any(),
        Report::Failed(error) => {
            view! { <NoBoard cause=i18n.text(move |locale| error.describe(locale)) level easier=None /> }.into_any()
        }
    }
    }
}

#[component]
fn NoBoard(cause: Signal<String>, level: Level, easier: Option<Field>) -> impl IntoView {
    let i18n = use_i18n();
    let fewer_mines = move |field: Field| {
        let label = text!(i18n, minesweeper.fewer_mines, mines = field.mines());
        view! { <Link to=Address::of_level(Level::Custom(field), Deal::NoGuess) label /> }
    };
    view! {
        <div class="stack">
            <Alert message=cause />
            <div class="row">
                {easier.map(fewer_mines)}
                <Link to=Address::of_level(level, Deal::Opening) label=text!(i18n, minesweeper.use_opening) />
            </div>
        </div>
    }
}

fn with_fewer_mines(field: Field) -> Option<Field> {
    let size = field.size();
    let mines = (field.mines() * 4 / 5).min(size.area() * EASY_PERCENT / 100);
    Field::new(size.width(), size.height(), mines, Deal::NoGuess).ok()
}
