//! The state of a review: where it stands in the game, whether it is playing, and the grades.

use leptos::prelude::*;

use crate::app::browser::{events::Keeper, jobs, time};
use crate::app::coach::Coach;
use crate::app::components::board::Viewer;
use crate::app::session::Session;
use crate::app::timeline::{self, Moment};
use crate::engine::minesweeper::{Game, Graded};
use crate::worker::messages::{Played, Reply, Request};

/// The speeds, as names and as factors.
pub const SPEEDS: [(&str, f64); 4] = [("½×", 0.5), ("1×", 1.0), ("2×", 2.0), ("4×", 4.0)];
const TICK_MS: u32 = 30;

#[derive(Clone)]
pub enum Grades {
    Pending,
    Failed,
    Known(Vec<Graded>),
}

#[derive(Clone, Copy)]
pub struct Replay {
    /// The whole game.
    pub game: StoredValue<Game>,
    /// The game as it stands on the board.
    pub session: RwSignal<Session>,
    pub viewer: Viewer,
    pub coach: Coach,
    /// The game's clock, which runs on between moves.
    pub now_ms: RwSignal<u32>,
    pub playing: RwSignal<bool>,
    /// A place in [`SPEEDS`].
    pub speed: RwSignal<usize>,
    pub grades: RwSignal<Grades>,
    ticker: Keeper,
}

impl Replay {
    pub fn new(game: Game, safe_start: bool, at_end: bool) -> Replay {
        let grades = RwSignal::new(Grades::Known(Vec::new()));
        if let Some(played) = Played::of(&game) {
            grades.set(Grades::Pending);
            Keeper::new().keep(jobs::ask(&Request::Review { played, safe_start }, move |reply| {
                grades.set(match reply {
                    Some(Reply::Reviewed(all)) => Grades::Known(all),
                    _ => Grades::Failed,
                });
            }));
        }
        let session = RwSignal::new(Session::showing(game.rewound(0)));
        let replay = Replay {
            viewer: Viewer::new(game.size()),
            game: StoredValue::new(game),
            session,
            coach: Coach::new(session),
            now_ms: RwSignal::new(0),
            playing: RwSignal::new(false),
            speed: RwSignal::new(1),
            grades,
            ticker: Keeper::new(),
        };
        if at_end {
            replay.seek(replay.total());
        }
        replay
    }

    /// How many moves are on the board.
    pub fn made(self) -> usize {
        self.session.read().game().moves().len()
    }

    pub fn total(self) -> usize {
        self.game.read_value().moves().len()
    }

    pub fn moments(self) -> Vec<Moment> {
        let grades = self.grades.read();
        let known = if let Grades::Known(all) = &*grades { &all[..] } else { &[] };
        timeline::moments(&self.game.read_value(), known)
    }

    /// Stops after this many moves.
    pub fn seek(self, made: usize) {
        let made = made.min(self.total());
        self.stop();
        self.now_ms.set(timeline::time_at(self.game.read_value().moves(), made));
        self.show(made);
    }

    fn show(self, made: usize) {
        if made == self.made() {
            return;
        }
        let game = self.game.read_value().rewound(made);
        let latest = game.moves().last().map(|step| step.cell);
        self.session.set(Session::showing(game));
        self.viewer.latest.set(latest);
        latest.into_iter().for_each(|cell| self.viewer.reveal_soon(cell));
        self.coach.board_changed();
        self.coach.judge();
    }

    pub fn stop(self) {
        self.ticker.clear();
        self.playing.set(false);
    }

    pub fn play(self) {
        if self.made() == self.total() {
            self.seek(0);
        }
        self.playing.set(true);
        self.tick(time::now(), self.now_ms.get().into());
    }

    fn tick(self, since: f64, from_ms: f64) {
        self.ticker.after(TICK_MS, move || {
            let now = time::now();
            let ms = from_ms + (now - since) * SPEEDS[self.speed.get()].1;
            let made = timeline::made_by(self.game.read_value().moves(), ms as u32);
            if made == self.total() {
                return self.seek(made);
            }
            self.now_ms.set(ms as u32);
            self.show(made);
            self.tick(now, ms);
        });
    }
}
