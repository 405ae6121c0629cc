//! The state of a review: where it stands in the game, whether it is playing, and the grades.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{Game, Graded, Status};
use ninesquare_player::save::Save;
use ninesquare_player::start;
use ninesquare_player::timeline::{self, Moment};
use ninesquare_worker::jobs::Review;

use crate::browser::time::monotonic_ms;
use crate::components::board::{Viewport, use_viewport};
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::coach::{Coach, Remark, use_coach};
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};

const TICK_MS: u32 = 30;
/// How long after the worker has failed the grades are asked for again.
const RETRY_MS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct Replay {
    /// The whole game.
    pub save: StoredValue<Save>,
    /// How many of its moves are on the board.
    pub made: Memo<usize>,
    /// The game as it stands on the board.
    pub game: RwSignal<Game>,
    pub viewport: Viewport,
    pub coach: Coach,
    pub shows_odds: RwSignal<bool>,
    /// The game's clock, which runs on between moves.
    pub now_ms: RwSignal<u32>,
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<f64>,
    /// `None` while the worker is on them.
    pub grades: RwSignal<Option<Result<Vec<Graded>, WorkerError>>>,
    ticker: Alarm,
}

pub fn use_replay() -> Replay {
    expect_context()
}

pub fn provide_replay(save: Save, at_end: bool) -> Replay {
    let (game, shows_odds) = (RwSignal::new(save.game.rewound(0)), RwSignal::new(false));
    let position = Memo::new(move |_| {
        (shows_odds.get() && !game.read().status().is_over()).then(|| game.read().position())?
    });
    let replay = Replay {
        viewport: use_viewport(save.game.size()),
        save: StoredValue::new(save),
        made: Memo::new(move |_| game.read().moves().len()),
        game,
        coach: use_coach(position),
        shows_odds,
        now_ms: RwSignal::new(0),
        is_playing: RwSignal::new(false),
        speed: RwSignal::new(1.0),
        grades: RwSignal::new(None),
        ticker: use_alarm(),
    };
    provide_context(replay);
    replay.coach.on_help(move |given| _ = given.inspect_err(|_| shows_odds.set(false)));
    replay.grade(use_job_slot(), use_alarm());
    if at_end {
        replay.seek(replay.total());
    }
    replay
}

impl Replay {
    fn grade(self, job: JobSlot, retry: Alarm) {
        let Save { game, start, .. } = &*self.save.read_value();
        let review =
            Review { replay: encode_game(game), safe_start: start::began_safely(game, *start) };
        job.start(review, move |answer| {
            if answer.is_err() {
                retry.set(RETRY_MS, move || self.grade(job, retry));
            }
            self.grades.set(Some(answer.map(Result::unwrap_or_default)));
        });
    }

    pub fn total(self) -> usize {
        self.save.read_value().game.moves().len()
    }

    /// The clock once this many moves were made.
    pub fn time_at(self, made: usize) -> u32 {
        timeline::time_at(self.save.read_value().game.moves(), made)
    }

    pub fn made_by(self, ms: u32) -> usize {
        timeline::made_by(self.save.read_value().game.moves(), ms)
    }

    pub fn moments(self) -> Vec<Moment> {
        let grades = self.grades.read();
        let known = if let Some(Ok(all)) = &*grades { &all[..] } else { &[] };
        timeline::moments(&self.save.read_value().game, known)
    }

    /// Whether the game could go on from the position on show.
    pub fn is_playable(self) -> bool {
        self.game.with(|game| !game.status().is_over() && game.layout().is_some())
    }

    pub fn hint(self) {
        self.stop();
        let game = self.game.read();
        match self.save.read_value().start.filter(|_| game.status() == Status::Ready) {
            Some(start) => self.coach.remark.set(Remark::Begin(start)),
            None => self.coach.hint(&game),
        }
    }

    pub fn switch_odds(self) {
        self.stop();
        self.shows_odds.update(|it| *it = !*it);
    }

    /// Stops after this many moves.
    pub fn seek(self, made: usize) {
        let made = made.min(self.total());
        self.stop();
        self.now_ms.set(self.time_at(made));
        self.show(made);
    }

    fn show(self, made: usize) {
        if made == self.made.get_untracked() {
            return;
        }
        let save = self.save.read_value();
        let game = save.game.rewound(made);
        game.moves().last().inspect(|step| self.viewport.reveal_soon(step.cell));
        self.coach.look_at(&game, save.start);
        self.game.set(game);
    }

    pub fn stop(self) {
        self.ticker.clear();
        self.is_playing.set(false);
    }

    pub fn play(self) {
        if self.made.get() == self.total() {
            self.seek(0);
        }
        self.is_playing.set(true);
        self.tick(monotonic_ms(), self.now_ms.get().into());
    }

    fn tick(self, since: f64, from_ms: f64) {
        self.ticker.set(TICK_MS, move || {
            let now = monotonic_ms();
            let ms = from_ms + (now - since) * self.speed.get();
            let made = self.made_by(ms as u32);
            if made == self.total() {
                return self.seek(made);
            }
            self.now_ms.set(ms as u32);
            self.show(made);
            self.tick(now, ms);
        });
    }
}
