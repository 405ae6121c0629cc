//! The puzzle that a page has set, and the next one, which is made before it is asked for.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Diagram;
use ninesquare_engine::minesweeper::puzzle::Order;
use ninesquare_player::trainer::PuzzleStatus;
use ninesquare_worker::jobs::{MakePuzzle, Posed, SetPuzzle};

use crate::browser::device::random_seed;
use crate::providers::notices::{Notices, use_notices};
use crate::providers::worker::{JobSlot, use_job_slot};

#[derive(Clone, Copy)]
pub(super) struct Desk {
    /// The puzzle on the board, and how many came before it.
    pub posed: RwSignal<Option<(u32, Posed)>>,
    pub outcome: RwSignal<PuzzleStatus>,
    ready: StoredValue<Option<Posed>>,
    count: StoredValue<u32>,
    job: JobSlot,
    notices: Notices,
}

pub(super) fn use_desk() -> Desk {
    Desk {
        posed: RwSignal::new(None),
        outcome: RwSignal::new(PuzzleStatus::Open),
        ready: StoredValue::new(None),
        count: StoredValue::new(0),
        job: use_job_slot(),
        notices: use_notices(),
    }
}

impl Desk {
    pub fn show(self, posed: Posed) {
        self.notices.clear_error();
        self.outcome.set(PuzzleStatus::Open);
        self.posed.set(Some((self.count.get_value(), posed)));
        *self.count.write_value() += 1;
    }

    /// Whether a puzzle is on the board, and not yet answered.
    pub fn is_open(self) -> bool {
        self.posed.read().is_some() && self.outcome.get() == PuzzleStatus::Open
    }

    /// Shows the puzzle that is ready, or else waits for one. Then it has another made.
    pub fn next(self, order: Order) {
        let go_on = move |posed| {
            self.show(posed);
            self.prepare(order);
        };
        match self.ready.try_update_value(Option::take).flatten() {
            Some(posed) => go_on(posed),
            None => self.job.start(MakePuzzle { order, seed: random_seed() }, move |answer| {
                answer.map_or_else(|error| self.notices.report(error), go_on);
            }),
        }
    }

    /// Has the next puzzle made. If that fails, [`Desk::next`] tries again and says why.
    pub fn prepare(self, order: Order) {
        let job = MakePuzzle { order, seed: random_seed() };
        self.job.start(job, move |answer| self.ready.set_value(answer.ok()));
    }

    /// Shows the puzzle of a position, or says why it is none.
    pub fn set(self, diagram: Diagram) {
        self.posed.set(None);
        self.job.start(SetPuzzle(diagram), move |answer| match answer {
            Ok(Ok(posed)) => self.show(posed),
            Ok(Err(error)) => self.notices.report(error),
            Err(error) => self.notices.report(error),
        });
    }
}
