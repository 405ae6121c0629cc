//! The state of a review: where it stands in the game, whether it is playing, and the coach's findings.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{CellId, Game, Move, Status};
use ninesquare_player::game::save::Save;
use ninesquare_player::game::start;
use ninesquare_player::history::record::Import;
use ninesquare_player::history::record::Record;
use ninesquare_player::review::timeline::{self, Kind, Moment};
use ninesquare_worker::jobs::{Review, Reviewed};

use crate::browser::time::monotonic_ms;
use crate::components::board::{Viewport, use_viewport};
use crate::hooks::advice::Advice;
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::answer::Answer;
use crate::hooks::coach::{Coach, Topic, use_coach};
use crate::hooks::job::use_job;
use crate::text::explanation::explain_hint;

const TICK_MS: u32 = 30;

/// The game under review.
#[derive(Clone)]
pub struct Subject {
    pub save: Save,
    /// Its record, if it is from the history or from a file.
    pub record: Option<Record>,
    /// Whether it is from a file that was only opened.
    pub is_unsaved: bool,
}

impl Subject {
    /// The pointer's path as text: from its file, or as this device recorded it.
    pub async fn path(self) -> Option<String> {
        match self.import() {
            Some(import) => Some(import.pointer.clone()),
            None => ninesquare_database::path(&encode_game(&self.save.game)).await,
        }
    }

    pub fn import(&self) -> Option<&Import> {
        self.record.as_ref()?.import.as_deref()
    }

    pub fn can_be_judged(&self) -> bool {
        !self.save.mines_moved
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
    pub move_count: Memo<usize>,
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
    pub reviewed: Answer<Reviewed>,
    ticker: Alarm,
}

pub fn use_playback() -> Playback {
    expect_context()
}

/// A review that begins with `made` moves on the board, or all.
pub fn provide_playback(subject: Subject, move_count: usize) -> Playback {
    let (game, shows_odds) = (RwSignal::new(subject.save.game.rewound(0)), RwSignal::new(false));
    let has_start = subject.save.start.is_some();
    let position = Memo::new(move |_| {
        // A first click that was promised to be safe has no risk, whatever the odds say.
        let is_at_risk =
            |status| status == Status::Playing || (status == Status::Ready && !has_start);
        (shows_odds.get() && is_at_risk(game.read().status())).then(|| game.read().position())?
    });
    let (size, rules) = (subject.save.game.size(), subject.save.source.rules());
    let job = Review {
        replay: encode_game(&subject.save.game),
        rules,
        start: start::promise(subject.save.start),
        can_be_judged: subject.can_be_judged(),
    };
    let playback = Playback {
        viewport: use_viewport(size),
        subject: StoredValue::new(subject),
        move_count: Memo::new(move |_| game.read().moves().len()),
        game,
        coach: use_coach(size, rules, position),
        shows_odds,
        layer: RwSignal::new(None),
        moment: RwSignal::new(None),
        now_ms: RwSignal::new(0),
        is_playing: RwSignal::new(false),
        speed: RwSignal::new(1.0),
        reviewed: use_job(move || Some(job.clone())),
        ticker: use_alarm(),
    };
    provide_context(playback);
    playback.seek(move_count);
    playback
}

impl Playback {
    /// Reads the coach's findings, once they are there.
    pub fn found<T>(self, read: impl FnOnce(&Reviewed) -> Option<T>) -> Option<T> {
        read(&*self.reviewed.get()?)
    }

    pub fn total(self) -> usize {
        self.subject.read_value().save.game.moves().len()
    }

    /// The clock once this many moves were made.
    pub fn time_at(self, move_count: usize) -> u32 {
        timeline::time_at(self.subject.read_value().save.game.moves(), move_count)
    }

    pub fn move_count_at(self, ms: u32) -> usize {
        timeline::move_count_at(self.subject.read_value().save.game.moves(), ms)
    }

    /// The move that is ringed and told of, with its place: the last, or at a key moment the next.
    pub fn step_on_show(self) -> Option<(usize, Move)> {
        let index =
            self.moment.get().map(|it| it.index).or(self.move_count.get().checked_sub(1))?;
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
            Some(start) => self.coach.point_out(start),
            None => self.coach.hint(&game),
        }
    }

    /// Stops where there are cells to ask about: at the end, that is before the last move.
    pub fn stop_in_play(self) {
        self.stop();
        if self.game.read_untracked().status().is_over() {
            self.seek(self.total().saturating_sub(1));
        }
    }

    pub fn ask_about(self, cell: CellId) {
        self.stop();
        match self.subject.read_value().save.start == Some(cell) {
            true => self.coach.point_out(cell),
            false => self.coach.ask_about(&self.game.read(), cell),
        }
    }

    pub fn switch_odds(self) {
        self.stop();
        self.shows_odds.update(|it| *it = !*it);
    }

    /// Stops after this many moves.
    pub fn seek(self, move_count: usize) {
        let move_count = move_count.min(self.total());
        self.stop();
        self.leave_moment();
        self.now_ms.set(self.time_at(move_count));
        self.show(move_count);
    }

    /// Stops just before a move. After a pause, the coach shows what there was to see.
    pub fn visit(self, moment: Moment) {
        self.seek(moment.index);
        self.moment.set(Some(moment));
        self.step_on_show().inspect(|(_, step)| self.viewport.reveal_soon(step.cell));
        self.coach.speak_of(Topic::Nothing);
        let sight =
            self.found(|it| it.sights.iter().find(|sight| sight.0 == moment.index).cloned());
        if let (Kind::Pause(_), Some((_, hint))) = (moment.kind, sight) {
            let size = self.viewport.size;
            self.coach
                .speak_of(Topic::Told(Advice::new(move |it| Some(explain_hint(&hint, size, it)))));
        }
    }

    fn leave_moment(self) {
        if self.moment.get_untracked().is_some() {
            self.moment.set(None);
            self.coach.speak_of(Topic::Nothing);
        }
    }

    fn show(self, move_count: usize) {
        if move_count == self.move_count.get_untracked() {
            return;
        }
        let subject = self.subject.read_value();
        let game = subject.save.game.rewound(move_count);
        game.moves().last().inspect(|step| self.viewport.reveal_soon(step.cell));
        if subject.can_be_judged() {
            self.coach.look_at(&game, subject.save.start);
        } else {
            self.coach.speak_of(Topic::Nothing);
        }
        self.game.set(game);
    }

    pub fn stop(self) {
        self.ticker.clear();
        self.is_playing.set(false);
    }

    pub fn play(self) {
        if self.move_count.get() == self.total() {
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
            let move_count = self.move_count_at(ms as u32);
            if move_count == self.total() {
                return self.seek(move_count);
            }
            self.now_ms.set(ms as u32);
            self.show(move_count);
            self.tick(now, ms);
        });
    }
}
