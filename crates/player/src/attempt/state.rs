//! What an attempt holds, and what can be read from it.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{CellId, Deal, Game, Layout, Level, Position, Size, Status};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::game::assist::Assist;
use crate::game::clock::{Clock, Now};
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::game::source::Source;

/// Whether the board takes moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It does, until the game ends.
    Live,
    /// The clock is stopped and the board hidden.
    Paused,
    /// The mines are being laid round a first click on this cell.
    Dealing(CellId),
}

/// A game with its clock. One attempt lasts for a visit to a page, through any number of games.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(crate) save: Save,
    pub(super) phase: Phase,
    pub(super) clock: Clock,
    pub(super) shows_odds: bool,
    /// Whether the player has agreed to what help costs in this game.
    pub(super) is_warned: bool,
    /// Whether a cell of this game has been opened in this attempt.
    pub(super) has_opened: bool,
    /// The game's text in storage, as this tab last saw it.
    pub(crate) stored: Option<String>,
    /// For deals and for the ids of later games.
    pub(super) rng: Xoshiro256PlusPlus,
}

impl Attempt {
    /// Takes up a game. One that is under way comes back paused.
    pub fn new(save: Save, seed: u64) -> Attempt {
        Attempt {
            phase: if save.game.status() == Status::Playing { Phase::Paused } else { Phase::Live },
            clock: Clock::stopped_at(save.elapsed_ms),
            save,
            shows_odds: false,
            is_warned: false,
            has_opened: false,
            stored: None,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// A new game whose mines are dealt at the first click.
    pub fn unlaid(source: Source, size: Size, seed: u64) -> Attempt {
        Attempt::new(Save::new(GameId(seed), source, Game::new(size), None), seed)
    }

    /// A new game on a day's board.
    pub fn daily(date: Date, (layout, start): (Layout, CellId), now: Now, seed: u64) -> Attempt {
        let save = Save::new(GameId(seed), Source::Daily(date), Game::on(layout), Some(start));
        let mut attempt = Attempt::new(save, seed);
        attempt.note_if_early(now);
        attempt
    }

    /// A day's board is early or not by the day on which its first cell is opened.
    pub(super) fn note_if_early(&mut self, now: Now) {
        if self.game().status() != Status::Ready {
            return;
        }
        self.save.assists -= Assist::Early;
        if self.save.source.date().zip(now.today).is_some_and(|(date, today)| date > today) {
            self.save.assists |= Assist::Early;
        }
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.rng.next_u64())
    }

    /// Puts another game on the board, with its clock stopped. The odds stay on only where they
    /// can cost nothing.
    pub(super) fn replace(&mut self, save: Save) {
        let shows_odds = self.shows_odds && !save.assists.is_empty();
        *self = Attempt { shows_odds, ..Attempt::new(save, self.rng.next_u64()) };
    }

    /// The game, and all that is stored with it.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The board and the moves.
    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// Whether the game is paused, or waits for its mines.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The game's clock.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether a move would be made.
    pub fn takes_moves(&self) -> bool {
        self.phase == Phase::Live && !self.game().status().is_over()
    }

    /// Whether there is a move to take back. A win stands.
    pub fn can_undo(&self) -> bool {
        self.phase == Phase::Live && self.game().status() != Status::Won && self.save.is_begun()
    }

    /// Whether the player has the odds switched on.
    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// The position whose odds are to show.
    pub fn position_for_odds(&self) -> Option<Position> {
        (self.shows_odds && self.takes_moves()).then(|| self.game().position())?
    }

    /// The cell to point out as safe, until the first one is opened.
    pub fn marked_start(&self) -> Option<CellId> {
        self.save.start.filter(|_| self.game().status() == Status::Ready)
    }

    /// Whether the first click is still to come, on a board that does not protect it.
    pub fn has_unsafe_start(&self) -> bool {
        let game = self.game();
        game.status() == Status::Ready && game.layout().is_some() && self.save.start.is_none()
    }

    /// The level, if it was dealt with guesses and has room to be dealt without.
    pub fn level_without_guesses(&self) -> Option<Level> {
        let Source::Dealt { level, deal, .. } = self.save.source else { return None };
        (deal != Deal::NoGuess && level.fits(Deal::NoGuess)).then_some(level)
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
}
