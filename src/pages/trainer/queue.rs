//! The puzzle that a page has set, and the next one, which is made before it is asked for.

use futures_util::future::{FutureExt, LocalBoxFuture, OptionFuture};
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Diagram;
use ninesquare_engine::minesweeper::puzzle::{Lesson, Order};
use ninesquare_player::trainer::PuzzleStatus;
use ninesquare_worker::jobs::{Introduce, MakePuzzle, Posed, SetPuzzle};

use crate::browser::device::random_seed;
use crate::failure::Failure;
use crate::hooks::task::{Task, use_task};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::worker::{Workers, use_workers};

#[derive(Clone, Copy)]
pub(super) struct PuzzleQueue {
    /// The puzzle on the board, and how many came before it.
    pub posed: RwSignal<Option<(u32, Posed)>>,
    pub outcome: RwSignal<PuzzleStatus>,
    /// Getting the puzzle that the player waits for.
    pub task: Task,
    upcoming: StoredValue<Option<LocalBoxFuture<'static, Result<Posed, Failure>>>, LocalStorage>,
    count: StoredValue<u32>,
    workers: Workers,
    notices: Notices,
}

pub(super) fn use_puzzle_queue() -> PuzzleQueue {
    let upcoming = StoredValue::new_local(None);
    // Its job is cancelled here, where the worker's queue can still be reached.
    on_cleanup(move || drop(upcoming.write_value().take()));
    PuzzleQueue {
        posed: RwSignal::new(None),
        outcome: RwSignal::new(PuzzleStatus::Open),
        task: use_task(),
        upcoming,
        count: StoredValue::new(0),
        workers: use_workers(),
        notices: use_notices(),
    }
}

impl PuzzleQueue {
    fn show(self, posed: Posed) {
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
        self.task.run(async move || {
            let upcoming = self.upcoming.write_value().take();
            self.show(match OptionFuture::from(upcoming).await {
                Some(Ok(posed)) => posed,
                _ => self.make(order).await?,
            });
            self.prepare(order);
            Ok(())
        });
    }

    /// Has the next puzzle made. If that fails, [`PuzzleQueue::next`] tries again and says why.
    pub fn prepare(self, order: Order) {
        self.upcoming.set_value(Some(self.make(order)));
    }

    fn make(self, order: Order) -> LocalBoxFuture<'static, Result<Posed, Failure>> {
        self.workers.run(&MakePuzzle { order, seed: random_seed() }).boxed_local()
    }

    /// Shows a lesson's example.
    pub fn introduce(self, lesson: Lesson) {
        self.task.run(async move || {
            self.show(self.workers.run(&Introduce(lesson)).await?);
            self.prepare(Order::Lesson(lesson));
            Ok(())
        });
    }

    /// Shows the puzzle of a position, or says why it is none.
    pub fn set(self, diagram: Diagram) {
        self.posed.set(None);
        self.task.run(async move || {
            match self.workers.run(&SetPuzzle(diagram.clone())).await? {
                Ok(posed) => self.show(posed),
                Err(error) => self.notices.report(error),
            }
            Ok(())
        });
    }
}
