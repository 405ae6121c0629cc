//! The state of a review: where it stands in the game, whether it is playing, and the coach's findings.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{Game, Move, Status};
use ninesquare_player::record::Import;
use ninesquare_player::record::Record;
use ninesquare_player::save::Save;
use ninesquare_player::start;
use ninesquare_player::timeline::{self, Kind, Moment};
use ninesquare_worker::jobs::{Review, Reviewed};

use crate::browser::time::monotonic_ms;
use crate::components::board::{Viewport, use_viewport};
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::coach::{Coach, Remark, use_coach};
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};

const TICK_MS: u32 = 30;
/// How long after the worker has failed the grades are asked for again.
const RETRY_MS: u32 = 5_000;

/// The game under review.
#[derive(Clone)]
pub struct Subject {
    pub save: Save,
    /// Its record, if it is from the history or from a file.
    pub record: Option<Record>,
    /// Whether it is from a file that was only opened.
    pub is_loose: bool,
}

impl Subject {
    pub fn import(&self) -> Option<&Import> {
        self.record.as_ref()?.import.as_deref()
    }
}

/// What is drawn over the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Time,
    Waste,
}

#[derive(Clone, Copy)]
pub struct Playback {
    pub subject: StoredValue<Subject>,
    /// How many of its moves are on the board.
    pub made: Memo<usize>,
    /// The game as it stands on the board.
    pub game: RwSignal<Game>,
    pub viewport: Viewport,
    pub coach: Coach,
    pub shows_odds: RwSignal<bool>,
    pub layer: RwSignal<Option<Layer>>,
    /// The key moment that the board stands at, if the player went there as such.
    pub moment: RwSignal<Option<Moment>>,
    /// The game's clock, which runs on between moves.
    pub now_ms: RwSignal<u32>,
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<f64>,
    /// `None` while the worker is on it.
    pub reviewed: RwSignal<Option<Result<Reviewed, WorkerError>>>,
    ticker: Alarm,
}

pub fn use_playback() -> Playback {
    expect_context()
}

/// A review that begins with `made` moves on the board, or all.
pub fn provide_playback(subject: Subject, made: usize) -> Playback {
    let (game, shows_odds) = (RwSignal::new(subject.save.game.rewound(0)), RwSignal::new(false));
    let has_start = subject.save.start.is_some();
    let position = Memo::new(move |_| {
        // A first click that was promised to be safe has no risk, whatever the odds say.
        let is_at_risk =
            |status| status == Status::Playing || (status == Status::Ready && !has_start);
        (shows_odds.get() && is_at_risk(game.read().status())).then(|| game.read().position())?
    });
    let playback = Playback {
        viewport: use_viewport(subject.save.game.size()),
        subject: StoredValue::new(subject),
        made: Memo::new(move |_| game.read().moves().len()),
        game,
        coach: use_coach(position),
        shows_odds,
        layer: RwSignal::new(None),
        moment: RwSignal::new(None),
        now_ms: RwSignal::new(0),
        is_playing: RwSignal::new(false),
        speed: RwSignal::new(1.0),
        reviewed: RwSignal::new(None),
        ticker: use_alarm(),
    };
    provide_context(playback);
    playback.coach.on_help(move |given| _ = given.inspect_err(|_| shows_odds.set(false)));
    playback.grade(use_job_slot(), use_alarm());
    playback.seek(made);
    playback
}

impl Playback {
    fn grade(self, job: JobSlot, retry: Alarm) {
        let Save { game, start, .. } = &self.subject.read_value().save;
        job.start(
            Review { replay: encode_game(game), start: start::promise(*start) },
            move |answer| {
                if answer.is_err() {
                    retry.set(RETRY_MS, move || self.grade(job, retry));
                }
                self.reviewed.set(Some(answer.map(Result::unwrap_or_default)));
            },
        );
    }

    /// Reads the coach's findings, once they are there.
    pub fn found<T>(self, read: impl FnOnce(&Reviewed) -> Option<T>) -> Option<T> {
        read(self.reviewed.read().as_ref()?.as_ref().ok()?)
    }

    pub fn total(self) -> usize {
        self.subject.read_value().save.game.moves().len()
    }

    /// The clock once this many moves were made.
    pub fn time_at(self, made: usize) -> u32 {
        timeline::time_at(self.subject.read_value().save.game.moves(), made)
    }

    pub fn made_by(self, ms: u32) -> usize {
        timeline::made_by(self.subject.read_value().save.game.moves(), ms)
    }

    /// The move that is ringed and told of, with its place: the last, or at a key moment the next.
    pub fn step_on_show(self) -> Option<(usize, Move)> {
        let index = self.moment.get().map(|it| it.index).or(self.made.get().checked_sub(1))?;
        Some((index, *self.subject.read_value().save.game.moves().get(index)?))
    }

    /// Whether the game could go on from the position on show.
    pub fn is_playable(self) -> bool {
        self.game.with(|game| !game.status().is_over() && game.layout().is_some())
    }

    pub fn hint(self) {
        self.stop();
        let game = self.game.read();
        match self.subject.read_value().save.start.filter(|&start| game.face(start).can_open()) {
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
        self.leave_moment();
        self.now_ms.set(self.time_at(made));
        self.show(made);
    }

    /// Stops just before a move. After a pause, the coach shows what there was to see.
    pub fn visit(self, moment: Moment) {
        self.seek(moment.index);
        self.moment.set(Some(moment));
        self.step_on_show().inspect(|(_, step)| self.viewport.reveal_soon(step.cell));
        self.coach.clear();
        let sight =
            self.found(|it| it.sights.iter().find(|sight| sight.0 == moment.index).cloned());
        if let (Kind::Pause(_), Some((_, explanations))) = (moment.kind, sight) {
            self.coach.remark.set(Remark::Hint { hint: explanations, in_full: true });
        }
    }

    fn leave_moment(self) {
        if self.moment.get_untracked().is_some() {
            self.moment.set(None);
            self.coach.clear();
        }
    }

    fn show(self, made: usize) {
        if made == self.made.get_untracked() {
            return;
        }
        let save = &self.subject.read_value().save;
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
        self.leave_moment();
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
