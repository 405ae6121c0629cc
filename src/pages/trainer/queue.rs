//! The puzzle that a page has set, and the next one, which is made before it is asked for.

use futures_util::future::{FutureExt, LocalBoxFuture, OptionFuture};
use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::{Order, PuzzleError};
use ninesquare_player::address::place::{PuzzlePlace, PuzzleSource};
use ninesquare_player::trainer::PuzzleStatus;
use ninesquare_worker::jobs::{Introduce, MakePuzzle, Posed, SetPuzzle};

use crate::browser::device::random_seed;
use crate::browser::time::steady_ms;
use crate::failure::Failure;
use crate::hooks::place::use_place;
use crate::hooks::task::{Task, use_task};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::worker::{Workers, use_workers};

type Making = LocalBoxFuture<'static, Result<(PuzzleSource, Posed), Failure>>;

#[derive(Clone, Copy)]
pub(super) struct PuzzleQueue {
    pub place: RwSignal<PuzzlePlace>,
    /// The puzzle on the board, and how many came before it.
    pub posed: RwSignal<Option<(u32, Posed)>>,
    pub outcome: RwSignal<PuzzleStatus>,
    /// Getting the puzzle that the player waits for.
    pub task: Task,
    upcoming: StoredValue<Option<Making>, LocalStorage>,
    count: StoredValue<u32>,
    workers: Workers,
    notices: Notices,
}

/// It shows the puzzle that this page last showed. Where there is none, `begin` runs.
pub(super) fn use_puzzle_queue(begin: impl FnOnce(PuzzleQueue)) -> PuzzleQueue {
    let upcoming = StoredValue::new_local(None);
    // Its job is cancelled here, where the worker's queue can still be reached.
    on_cleanup(move || drop(upcoming.write_value().take()));
    let queue = PuzzleQueue {
        place: use_place(PuzzlePlace::default),
        posed: RwSignal::new(None),
        outcome: RwSignal::new(PuzzleStatus::Open),
        task: use_task(),
        upcoming,
        count: StoredValue::new(0),
        workers: use_workers(),
        notices: use_notices(),
    };
    match queue.place.get_untracked().puzzle {
        Some(source) => queue.set(source),
        None => begin(queue),
    }
    queue
}

impl PuzzleQueue {
    fn show(self, source: PuzzleSource, posed: Posed) {
        self.notices.clear_error();
        self.place.write().show(source, steady_ms());
        self.outcome.set(PuzzleStatus::Open);
        self.posed.set(Some((self.count.get_value(), posed)));
        *self.count.write_value() += 1;
    }

    /// Takes the puzzle off the board.
    pub fn clear(self) {
        self.task.cancel();
        self.posed.set(None);
        self.outcome.set(PuzzleStatus::Open);
        self.place.write().puzzle = None;
    }

    /// Whether a puzzle is on the board, and not yet answered.
    pub fn is_open(self) -> bool {
        self.posed.read().is_some() && self.outcome.get() == PuzzleStatus::Open
    }

    /// Shows the puzzle that is ready, or else waits for one. Then it has another made.
    pub fn next(self, order: Order) {
        self.task.run(async move || {
            let upcoming = self.upcoming.write_value().take();
            let (source, posed) = match OptionFuture::from(upcoming).await {
                Some(Ok(made)) => made,
                _ => self.make(order, random_seed()).await?,
            };
            self.show(source, posed);
            self.prepare(order);
            Ok(())
        });
    }

    /// Has the next puzzle made. If that fails, [`PuzzleQueue::next`] tries again and says why.
    pub fn prepare(self, order: Order) {
        self.upcoming.set_value(Some(self.make(order, random_seed())));
    }

    fn make(self, order: Order, seed: u64) -> Making {
        let posed = self.workers.run(&MakePuzzle { order, seed });
        async move { Ok((PuzzleSource::Made(order, seed), posed.await?)) }.boxed_local()
    }

    /// Shows one certain puzzle, or says why its position is none.
    pub fn set(self, source: PuzzleSource) {
        self.posed.set(None);
        self.task.run(async move || {
            match self.pose(source.clone()).await? {
                Ok(posed) => self.show(source.clone(), posed),
                Err(error) => self.notices.report(error),
            }
            if let PuzzleSource::Example(lesson) = source {
                self.prepare(Order::Lesson(lesson));
            }
            Ok(())
        });
    }

    async fn pose(self, source: PuzzleSource) -> Result<Result<Posed, PuzzleError>, Failure> {
        Ok(match source {
            PuzzleSource::Made(order, seed) => Ok(self.make(order, seed).await?.1),
            PuzzleSource::Example(lesson) => Ok(self.workers.run(&Introduce(lesson)).await?),
            PuzzleSource::Position(diagram) => self.workers.run(&SetPuzzle(diagram, None)).await?,
            PuzzleSource::Drill(diagram, focus) => {
                self.workers.run(&SetPuzzle(diagram, Some(focus))).await?
            }
        })
    }
}
