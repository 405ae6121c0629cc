//! The coach's signals: the hint or verdict on show, and the odds.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{
    CellId, Diagram, Game, Odds, Position, Rules, Size, SolveError, Status,
};
use ninesquare_player::game::start;
use ninesquare_worker::jobs::{GiveHint, Judge, Solve};

use super::advice::{Advice, Question, ask_coach};
use super::answer::{Answer, use_answer};
use super::job::use_job;
use crate::providers::worker::use_workers;
use crate::text::explanation::{Explanation, Tone};
use crate::text::use_i18n;

/// What the coach is to speak of.
#[derive(Clone, Default)]
pub enum Topic {
    #[default]
    Nothing,
    Asked(Question),
    /// Something that is known already.
    Told(Advice),
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub rules: Rules,
    size: Size,
    pub topic: RwSignal<Topic>,
    pub advice: Answer<Advice>,
    /// Whether a hint says only where to look. The second press gives the answer.
    pub holds_back: RwSignal<bool>,
    /// Whether a cell that could be either is shown in its second layout.
    pub is_flipped: RwSignal<bool>,
    /// What it says, in words and colours. Its `reason` is what is on show.
    pub explanation: Memo<Option<Explanation>>,
    /// An error if the position is too hard to count.
    pub odds: Answer<Result<Odds, SolveError>>,
}

/// A coach for a board of `size`, that shows the odds of `position` whenever there is one.
pub fn use_coach(size: Size, rules: Rules, position: Memo<Option<Position>>) -> Coach {
    let (i18n, workers) = (use_i18n(), use_workers());
    let (topic, holds_back) = (RwSignal::<Topic>::default(), RwSignal::new(false));
    let is_flipped = RwSignal::new(false);
    let advice = use_answer(
        move || if let Topic::Asked(question) = topic.get() { Some(question) } else { None },
        async move |question, _| ask_coach(workers, question).await,
    );
    let explanation = Memo::new(move |_| {
        let whole = match &*topic.read() {
            Topic::Nothing => return None,
            Topic::Asked(_) => (advice.get()?.explain)(i18n.locale())?,
            Topic::Told(advice) => (advice.explain)(i18n.locale())?,
        };
        let whole = if is_flipped.get() { whole.flipped() } else { whole };
        Some(if holds_back.get() { where_to_look(whole) } else { whole })
    });
    Coach {
        rules,
        size,
        topic,
        advice,
        holds_back,
        is_flipped,
        explanation,
        odds: use_job(move || position.get().map(|position| Solve(position, rules))),
    }
}

impl Coach {
    /// Whether a hint has been asked for on the board as it stands.
    pub fn is_hinting(self) -> bool {
        matches!(*self.topic.read(), Topic::Asked(Question::Hint(_)))
    }

    /// Whether it has been asked for a hint, or about a cell.
    pub fn is_helping(self) -> bool {
        matches!(*self.topic.read(), Topic::Asked(Question::Hint(_) | Question::Cell(..)))
    }

    /// Whether that help is on show, which is when it counts.
    pub fn has_helped(self) -> bool {
        self.is_helping() && self.advice.get().is_some()
    }

    /// Asks why a covered cell is safe, a mine, or either.
    pub fn ask_about(self, game: &Game, cell: CellId) {
        if let Some(diagram) = Diagram::of(game) {
            self.speak_of(Topic::Asked(Question::Cell(diagram, cell, self.rules)));
        }
    }

    /// Asks for a hint, or for the rest of the one on show.
    pub fn hint(self, game: &Game) {
        let Some(position) = game.position() else { return };
        if !self.is_hinting() {
            let (flags, near) = (game.flags().collect(), game.moves().last().map(|step| step.cell));
            self.speak_of(Topic::Asked(Question::Hint(GiveHint {
                position,
                flags,
                near,
                rules: self.rules,
            })));
            self.holds_back.set(true);
        } else if self.advice.work.failure.get().is_some() {
            self.advice.work.retry.run(());
        } else {
            self.holds_back.set(false);
        }
    }

    /// Points out a first click that is safe.
    pub fn point_out(self, cell: CellId) {
        self.speak_of(Topic::Asked(Question::Start { cell, size: self.size, was_ignored: false }));
    }

    pub fn speak_of(self, topic: Topic) {
        if !matches!((&topic, &*self.topic.read_untracked()), (Topic::Nothing, Topic::Nothing)) {
            self.topic.set(topic);
            self.is_flipped.set(false);
            self.holds_back.set(false);
        }
    }

    /// Turns to a game as it now stands: for one that is lost, that means its verdict.
    pub fn look_at(self, game: &Game, start: Option<CellId>) {
        self.speak_of(match start::ignored(game, start) {
            Some(cell) => {
                Topic::Asked(Question::Start { cell, size: game.size(), was_ignored: true })
            }
            None if game.status() != Status::Lost => Topic::Nothing,
            None => Topic::Asked(Question::Verdict(
                Judge { replay: encode_game(game), rules: self.rules },
                game.size(),
            )),
        });
    }
}

/// The part of a hint that gives nothing away.
fn where_to_look(mut hint: Explanation) -> Explanation {
    hint.reason.clone_from(&hint.look);
    hint.paints.retain(|paint| paint.tone == Tone::Clue);
    hint
}
