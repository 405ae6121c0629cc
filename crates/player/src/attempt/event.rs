//! What can happen to an attempt, and what it asks for in return.

use ninesquare_engine::minesweeper::no_luck::Ruling;
use ninesquare_engine::minesweeper::{CellId, Face, Field, Layout, Logic};

use super::judging::Trial;
use crate::address::Address;
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::input::{Controls, Intent};

/// Something that happens to an attempt.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A gesture on the board.
    Input(Intent, Controls),
    /// The board that [`Effect::Deal`] asked for.
    Dealt(Layout),
    /// That deal failed, or was cancelled.
    DealStopped,
    /// The answer to [`Effect::Judge`].
    Judged(Trial, Ruling),
    /// The player paused, or is no longer looking.
    Pause,
    /// The player is back.
    Resume,
    /// A second has passed.
    Tick,
    /// The player pressed a control.
    Request(Request),
    /// The player answered yes to [`Effect::Ask`].
    Confirmed(Request),
    /// The player switched the odds off.
    HideOdds,
    /// Help has reached the player.
    Helped(Assist),
    /// The history has this game as the first attempt at the day's board.
    FirstAttemptWas(GameId),
    /// The player wants back a game that they gave up.
    Restore(Save),
    /// Another tab has changed this game.
    Elsewhere(News),
}

/// What a player can ask for that may have a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The next step.
    Hint,
    /// Why this covered cell is safe, a mine, or either.
    Why(CellId),
    /// The chance of a mine in each cell, from now on.
    Odds,
    /// The last move back.
    Undo,
    /// Flags on the neighbours of this number, which must all be mines.
    FlagRound(CellId),
    /// A link to hand on.
    Share,
    /// New mines, where the board is dealt.
    NewGame,
    /// The same mines again.
    Retry,
}

impl Request {
    pub(super) fn is_help(self) -> bool {
        matches!(
            self,
            Request::Hint | Request::Why(_) | Request::Odds | Request::Undo | Request::FlagRound(_)
        )
    }
}

/// What became of a game in another tab.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// This is how it stands now, or how it was won or lost.
    Played(Save),
    /// It was given up or erased.
    Gone,
}

/// Something to carry out after an event.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Change what is stored.
    Store(Change),
    /// Whatever was said, or is being worked out, about the board is out of date.
    BoardChanged,
    /// Another game has taken the board, or this one has been wound back.
    Replaced,
    /// Search for a no-guess board that could not be dealt at once, and answer
    /// with [`Event::Dealt`] or [`Event::DealStopped`].
    Deal {
        /// Its size and mines.
        field: Field,
        /// The first click.
        start: CellId,
        /// What it must need; `None` for any.
        logic: Option<Logic>,
        /// For the dealer's generator.
        seed: u64,
    },
    /// Judge a move under No luck, and answer with [`Event::Judged`] before any other input.
    Judge(Trial),
    /// Tell the player that the position was too hard to count, so luck decided their move.
    Unjudged,
    /// Ask the player, and on a yes answer with [`Event::Confirmed`].
    Ask(Question, Request),
    /// Get a hint, and once it shows answer with [`Event::Helped`].
    Hint,
    /// Get the answer about this cell, and once it shows answer with [`Event::Helped`].
    Why(CellId),
    /// Point out a safe first click, which tells the player nothing new.
    PointOut(CellId),
    /// Hand on a link.
    Share {
        /// Where it leads.
        address: Address,
        /// Whether it holds the mines of a game that counts. If it leaves the page, answer with
        /// [`Event::Helped`].
        spoils: bool,
    },
    /// Tell a screen reader.
    Announce(Announcement),
}

/// A change to what is stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Store the attempt's game as it stands.
    Save,
    /// Move a game to the history.
    File(Save),
    /// Put a game aside, as abandoned unless it is restored.
    GiveUp(Save),
    /// Take a game back from those put aside.
    Restore(GameId),
    /// Hand what is kept beside a game on to the id under which it goes on after Undo.
    Rename {
        /// The id that it had.
        old: GameId,
        /// The id that it has now.
        new: GameId,
    },
    /// Move the games that were put aside to the history.
    Settle,
}

/// What the player must be told before a request is granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Help keeps this day out of the streak.
    CostsStreak,
    /// The link holds the mines, so the game will set no record.
    ShowsMines,
    /// This is the day's one attempt that counts.
    GivesUpDay,
}

/// What an event did, in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// A move changed nothing.
    NoChange,
    /// A move changed one cell, to this.
    Cell(Face),
    /// A move opened this many cells.
    Opened(usize),
    /// A move was taken back.
    Undone,
    /// The game was paused.
    Paused,
    /// The game goes on.
    Resumed,
    /// A game was started.
    NewGame,
    /// A game that was given up is back.
    Restored,
}
