//! The four computers. Their budgets are counts, so a seed gives the same game on any device.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::game::Game;
use super::outlook::Outlook;
use super::position::Position;
use super::search::{Choice, Search};
use super::sets::below;

const MEDIUM_PLAYOUTS: u32 = 30;
const HARD_STEPS: u32 = 4;
const MASTER_STEPS: u32 = 400;

/// How the computer picks its move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Takes a small board when it can and blocks half of the time, but never looks at where it
    /// sends the other side.
    Easy,
    /// Looks a move or two ahead.
    #[default]
    Medium,
    /// A short search, which solves small end games.
    Hard,
    /// A long search, which solves end games exactly.
    Master,
}

impl Opponent {
    /// Every computer, weakest first.
    pub const ALL: [Opponent; 4] =
        [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Master];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Opponent::Easy => "easy",
            Opponent::Medium => "medium",
            Opponent::Hard => "hard",
            Opponent::Master => "master",
        }
    }

    /// Its move; `None` once the game has ended.
    pub fn pick(self, game: &Game, rng: &mut impl Rng) -> Option<Cell> {
        self.think(game, rng).map(|choice| choice.cell)
    }

    /// Its move, with what it found out. Easy finds out nothing, and calls every game even.
    pub fn think(self, game: &Game, rng: &mut impl Rng) -> Option<Choice> {
        let mut search = Search::new(game, rng)?;
        Some(match self {
            Opponent::Easy => {
                let outlook = Outlook::Estimate { x_percent: 50 };
                Choice { cell: greedy_move(&game.position(), rng)?, outlook, playouts: 0 }
            }
            Opponent::Medium => {
                search.explore(MEDIUM_PLAYOUTS, rng);
                search.choice()
            }
            Opponent::Hard => search.run(HARD_STEPS, rng),
            Opponent::Master => search.run(MASTER_STEPS, rng),
        })
    }
}

fn greedy_move(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let sees_threats = below(2, rng) == 0;
    let appeal = |cell| {
        let blocks = sees_threats && position.waiter().completes(cell);
        (position.wins_game(cell), position.mover().completes(cell), blocks)
    };
    let most = position.moves().map(appeal).max()?;
    let best: Vec<Cell> = position.moves().filter(|&cell| appeal(cell) == most).collect();
    Some(best[below(best.len(), rng)])
}
