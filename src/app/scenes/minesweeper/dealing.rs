//! Laying the mines at the first click: at once, or for a no-guess board in the worker.

use leptos::prelude::*;

use super::play::Play;
use crate::app::browser::{events::Keeper, jobs, random_seed, rng};
use crate::app::components::coaching::alert;
use crate::app::components::controls::{Button, Link, group, paragraph, status, views};
use crate::app::live::{dynamic, nothing, words};
use crate::app::routes::Route;
use crate::app::session::Phase;
use crate::app::store::Source;
use crate::app::tag::tag;
use crate::app::text::{Text, common, mines as t};
use crate::engine::minesweeper::{Action, CellId, Deal, Field, Layout, Level};
use crate::worker::messages::{Reply, Request};

/// A wait shorter than this shows nothing.
const PATIENCE_MS: u32 = 150;
/// A share of mines at which the dealer has room to spare.
const EASY_PERCENT: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Report {
    Nothing,
    Waiting,
    Failed(Text, Field),
}

#[derive(Clone, Copy)]
pub struct Dealing {
    report: RwSignal<Report>,
    percent: RwSignal<u8>,
    job: Keeper,
    patience: Keeper,
}

impl Dealing {
    pub fn new() -> Dealing {
        let (report, percent) = (RwSignal::new(Report::Nothing), RwSignal::new(0));
        Dealing { report, percent, job: Keeper::new(), patience: Keeper::new() }
    }

    pub fn stop(self) {
        self.job.clear();
        self.patience.clear();
        if self.report.get() != Report::Nothing {
            self.report.set(Report::Nothing);
        }
    }
}

impl Play {
    pub(super) fn deal(self, start: CellId) {
        let Source::Dealt { level, deal } = self.session.read().save.source else { return };
        let field = level.field(deal, start, &mut rng());
        if deal != Deal::NoGuess {
            return self.lay(
                field.scatter(deal, start, &mut rng()).ok_or(t::GAVE_UP),
                field,
                start,
            );
        }
        let Dealing { report, percent, job, patience } = self.dealing;
        self.dealing.stop();
        self.session.write().phase = Phase::Dealing;
        percent.set(0);
        patience.after(PATIENCE_MS, move || report.set(Report::Waiting));
        job.keep(jobs::ask(&Request::Deal { field, start, seed: random_seed() }, move |reply| {
            match reply {
                Some(Reply::Progress(spent)) => percent.set(spent),
                Some(Reply::Dealt(dealt)) => self.lay(dealt.or(Err(t::GAVE_UP)), field, start),
                _ => self.lay(Err(t::NO_WORKER), field, start),
            }
        }));
    }

    fn lay(self, dealt: Result<Layout, Text>, field: Field, start: CellId) {
        self.cancel_deal();
        match dealt {
            Ok(layout) => {
                self.session.update(|session| {
                    session.save.game.lay(layout);
                    session.start = Some(start);
                });
                self.apply(Action::Open, start);
                // A board that arrives in a hidden tab must not start its clock there.
                self.pause(document().hidden());
            }
            Err(cause) => self.dealing.report.set(Report::Failed(cause, field)),
        }
    }

    fn cancel_deal(self) {
        self.dealing.stop();
        self.session.write().phase = Phase::Live;
    }
}

/// The progress of a slow deal, or why there is no board and what to do instead.
pub fn progress(play: Play) -> AnyView {
    dynamic(move || match play.dealing.report.get() {
        Report::Nothing => nothing(),
        Report::Waiting => {
            let percent = words(move || play.dealing.percent.get().to_string());
            let cancel = move || {
                play.cancel_deal();
                play.viewer.keep_focus();
            };
            group(
                "advice stack",
                views![
                    status("", vec![paragraph("", t::DEALING)]),
                    tag("progress", "")
                        .set("max", "100")
                        .live("value", percent)
                        .live("aria-label", t::DEALING),
                    view! { <Button label=common::CANCEL press=cancel /> },
                ],
            )
        }
        Report::Failed(cause, field) => {
            let Source::Dealt { level, deal } = play.session.read_untracked().save.source else {
                return nothing();
            };
            let size = field.size();
            let mines = (field.mines() * 4 / 5).min(size.area() * EASY_PERCENT / 100);
            let fewer = Field::new(size.width(), size.height(), mines, deal).ok();
            let fewer = fewer.filter(|_| cause == t::GAVE_UP).map(|field| {
                let to = Route::Dealt { level: Level::Custom(field), deal: Some(deal) };
                view! { <Link to label=move || t::FEWER_MINES.with(&[&mines]) /> }
            });
            let to = Route::Dealt { level, deal: Some(Deal::Opening) };
            let ways = group(
                "row",
                views![
                    fewer.map_or_else(nothing, IntoAny::into_any),
                    view! { <Link to label=t::USE_OPENING /> }
                ],
            );
            group("stack", vec![alert(cause.into()), ways])
        }
    })
}
