//! Hints, undo and sharing: what each costs, and when the player is asked first.
//!
//! This is the one place where a game under way becomes assisted, and only once the help has been
//! given.

use ninesquare_engine::minesweeper::{CellId, Deal, Face, Game, Status};

use super::event::{Announcement, Change, Effect, Question, Request};
use super::state::Attempt;
use crate::address::Address;
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::source::Source;

impl Attempt {
    pub(super) fn question_before(&self, request: Request) -> Option<Question> {
        let is_at_stake = self.save.is_daily_that_counts();
        let costs_streak = is_at_stake && !self.is_warned;
        match request {
            Request::Hint | Request::Why(_) | Request::Odds | Request::FlagRound(_) => {
                costs_streak.then_some(Question::CostsStreak)
            }
            Request::Undo => {
                let learns = || self.undone().is_some_and(|game| self.learns_from(&game));
                (costs_streak && learns()).then_some(Question::CostsStreak)
            }
            Request::Share => self.sharing_spoils().then_some(Question::ShowsMines),
            Request::NewGame | Request::Retry => is_at_stake.then_some(Question::GivesUpDay),
        }
    }

    pub(super) fn note_help(&mut self, assist: Assist) -> Vec<Effect> {
        let status = self.game().status();
        let tells_something = match assist {
            // Before the first click every cell has the same odds.
            Assist::Odds => status == Status::Playing,
            _ => self.game().layout().is_some() && !status.is_over(),
        };
        if !tells_something {
            return Vec::new();
        }
        let mut effects = Vec::new();
        // A game that was given up for this retry has the same mines.
        if assist == Assist::Shared {
            effects.push(Effect::Store(Change::Settle));
        }
        if self.save.assists.insert(assist) {
            effects.push(Effect::Store(Change::Save));
        }
        effects
    }

    pub(super) fn note_first_attempt(&mut self, id: GameId) -> Vec<Effect> {
        if id == self.save.id { Vec::new() } else { self.note_help(Assist::Retry) }
    }

    pub(super) fn hint(&self) -> Vec<Effect> {
        // The solver does not know that the start was promised to be safe.
        let start = self.save.start.filter(|&start| self.game().face(start).can_open());
        match self.safe_first_click().or(start) {
            _ if !self.takes_moves() => Vec::new(),
            Some(cell) => vec![Effect::PointOut(cell)],
            None => vec![Effect::Hint],
        }
    }

    pub(super) fn why(&self, cell: CellId) -> Vec<Effect> {
        let game = self.game();
        let is_covered = game
            .size()
            .cell(cell.index())
            .is_some_and(|cell| !matches!(game.face(cell), Face::Open(_)));
        if !is_covered || !self.takes_moves() || game.status() != Status::Playing {
            return Vec::new();
        }
        // The solver does not know that the start was promised to be safe.
        vec![if self.save.start == Some(cell) { Effect::PointOut(cell) } else { Effect::Why(cell) }]
    }

    /// Before the first click, a cell that is sure to be safe.
    fn safe_first_click(&self) -> Option<CellId> {
        let (game, size) = (self.game(), self.game().size());
        let best = match self.save.source {
            _ if game.status() != Status::Ready => return None,
            _ if game.layout().is_some() => return self.save.start,
            // A corner has the fewest neighbours, so it is the likeliest to open an area.
            Source::Dealt { deal: Deal::Classic, .. } => size.cell(0),
            _ => Some(size.centre()),
        };
        best.into_iter().chain(size.cells()).find(|&cell| game.face(cell).can_open())
    }

    fn undone(&self) -> Option<Game> {
        self.can_undo().then(|| self.game().undone())?
    }

    /// Whether the player would know more than `earlier` shows. A mark tells them nothing.
    fn learns_from(&self, earlier: &Game) -> bool {
        self.game().status() == Status::Lost || self.game().position() != earlier.position()
    }

    pub(super) fn undo(&mut self) -> Vec<Effect> {
        let Some(earlier) = self.undone() else { return Vec::new() };
        if self.learns_from(&earlier) {
            self.save.assists |= Assist::Undo;
        }
        let mut effects = Vec::new();
        let statuses = (self.game().status(), earlier.status());
        // A game that is undone to its start would otherwise leave no trace.
        let is_erased = statuses == (Status::Playing, Status::Ready);
        if is_erased {
            effects.push(Effect::Store(Change::Settle));
            effects.push(Effect::Store(Change::File(self.save.clone())));
        }
        // What is in the history stays there, so what follows is another game.
        if is_erased || statuses.0 == Status::Lost {
            let id = self.new_id();
            effects.push(Effect::Store(Change::Rename { old: self.save.id, new: id }));
            (self.save.id, self.stored, self.has_opened) = (id, None, false);
        }
        let steps = self.game().moves().len() - earlier.moves().len() + 1;
        self.save.undone = self.save.undone.saturating_add(steps as u32);
        self.save.game = earlier;
        effects.extend([
            Effect::Store(Change::Save),
            Effect::Replaced,
            Effect::Announce(Announcement::Undone),
        ]);
        effects
    }

    /// A day's board is shared by its date, which gives nothing away.
    fn shares_mines(&self) -> bool {
        let game = self.game();
        self.save.source.is_dealt() && game.layout().is_some() && !game.status().is_over()
    }

    fn sharing_spoils(&self) -> bool {
        self.shares_mines() && self.save.assists.is_empty()
    }

    /// Shares the most that there is: the replay, else the board, else the level.
    pub(super) fn share(&self) -> Effect {
        let save = &self.save;
        let address = match save.source {
            Source::Daily(_) => Address::of_source(save),
            _ if save.game.status().is_over() => Address::of_replay(save),
            _ => Address::of_board(save).unwrap_or_else(|| Address::of_source(save)),
        };
        Effect::Share { address, spoils: self.shares_mines() }
    }
}
