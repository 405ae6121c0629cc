//! A Minesweeper game with its clock, as a scene holds it. Time comes in as a number.

use super::clock::Clock;
use super::routes::safe_first_cell;
use super::store::{Save, Source};
use crate::engine::minesweeper::{Action, CellId, Game, Move, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Live,
    Paused,
    /// The worker is laying the mines.
    Dealing,
}

#[derive(Clone)]
pub struct Session {
    pub save: Save,
    pub phase: Phase,
    /// A safe cell to point out until the first one is opened.
    pub start: Option<CellId>,
    clock: Clock,
}

impl Session {
    /// Takes up a save, with its clock stopped.
    pub fn new(save: Save) -> Session {
        let start = match save.source {
            Source::Dealt { .. } => safe_first_cell(&save.game),
            known => known.start(),
        };
        let clock = Clock::stopped_at(save.elapsed_ms.max(save.game.time_ms()));
        Session { save, phase: Phase::Live, start, clock }
    }

    /// A game on a known board, to look at or to practise on.
    pub fn showing(game: Game) -> Session {
        let source = Source::Fixed { start: None };
        Session::new(Save { id: 0, source, game, elapsed_ms: 0, assisted: true, touched_at: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.save.game
    }

    pub fn takes_moves(&self) -> bool {
        self.phase == Phase::Live && !self.game().status().is_over()
    }

    /// The board's `data-status`.
    pub fn status_key(&self) -> &'static str {
        match (self.phase, self.game().status()) {
            (Phase::Paused, _) => "paused",
            (Phase::Dealing, _) => "dealing",
            (_, Status::Ready) => "ready",
            (_, Status::Playing) => "playing",
            (_, Status::Won) => "won",
            (_, Status::Lost) => "lost",
        }
    }

    /// Mines less flags, once the mine count is known.
    pub fn mines_left(&self) -> Option<isize> {
        let mines = match (self.game().layout(), self.save.source) {
            (Some(layout), _) => layout.mine_count(),
            (None, Source::Dealt { level, .. }) => level.mines()?,
            (None, _) => return None,
        };
        Some(mines as isize - self.game().flag_count() as isize)
    }

    /// The cell that was pointed out, if the first click went to a mine instead.
    pub fn ignored_start(&self) -> Option<CellId> {
        let lost_at_once =
            self.game().status() == Status::Lost && safe_first_cell(self.game()).is_none();
        self.start.filter(|_| lost_at_once)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Makes a move, and returns the cells that changed.
    pub fn play(&mut self, action: Action, cell: CellId, now: f64) -> Vec<CellId> {
        if !self.takes_moves() {
            return Vec::new();
        }
        let changed = self.save.game.apply(Move { action, cell, at_ms: self.clock.read(now) });
        self.set_clock(now);
        changed
    }

    /// Only a game under way can be paused.
    pub fn set_paused(&mut self, paused: bool, now: f64) {
        if self.game().status() == Status::Playing {
            self.phase = if paused { Phase::Paused } else { Phase::Live };
            self.set_clock(now);
        }
    }

    pub fn can_undo(&self) -> bool {
        let game = self.game();
        self.phase == Phase::Live && game.status() != Status::Won && !game.moves().is_empty()
    }

    /// Takes back the last move that changed the board; `false` if there is none.
    pub fn undo(&mut self, now: f64) -> bool {
        let Some(game) = self.can_undo().then(|| self.game().undone()).flatten() else {
            return false;
        };
        // Before the mines are laid there is nothing to learn from it.
        self.save.assisted |= game.layout().is_some();
        self.save.game = game;
        self.set_clock(now);
        true
    }

    fn set_clock(&mut self, now: f64) {
        self.clock = match (self.game().status(), self.phase) {
            (Status::Ready, _) => Clock::default(),
            (Status::Playing, Phase::Live) => self.clock.started(now),
            _ => self.clock.stopped(now),
        };
        self.save.elapsed_ms = self.clock.read(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minesweeper::formats::read_board;

    fn session() -> Session {
        let mut session = Session::showing(Game::on(read_board(b"*...\n..*.").unwrap()));
        session.save.assisted = false;
        session
    }

    #[test]
    fn the_clock_runs_from_the_first_opened_cell_to_the_end_but_not_in_a_pause() {
        let mut session = session();
        session.play(Action::Flag, CellId::new(7), 100.0);
        session.play(Action::Open, CellId::new(1), 5_000.0);
        session.set_paused(true, 6_000.0);
        assert_eq!(session.play(Action::Open, CellId::new(0), 7_000.0), []);
        session.set_paused(false, 60_000.0);
        session.play(Action::Open, CellId::new(0), 60_250.0);
        assert_eq!(session.status_key(), "lost");
        assert_eq!((session.game().time_ms(), session.clock().read(99_000.0)), (1_250, 1_250));
    }

    #[test]
    fn only_a_loss_at_the_first_click_ignores_the_start_cell() {
        let lose = |cells: &[u16]| {
            let mut session = Session { start: Some(CellId::new(1)), ..session() };
            cells.iter().for_each(|&at| drop(session.play(Action::Open, CellId::new(at), 0.0)));
            session.ignored_start()
        };
        assert_eq!((lose(&[0]), lose(&[1, 0])), (Some(CellId::new(1)), None));
    }

    #[test]
    fn undoing_the_losing_move_restarts_the_clock_and_marks_the_game_assisted() {
        let mut session = session();
        session.play(Action::Open, CellId::new(1), 0.0);
        session.play(Action::Open, CellId::new(0), 1_000.0);
        assert!(session.undo(9_000.0) && session.save.assisted);
        assert_eq!((session.status_key(), session.clock().read(9_500.0)), ("playing", 1_500));
    }
}
