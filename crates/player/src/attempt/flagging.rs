//! The assist that flags round a number whose covered neighbours must all be mines.

use ninesquare_engine::minesweeper::{Action, CellId, Face};

use super::event::{Effect, Event, Request};
use super::state::Attempt;
use crate::game::assist::Assist;
use crate::game::clock::Now;
use crate::input::Intent;
use crate::settings::Settings;

impl Attempt {
    /// What a gesture on the board comes to, under the player's settings.
    pub fn event_for(&self, intent: Intent, settings: &Settings) -> Event {
        match intent {
            Intent::Dig(cell) | Intent::Chord(cell)
                if settings.auto_flag && !self.unflagged_mines(cell).is_empty() =>
            {
                Event::Request(Request::FlagRound(cell))
            }
            _ => Event::Input(intent, settings.controls()),
        }
    }

    fn unflagged_mines(&self, cell: CellId) -> Vec<CellId> {
        let game = self.game();
        let is_covered = |&near: &CellId| !matches!(game.face(near), Face::Open(_));
        let mut covered: Vec<CellId> = game.size().neighbours(cell).filter(is_covered).collect();
        let are_mines = self.takes_moves() && game.face(cell) == Face::Open(covered.len() as u8);
        covered.retain(|&near| are_mines && game.face(near) != Face::Flag);
        covered
    }

    pub(super) fn flag_round(&mut self, cell: CellId, now: Now) -> Vec<Effect> {
        let mut effects = Vec::new();
        for mine in self.unflagged_mines(cell) {
            self.save.assists |= Assist::AutoFlag;
            // Every flag has the same effects, and the last one's announce the count that is left.
            effects = self.apply(Action::Flag, mine, now);
        }
        effects
    }
}
