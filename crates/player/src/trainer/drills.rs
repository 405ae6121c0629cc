//! Moments from the player's own games, which come back until they are solved readily.

use ninesquare_engine::minesweeper::puzzle::{TURNS, turned, turned_focus};
use ninesquare_engine::minesweeper::{Diagram, Focus, LapseCause};
use serde::{Deserialize, Serialize};

use crate::game::id::GameId;
use crate::storage::json::{ReadError, Stored};

const HOUR_MS: u64 = 60 * 60 * 1_000;
/// The days until a drill is back, by its ready answers in a row. One more, and it is done.
const DAYS: [u64; 4] = [1, 2, 5, 14];
/// A drill is due this much early, for a player who comes at about the same time each day.
const EARLY_MS: u64 = 4 * HOUR_MS;
/// An answer within this time is a ready one.
const READY_MS: u32 = 15_000;

const MOST_DRILLS: usize = 100;
/// Twice the games that are looked at, so that none is forgotten while it is among them.
pub(super) const MOST_STUDIED: usize = 1_000;

/// A move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillId {
    /// Which game.
    pub game: GameId,
    /// Its place in the game's moves.
    pub index: u32,
}

/// One moment to practise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// Where it is from.
    pub id: DrillId,
    /// What went wrong there.
    pub cause: LapseCause,
    position: Diagram,
    /// Without one, any safe cell solves it.
    #[serde(default)]
    focus: Option<Focus>,
    answers: u32,
    ready: u8,
    due_at: u64,
}

impl Drill {
    /// A drill that is due at once.
    pub fn new(id: DrillId, cause: LapseCause, position: Diagram, focus: Option<Focus>) -> Drill {
        Drill { id, cause, position, focus, answers: 0, ready: 0, due_at: 0 }
    }

    /// Its position: never as it was played, nor as it was last shown.
    pub fn diagram(&self) -> Diagram {
        turned(&self.position, self.turn())
    }

    /// The deduction that it asks about, on its [`Drill::diagram`].
    pub fn focus(&self) -> Option<Focus> {
        turned_focus(self.focus?, self.position.size(), self.turn())
    }

    fn turn(&self) -> u8 {
        1 + (self.answers % u32::from(TURNS - 1)) as u8
    }

    /// A time too far ahead was set by a wrong clock.
    fn is_due(&self, unix_ms: u64) -> bool {
        self.due_at <= unix_ms || self.due_at - unix_ms > wait_ms(DAYS.len() - 1)
    }
}

fn wait_ms(ready: usize) -> u64 {
    DAYS[ready] * 24 * HOUR_MS - EARLY_MS
}

/// The drills that are not done, and the games that have been looked through for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    drills: Vec<Drill>,
    /// The latest to be studied first.
    studied: Vec<GameId>,
}

impl Deck {
    /// Every drill that is not done.
    pub fn drills(&self) -> &[Drill] {
        &self.drills
    }

    /// The drills to do now, the gravest first.
    pub fn due(&self, unix_ms: u64) -> Vec<&Drill> {
        let mut due = Vec::from_iter(self.drills.iter().filter(|drill| drill.is_due(unix_ms)));
        due.sort_by_key(|drill| drill.cause);
        due
    }

    /// How long it is until another drill comes due.
    pub fn wait_ms(&self, unix_ms: u64) -> Option<u64> {
        let waiting = self.drills.iter().filter(|drill| !drill.is_due(unix_ms));
        waiting.map(|drill| drill.due_at - unix_ms).min()
    }

    /// Whether the drills of `game` have been taken in.
    pub fn has_studied(&self, game: GameId) -> bool {
        self.studied.contains(&game)
    }

    /// Takes in the drills of a game, once. Where there is no room, those go that were never
    /// answered, the least grave and the oldest first.
    pub fn add(&mut self, game: GameId, drills: Vec<Drill>) {
        if self.has_studied(game) {
            return;
        }
        self.studied.insert(0, game);
        self.studied.truncate(MOST_STUDIED);
        for drill in drills {
            // The same board may have been lost in the same way twice.
            let is_alike = |it: &Drill| (&it.position, it.focus) == (&drill.position, drill.focus);
            if !self.drills.iter().any(|it| it.id == drill.id || is_alike(it)) {
                self.drills.insert(0, drill);
            }
        }
        while self.drills.len() > MOST_DRILLS {
            let rank = |&at: &usize| (self.drills[at].answers == 0, self.drills[at].cause);
            self.drills.remove((0..self.drills.len()).max_by_key(rank).unwrap_or(0));
        }
    }

    /// Counts an answer that took `ms`, if the drill is due. A wrong one starts it afresh, and a slow
    /// one repeats its wait.
    pub fn count(&mut self, id: DrillId, is_solved: bool, ms: u32, unix_ms: u64) {
        let is_asked = |drill: &&mut Drill| drill.id == id && drill.is_due(unix_ms);
        let Some(drill) = self.drills.iter_mut().find(is_asked) else { return };
        drill.answers = drill.answers.saturating_add(1);
        drill.ready = if is_solved { drill.ready + u8::from(ms <= READY_MS) } else { 0 };
        if usize::from(drill.ready) < DAYS.len() {
            drill.due_at = unix_ms.saturating_add(wait_ms(drill.ready.into()));
        } else {
            self.remove(id);
        }
    }

    /// Drops a drill for good.
    pub fn remove(&mut self, id: DrillId) {
        self.drills.retain(|drill| drill.id != id);
    }

    /// Takes out the drills of games that were deleted. One that comes back without them is studied
    /// again.
    pub fn remove_games(&mut self, is_deleted: impl Fn(GameId) -> bool) -> Vec<Drill> {
        self.studied.retain(|&game| !is_deleted(game));
        self.drills.extract_if(.., |drill| is_deleted(drill.id.game)).collect()
    }

    /// Takes back a drill that was dropped.
    pub fn restore(&mut self, drill: Drill) {
        self.add(drill.id.game, Vec::new());
        self.remove(drill.id);
        self.drills.truncate(MOST_DRILLS - 1);
        self.drills.insert(0, drill);
    }

    /// Of two copies of a drill, the one with more answers stands. One that is missing here, from a
    /// game that was studied here, is done.
    pub(crate) fn merge(&mut self, theirs: Deck) {
        for own in &mut self.drills {
            let is_further = |it: &&Drill| it.id == own.id && it.answers > own.answers;
            if let Some(further) = theirs.drills.iter().find(is_further) {
                *own = further.clone();
            }
        }
        let room = MOST_STUDIED.saturating_sub(self.studied.len());
        let of = |game| theirs.drills.iter().rev().filter(move |drill| drill.id.game == game);
        let games = theirs.drills.iter().map(|drill| drill.id.game);
        let mut new = Vec::new();
        for game in theirs.studied.iter().copied().chain(games) {
            if !self.has_studied(game) && !new.contains(&game) && new.len() < room {
                new.push(game);
            }
        }
        new.into_iter().rev().for_each(|game| self.add(game, of(game).cloned().collect()));
    }
}

impl Stored for Deck {
    type Fields = Deck;

    fn to_fields(&self) -> Deck {
        self.clone()
    }

    fn from_fields(deck: Deck) -> Result<Deck, ReadError> {
        let is_sound = |drill: &Drill| usize::from(drill.ready) < DAYS.len();
        if deck.drills.len() > MOST_DRILLS || !deck.drills.iter().all(is_sound) {
            Err(ReadError::field("drills"))
        } else if deck.studied.len() > MOST_STUDIED {
            Err(ReadError::field("studied"))
        } else {
            Ok(deck)
        }
    }
}
