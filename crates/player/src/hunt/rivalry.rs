//! The games and the score against one rival. They are one stored value, so a game counts once.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::hunt::{Hunt, HuntSize};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::game::{Match, Slot};
use super::rival::Rival;
use crate::game::id::GameId;
use crate::storage::json::{ReadError, Stored};

/// Something that happens to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person picks a cell.
    Pick(CellId),
    /// The computer does.
    Answer(CellId),
    /// Starts again, from a seed. A game in progress can be restored until a person's next pick.
    Restart(HuntSize, u64),
    /// Brings back the game that was given up.
    Restore,
}

/// A game, and the one that was given up for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    game: Option<Match>,
    given_up: Option<Match>,
}

/// All that is kept of Mine hunt against one rival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    /// Against whom.
    #[serde(rename = "opponent")]
    pub rival: Rival,
    /// The games won by the player, or by the first of two.
    pub won: u32,
    /// Those lost.
    pub lost: u32,
    /// Whether the player won the last. The loser opens the next.
    won_last: bool,
    dealt: Table,
    fixed: Table,
}

impl Rivalry {
    /// No games yet.
    pub fn new(rival: Rival) -> Rivalry {
        let (dealt, fixed) = Default::default();
        Rivalry { rival, won: 0, lost: 0, won_last: false, dealt, fixed }
    }

    /// The latest game of a kind.
    pub fn game(&self, slot: Slot) -> Option<&Match> {
        self.table(slot).game.as_ref()
    }

    /// The game that was given up for it.
    pub fn given_up(&self, slot: Slot) -> Option<&Match> {
        self.table(slot).given_up.as_ref()
    }

    fn table(&self, slot: Slot) -> &Table {
        if slot == Slot::Dealt { &self.dealt } else { &self.fixed }
    }

    fn table_mut(&mut self, slot: Slot) -> &mut Table {
        if slot == Slot::Dealt { &mut self.dealt } else { &mut self.fixed }
    }

    /// The game for a page: the one that it `last_showed`, or one that is not over, or
    /// else a new one.
    pub fn open(
        &mut self,
        fixed: Option<&Hunt>,
        last_showed: Option<GameId>,
        size: HuntSize,
        seed: u64,
    ) -> Match {
        let slot = fixed.map_or(Slot::Dealt, |_| Slot::Fixed);
        let suits = |game: &Match| {
            let layout = game.hunt.layout();
            let is_wanted = !game.is_over() && (fixed.is_some() || layout.size() == size.size());
            fixed.is_none_or(|fixed| fixed.layout() == layout)
                && (is_wanted || game.is_in_progress() || Some(game.id) == last_showed)
        };
        let stored = self.game(slot).filter(|game| suits(game)).cloned();
        stored.unwrap_or_else(|| self.begin(slot, fixed.cloned(), size, seed))
    }

    fn begin(&mut self, slot: Slot, fixed: Option<Hunt>, size: HuntSize, seed: u64) -> Match {
        let deal = || Hunt::deal(size, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let side = if self.won_last { Side::First } else { Side::Second };
        let computer = (self.rival != Rival::Friend).then_some(side);
        let next = Match { id: GameId(seed), computer, hunt: fixed.unwrap_or_else(deal) };
        let table = self.table_mut(slot);
        let given_up = table.game.replace(next.clone()).filter(Match::is_in_progress);
        table.given_up = given_up.or(table.given_up.take());
        next
    }

    /// Gives an event to the latest game of a kind.
    pub fn handle(&mut self, slot: Slot, event: Event) {
        let Some(game) = self.game(slot) else { return };
        match event {
            Event::Pick(cell) if !game.awaits_computer() => self.pick(slot, cell),
            Event::Answer(cell) if game.awaits_computer() => self.pick(slot, cell),
            Event::Pick(_) | Event::Answer(_) => {}
            Event::Restart(size, seed) => {
                self.begin(slot, (slot == Slot::Fixed).then(|| game.hunt.rewound(0)), size, seed);
            }
            Event::Restore => {
                let table = self.table_mut(slot);
                table.game = table.given_up.take().or(table.game.take());
            }
        }
    }

    fn pick(&mut self, slot: Slot, cell: CellId) {
        let Table { game: Some(game), given_up } = self.table_mut(slot) else { return };
        if !game.hunt.pick(cell) {
            return;
        }
        if game.is_in_progress() || game.is_over() {
            *given_up = None;
        }
        if let Some(is_won) = game.hunt.winner().map(|side| side == game.own_side()) {
            let count = if is_won { &mut self.won } else { &mut self.lost };
            (*count, self.won_last) = (count.saturating_add(1), is_won);
        }
    }

    pub(crate) fn discard(&mut self) {
        self.dealt = Table::default();
    }

    /// Takes in a backup's copy: the higher of each count, since a sum would grow with each import,
    /// and its games where none is in progress here and this device is not ahead.
    pub(crate) fn merge(&mut self, theirs: &Rivalry) {
        let is_ahead = self.won > theirs.won || self.lost > theirs.lost;
        let is_behind = self.won < theirs.won || self.lost < theirs.lost;
        for slot in [Slot::Dealt, Slot::Fixed] {
            let takes = match (self.game(slot), theirs.game(slot)) {
                (Some(own), Some(other)) if own.id == other.id => {
                    !own.is_over() && other.hunt.picks().len() > own.hunt.picks().len()
                }
                (Some(own), Some(other)) => {
                    !is_ahead && !own.is_in_progress() && other.is_in_progress()
                }
                (own, _) => !is_ahead && own.is_none(),
            };
            if takes {
                *self.table_mut(slot) = theirs.table(slot).clone();
            }
        }
        if is_behind && !is_ahead {
            self.won_last = theirs.won_last;
        }
        (self.won, self.lost) = (self.won.max(theirs.won), self.lost.max(theirs.lost));
    }
}

impl Stored for Rivalry {
    type Fields = Rivalry;

    fn to_fields(&self) -> Rivalry {
        self.clone()
    }

    fn from_fields(rivalry: Rivalry) -> Result<Rivalry, ReadError> {
        Ok(rivalry)
    }
}
