//! The three computers.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::analysis::best_moves;
use super::{Game, Square};

/// How the computer picks its move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// Any empty square.
    Easy,
    /// A square that wins now; else one that blocks a line; else any.
    #[default]
    Classic,
    /// A best move: it never loses, and wins as early as it can.
    Perfect,
}

impl Opponent {
    /// Every computer, weakest first.
    pub const ALL: [Opponent; 3] = [Opponent::Easy, Opponent::Classic, Opponent::Perfect];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Opponent::Easy => "easy",
            Opponent::Classic => "classic",
            Opponent::Perfect => "perfect",
        }
    }

    /// The squares among which it picks, in index order; none once the game has ended.
    pub fn choices(self, game: &Game) -> Vec<Square> {
        let open: Vec<Square> = Square::all().filter(|&square| game.takes(square)).collect();
        match self {
            Opponent::Perfect => best_moves(game),
            Opponent::Classic if !open.is_empty() => [game.turn(), game.turn().other()]
                .into_iter()
                .map(|mark| game.board().threats(mark).collect::<Vec<_>>())
                .find(|urgent| !urgent.is_empty())
                .unwrap_or(open),
            Opponent::Classic | Opponent::Easy => open,
        }
    }

    /// One of its [`choices`](Opponent::choices), each as likely as the next.
    pub fn pick(self, game: &Game, rng: &mut impl Rng) -> Option<Square> {
        let choices = self.choices(game);
        (!choices.is_empty()).then(|| choices[rng.random_range(0..choices.len() as u32) as usize])
    }
}
