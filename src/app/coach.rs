//! The coach's signals: the hint or verdict on show, and the probabilities.

use leptos::prelude::*;

use super::browser::{events::Keeper, jobs};
use super::live::Live;
use super::session::Session;
use super::state::app;
use super::store::Source;
use super::text::{Paint, Piece, Telling, Text, Tone, mines as t, records};
use crate::engine::minesweeper::{CellId, Deal, Odds, Status};
use crate::worker::messages::{Played, Reply, Request, Told};

#[derive(Clone)]
pub enum Advice {
    Silent,
    /// The worker is on it. `full`: Hint was pressed again meanwhile.
    Thinking {
        full: bool,
    },
    /// The first click, which is safe here.
    Begin(CellId),
    /// The game was lost at its first click, though this cell was pointed out.
    Ignored(CellId),
    Hint {
        hint: Told,
        full: bool,
    },
    Verdict(Told),
    /// The worker could not be reached.
    Failed,
}

#[derive(Clone, Default)]
pub struct Risks {
    pub on: bool,
    pub odds: Option<Odds>,
    /// Whether `odds` are of the board as it is. Old ones keep their tint for the moment that new
    /// ones take, so that the board does not flicker.
    pub fresh: bool,
    pub too_hard: bool,
}

#[derive(Clone, Copy)]
pub struct Coach {
    session: RwSignal<Session>,
    pub advice: RwSignal<Advice>,
    pub risks: RwSignal<Risks>,
    /// The advice in words and colours. Only `reason` is filled, with what is on show.
    pub telling: Memo<Option<Telling>>,
    hint_job: Keeper,
    odds_job: Keeper,
}

impl Coach {
    pub fn new(session: RwSignal<Session>) -> Coach {
        let advice = RwSignal::new(Advice::Silent);
        let telling = Live::from(move || match &*advice.read() {
            Advice::Hint { hint, full } => {
                let mut telling = hint[app().lang.get() as usize].clone();
                if !full {
                    telling.reason = std::mem::take(&mut telling.look);
                    telling.paints.retain(|paint| paint.tone == Tone::Clue);
                }
                Some(telling)
            }
            Advice::Verdict(verdict) => Some(verdict[app().lang.get() as usize].clone()),
            &Advice::Begin(cell) => {
                Some(point_out(cell, [t::FIRST_CLICK, t::BEGIN_WITH, t::IT_IS_SAFE]))
            }
            &Advice::Ignored(cell) => {
                Some(point_out(cell, [records::AVOIDABLE, t::COULD_BEGIN_WITH, t::WAS_POINTED_OUT]))
            }
            Advice::Silent | Advice::Thinking { .. } | Advice::Failed => None,
        });
        let telling = Memo::new(move |_| telling.follow());
        let (hint_job, odds_job) = (Keeper::new(), Keeper::new());
        Coach { session, advice, risks: RwSignal::default(), telling, hint_job, odds_job }
    }

    /// The first press says where to look, and the second gives the answer. Returns whether the
    /// player has been told anything that they did not know.
    pub fn hint(self) -> bool {
        let session = self.session.read_untracked();
        let game = session.game();
        let advice = match (self.advice.get_untracked(), promised_cell(&session), game.position()) {
            (_, Some(cell), _) => Advice::Begin(cell),
            (Advice::Thinking { .. }, ..) => Advice::Thinking { full: true },
            (Advice::Hint { hint, .. }, ..) => Advice::Hint { hint, full: true },
            (_, _, Some(position)) => {
                let near = game.moves().last().map(|step| step.cell);
                let request = Request::Hint { position, flags: game.flags().collect(), near };
                self.hint_job.keep(jobs::ask(&request, move |reply| self.take_hint(reply)));
                Advice::Thinking { full: false }
            }
            (_, _, None) => Advice::Silent,
        };
        let helps = matches!(advice, Advice::Thinking { .. });
        self.advice.set(advice);
        helps
    }

    fn take_hint(self, reply: Option<Reply>) {
        let full = matches!(*self.advice.read(), Advice::Thinking { full: true });
        self.advice.set(match reply {
            Some(Reply::Hinted(hint)) => Advice::Hint { hint, full },
            _ => Advice::Failed,
        });
    }

    /// Whether the advice names a colour that other cells have too: covered ones are blue, and the
    /// odds run from green to red.
    pub fn colours_clash(self) -> bool {
        let tinted = self.risks.read().odds.is_some();
        let clashes =
            |paint: &Paint| paint.tone == Tone::Blue || (tinted && paint.tone != Tone::Clue);
        self.telling.read().as_ref().is_some_and(|telling| telling.paints.iter().any(clashes))
    }

    pub fn can_hint(self) -> bool {
        self.session.read().takes_moves()
    }

    /// Asks for the verdict, if the game on the board is lost.
    pub fn judge(self) {
        let session = self.session.read_untracked();
        if session.game().status() == Status::Lost
            && let Some(played) = Played::of(session.game())
        {
            self.hint_job
                .keep(jobs::ask(&Request::Verdict(played), move |it| self.take_verdict(it)));
        }
    }

    pub fn take_verdict(self, reply: Option<Reply>) {
        self.advice.set(match (self.session.read().ignored_start(), reply) {
            (Some(start), _) => Advice::Ignored(start),
            (_, Some(Reply::Judged(verdict, _))) => Advice::Verdict(verdict),
            _ => Advice::Failed,
        });
    }

    /// The cell that the advice is most about.
    pub fn subject(self) -> Option<CellId> {
        let telling = self.telling.read();
        let paints = &telling.as_ref()?.paints;
        paints
            .iter()
            .find(|paint| paint.tone.is_answer())
            .or(paints.first())
            .map(|paint| paint.cell)
    }

    pub fn switch_risks(self) {
        let on = !self.risks.read_untracked().on;
        self.risks.set(Risks { on, ..Risks::default() });
        self.refresh_risks();
    }

    /// Drops whatever was said, or was being worked out, about the board as it was.
    pub fn board_changed(self) {
        self.hint_job.clear();
        if !matches!(*self.advice.read_untracked(), Advice::Silent) {
            self.advice.set(Advice::Silent);
        }
        if self.risks.read_untracked().on {
            self.refresh_risks();
        }
    }

    fn refresh_risks(self) {
        self.odds_job.clear();
        let session = self.session.read_untracked();
        let (game, mut risks) = (session.game(), self.risks.write());
        risks.fresh = false;
        match game.position().filter(|_| risks.on && !game.status().is_over()) {
            Some(position) => {
                let take = move |reply| self.take_odds(reply);
                self.odds_job.keep(jobs::ask(&Request::Solve(position), take));
            }
            None => (risks.odds, risks.too_hard) = (None, false),
        }
    }

    fn take_odds(self, reply: Option<Reply>) {
        self.risks.set(match reply {
            Some(Reply::Solved(odds)) => {
                Risks { on: true, fresh: true, too_hard: odds.is_err(), odds: odds.ok() }
            }
            _ => {
                self.advice.set(Advice::Failed);
                Risks::default()
            }
        });
    }
}

/// Before the first click, a cell that is sure to be safe.
fn promised_cell(session: &Session) -> Option<CellId> {
    let (game, size) = (session.game(), session.game().size());
    let best = match session.save.source {
        _ if game.status() != Status::Ready => return None,
        _ if game.layout().is_some() => return session.start,
        // A corner has the fewest neighbours, so it is the likeliest to open an area.
        Source::Dealt { deal: Deal::Classic, .. } => size.cell(0),
        _ => Some(size.centre()),
    };
    best.into_iter().chain(size.cells()).find(|&cell| game.face(cell).can_open())
}

fn point_out(cell: CellId, [title, before, after]: [Text; 3]) -> Telling {
    let (tone, label) = (Tone::Safe, None);
    let chip = Piece::Chip { words: t::GREEN_CELL.now(), tone, label, cells: vec![cell] };
    Telling {
        title: title.now(),
        look: Vec::new(),
        reason: vec![Piece::Words(before.now()), chip, Piece::Words(after.now())],
        paints: vec![Paint { cell, tone, label }],
    }
}
