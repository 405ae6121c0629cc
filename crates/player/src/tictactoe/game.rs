//! One game against one rival. It counts once, for the ending that it finally has.

use ninesquare_engine::tictactoe::{Mark, Mistake, Status, Value, losing_move};

use super::either::Game;
use super::rival::Rival;
use super::tally::Tally;
use crate::game::id::GameId;

/// Something that happens to a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person marks the square or cell with this index.
    Play(usize),
    /// The computer does.
    Answer(usize),
    /// Takes back a person's move, and the computer's answer to it.
    Undo,
    /// Starts again. A game in progress can be restored until a person's next move.
    Restart {
        /// Whether the computer opens the new game.
        computer_first: bool,
    },
    /// Brings back the game that was given up.
    Restore,
    /// Goes back to after this many moves of a finished game. Its result stands, and what follows
    /// is practice.
    PlayFrom(usize),
    /// By link, the friend's move is made at this device.
    TakeOtherSide,
    /// Sets the score to nothing.
    ResetScore,
}

/// A game with its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Who plays the other side.
    pub rival: Rival,
    /// Whether the computer, or the player at the other end of a link, plays X.
    pub computer_first: bool,
    /// The moves.
    pub game: Game,
    /// Whether it goes on from the middle of a finished game, and so does not count.
    pub is_practice: bool,
    /// Whether its ending is in the tally.
    pub(super) counted: bool,
    /// The game that was given up for this one.
    pub(super) given_up: Option<Box<Match>>,
    /// By link, its id and the one that the next game will have.
    pub(super) link_ids: Option<(GameId, GameId)>,
}

impl Match {
    /// How many of a newcomer's moves Ultimate explains.
    pub const LESSON_STEPS: usize = 3;

    /// An empty board.
    pub fn new(rival: Rival, computer_first: bool) -> Match {
        let (game, computer_first) =
            (Game::new(rival.variant()), computer_first && rival.is_computer());
        Match {
            rival,
            computer_first,
            game,
            is_practice: false,
            counted: false,
            given_up: None,
            link_ids: None,
        }
    }

    /// The game in a link, in which the player has this mark. `seed` makes the ids of later games.
    pub fn by_link(game: Game, id: GameId, own_mark: Mark, seed: u64) -> Match {
        let (rival, link_ids) = (Rival::ByLink(game.variant()), Some((id, GameId(!seed))));
        Match { game, computer_first: own_mark == Mark::O, link_ids, ..Match::new(rival, false) }
    }

    /// What tells a game by link from another with the same moves.
    pub fn link_id(&self) -> Option<GameId> {
        self.link_ids.map(|(id, _)| id)
    }

    /// The mark of the player, or of the first of two.
    pub fn own_mark(&self) -> Mark {
        if self.computer_first { Mark::O } else { Mark::X }
    }

    /// The computer that is to move.
    pub fn computer_to_move(&self) -> Option<Rival> {
        Some(self.rival)
            .filter(|it| it.is_computer() && self.result().is_none() && !self.takes_move())
    }

    /// Whether a person at this device is to move.
    pub fn takes_move(&self) -> bool {
        self.result().is_none() && (self.rival.is_friend() || self.game.turn() == self.own_mark())
    }

    /// Whether the player has moved in a game by link, and the other side needs to hear of it.
    pub fn awaits_sending(&self) -> bool {
        self.rival.is_by_link() && self.game.turn() != self.own_mark()
    }

    /// Whether there is a move to take back. By link, that is only the one just made.
    pub fn can_undo(&self) -> bool {
        self.is_begun() && (self.awaits_sending() || !self.rival.is_by_link())
    }

    /// The game that was just given up for this one.
    pub fn given_up(&self) -> Option<&Match> {
        self.given_up.as_deref()
    }

    /// Whether there is one.
    pub fn can_restore(&self) -> bool {
        self.given_up.is_some()
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.result().is_none()
    }

    /// Which of the lesson's moves, from 1, is being chosen or has just been made.
    pub fn lesson_step(&self) -> Option<usize> {
        let move_count = self.game.moves().len();
        let step = if self.rival.is_friend() {
            move_count
        } else {
            move_count.saturating_sub(self.computer_first.into()) / 2
        };
        (step < Match::LESSON_STEPS).then_some(step + 1)
    }

    /// How it ended, for the player or for X.
    pub fn result(&self) -> Option<Value> {
        match self.game.status() {
            Status::Playing => None,
            Status::Draw => Some(Value::Draw),
            Status::Won(mark) if mark == self.own_mark() => Some(Value::Win),
            Status::Won(_) => Some(Value::Loss),
        }
    }

    /// The move that lost a plain game, if a person lost it.
    pub fn mistake(&self) -> Option<Mistake> {
        let beat_computer = self.rival.is_computer() && self.result() == Some(Value::Win);
        losing_move(self.game.plain()?).filter(|_| !beat_computer)
    }

    /// Whether a person has made a move.
    fn is_begun(&self) -> bool {
        self.game.moves().len() > usize::from(self.computer_first && self.rival.is_computer())
    }

    /// Whether there is nothing in it to lose.
    pub(crate) fn is_blank(&self) -> bool {
        !self.is_begun() && !self.can_restore()
    }

    /// Whether a page that asks for this opener should take it up.
    pub(crate) fn suits(&self, computer_first: bool) -> bool {
        self.is_in_progress() || (self.result().is_none() && self.computer_first == computer_first)
    }

    /// Whether this stored game takes the place of the one on show. A page that has just opened a
    /// new game keeps it over one that it passed by.
    pub(crate) fn supersedes(&self, shown: &Match) -> bool {
        *shown != Match::new(shown.rival, shown.computer_first) || self.suits(shown.computer_first)
    }

    pub(crate) fn handle(&mut self, event: Event, tally: &mut Tally) {
        match event {
            Event::Play(index) if self.takes_move() => self.play(index, tally),
            Event::Answer(index) if self.computer_to_move().is_some() => self.play(index, tally),
            Event::Undo if self.can_undo() => self.undo(tally),
            Event::Restart { computer_first } => {
                self.replace(Match::new(self.rival, computer_first))
            }
            Event::TakeOtherSide if self.awaits_sending() => self.computer_first ^= true,
            Event::Restore => {
                if let Some(given_up) = self.given_up.take() {
                    *self = *given_up;
                }
            }
            Event::PlayFrom(move_count) if self.result().is_some() => self.play_from(move_count),
            Event::ResetScore => (*tally, self.counted) = (Tally::new(self.rival), false),
            Event::Play(_)
            | Event::Answer(_)
            | Event::Undo
            | Event::PlayFrom(_)
            | Event::TakeOtherSide => {}
        }
        // From an empty board it is a new game like any other.
        self.is_practice &= self.is_begun();
    }

    /// Puts another game on the board. This one can be restored if it was not over, or if a friend
    /// may not have heard how it ended.
    fn replace(&mut self, next: Match) {
        let earlier = self.given_up.take();
        let is_worth_keeping = self.is_in_progress() || self.awaits_sending();
        let given_up = is_worth_keeping.then(|| Box::new(self.clone())).or(earlier);
        let link_ids = self.link_ids.map(|(_, next)| (next, GameId(next.0.wrapping_add(1))));
        *self = Match { given_up, link_ids, ..next };
    }

    fn play(&mut self, index: usize, tally: &mut Tally) {
        if self.game.play(index) && self.is_begun() {
            self.given_up = None;
        }
        if let Some(result) = self.result().filter(|_| !self.is_practice) {
            tally.add(result, 1);
            self.counted = true;
        }
    }

    fn undo(&mut self, tally: &mut Tally) {
        if let Some(result) = self.result().filter(|_| self.counted) {
            tally.add(result, -1);
        }
        self.counted = false;
        for move_count in (0..self.game.moves().len()).rev() {
            self.game = self.game.rewound(move_count);
            if self.takes_move() {
                break;
            }
        }
    }

    fn play_from(&mut self, move_count: usize) {
        let game = self.game.rewound(move_count);
        if self.rival.is_by_link() {
            let computer_first = game.turn() == Mark::O;
            self.replace(Match { game, computer_first, ..Match::new(self.rival, false) });
        } else if game != self.game {
            (self.game, self.is_practice, self.counted) = (game, true, false);
        }
    }
}
