//! The coach's signals: the hint or verdict on show, and the odds.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{CellId, Game, Odds, Position, Status};
use ninesquare_player::assist::Assist;
use ninesquare_player::start;
use ninesquare_worker::explanation::{Explanation, Explanations, Paint, Piece, Tone};
use ninesquare_worker::jobs::{GiveHint, Judge, Solve};

use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};
use crate::text::{Locale, td_string, use_i18n};

/// What the coach has to say.
#[derive(Clone, Default, PartialEq)]
pub enum Remark {
    #[default]
    Silent,
    /// The worker is on a hint. `in_full`: Hint was pressed again meanwhile.
    Thinking {
        in_full: bool,
    },
    /// The first click, which is safe here.
    Begin(CellId),
    /// The game was lost at its first click, though this cell was pointed out.
    Ignored(CellId),
    /// The first press says where to look, and the second gives the answer.
    Hint {
        hint: Explanations,
        in_full: bool,
    },
    Verdict(Explanations),
    Failed(WorkerError),
}

/// The odds of a position; `None` if it is too hard to count.
#[derive(Clone, PartialEq)]
pub struct Solved {
    pub position: Position,
    pub odds: Option<Odds>,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub remark: RwSignal<Remark>,
    /// The remark in words and colours. Its `reason` is what is on show.
    pub explanation: Memo<Option<Explanation>>,
    /// The position whose odds are wanted.
    pub position: Memo<Option<Position>>,
    /// The last odds to arrive. Old ones keep their tint for the moment that new ones take, so that
    /// the board does not flicker.
    pub solved: RwSignal<Option<Solved>>,
    /// Whether the verdict on show is that luck decided the loss.
    pub is_unlucky: RwSignal<bool>,
    job: JobSlot,
    on_help: StoredValue<Option<Callback<Result<Assist, WorkerError>>>>,
}

/// A coach that shows the odds of `position` whenever there is one.
pub fn use_coach(position: Memo<Option<Position>>) -> Coach {
    let (i18n, remark) = (use_i18n(), RwSignal::<Remark>::default());
    let explanation = Memo::new(move |_| match &*remark.read() {
        Remark::Hint { hint, in_full: false } => {
            Some(where_to_look(&hint[i18n.language() as usize]))
        }
        Remark::Hint { hint: all, .. } | Remark::Verdict(all) => {
            Some(all[i18n.language() as usize].clone())
        }
        &Remark::Begin(cell) => Some(point_out(i18n.locale(), cell, false)),
        &Remark::Ignored(cell) => Some(point_out(i18n.locale(), cell, true)),
        Remark::Silent | Remark::Thinking { .. } | Remark::Failed(_) => None,
    });
    let (solved, odds_job) = (RwSignal::new(None), use_job_slot());
    let coach = Coach {
        remark,
        explanation,
        position,
        solved,
        is_unlucky: RwSignal::new(false),
        job: use_job_slot(),
        on_help: StoredValue::new(None),
    };
    Effect::new(move || match position.get() {
        Some(position) => odds_job.start(Solve(position.clone()), move |answer| {
            match &answer {
                Ok(odds) => solved.set(Some(Solved { position, odds: odds.clone().ok() })),
                Err(error) => remark.set(Remark::Failed(*error)),
            }
            if !matches!(answer, Ok(Err(_))) {
                coach.helped(answer.map(|_| Assist::Odds));
            }
        }),
        None => {
            odds_job.cancel();
            solved.set(None);
        }
    });
    coach
}

impl Coach {
    /// Runs `listener` once a hint or the odds are on show, or the odds have failed.
    pub fn on_help(self, listener: impl Fn(Result<Assist, WorkerError>) + Send + Sync + 'static) {
        self.on_help.set_value(Some(Callback::new(listener)));
    }

    fn helped(self, given: Result<Assist, WorkerError>) {
        self.on_help.get_value().inspect(|listener| listener.run(given));
    }

    /// Asks for a hint, or for the rest of the one on show.
    pub fn hint(self, game: &Game) {
        let Some(position) = game.position() else { return };
        let near = game.moves().last().map(|step| step.cell);
        self.hint_for(GiveHint { position, flags: game.flags().collect(), near });
    }

    pub fn hint_for(self, job: GiveHint) {
        if let Remark::Thinking { in_full } | Remark::Hint { in_full, .. } =
            &mut *self.remark.write()
        {
            *in_full = true;
            return;
        }
        self.remark.set(Remark::Thinking { in_full: false });
        self.job.start(job, move |answer| match answer {
            Ok(hint) => {
                let in_full = *self.remark.read() == Remark::Thinking { in_full: true };
                self.remark.set(Remark::Hint { hint, in_full });
                self.helped(Ok(Assist::Hint));
            }
            Err(error) => self.remark.set(Remark::Failed(error)),
        });
    }

    /// Drops whatever was said, or was being worked out, about the board as it was.
    pub fn clear(self) {
        self.job.cancel();
        if *self.remark.read_untracked() != Remark::Silent {
            self.remark.set(Remark::Silent);
            self.is_unlucky.set(false);
        }
    }

    /// Turns to a game as it now stands: for one that is lost, that means its verdict.
    pub fn look_at(self, game: &Game, start: Option<CellId>) {
        self.clear();
        if let Some(start) = start::ignored(game, start) {
            self.remark.set(Remark::Ignored(start));
        } else if game.status() == Status::Lost {
            self.job.start(Judge { replay: encode_game(game) }, move |answer| {
                self.is_unlucky.set(matches!(&answer, Ok(Some(it)) if it.avoidable == Some(false)));
                self.remark.set(match answer {
                    Ok(verdict) => {
                        verdict.map_or(Remark::Silent, |it| Remark::Verdict(it.explanations))
                    }
                    Err(error) => Remark::Failed(error),
                });
            });
        }
    }

    /// The cell that the remark is most about.
    pub fn subject(self) -> Option<CellId> {
        let explanation = self.explanation.read();
        let paints = &explanation.as_ref()?.paints;
        let answer = paints.iter().find(|paint| paint.tone.is_answer());
        answer.or(paints.first()).map(|paint| paint.cell)
    }
}

/// The part of a hint that gives nothing away.
fn where_to_look(hint: &Explanation) -> Explanation {
    let mut shown = Explanation { reason: hint.look.clone(), ..hint.clone() };
    shown.paints.retain(|paint| paint.tone == Tone::Clue);
    shown
}

/// A safe first click. It needs no worker, so that it is there at once.
fn point_out(locale: Locale, cell: CellId, was_ignored: bool) -> Explanation {
    let (title, before, after) = if was_ignored {
        let before = td_string!(locale, coach.could_begin_with);
        (td_string!(locale, records.avoidable), before, td_string!(locale, coach.was_pointed_out))
    } else {
        let before = td_string!(locale, coach.begin_with);
        (td_string!(locale, coach.first_click), before, td_string!(locale, coach.it_is_safe))
    };
    let (tone, label, words) = (Tone::Safe, None, td_string!(locale, coach.green_cell).into());
    let chip = Piece::Chip { words, tone, label, cells: vec![cell] };
    Explanation {
        title: title.into(),
        look: Vec::new(),
        reason: vec![Piece::Words(before.into()), chip, Piece::Words(after.into())],
        paints: vec![Paint { cell, tone, label }],
    }
}
