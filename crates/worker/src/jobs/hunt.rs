//! Mine hunt's computers, and its review.

use ninesquare_engine::minesweeper::hunt::{Hunt, Opponent, View};
use ninesquare_engine::minesweeper::{CellId, Layout};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// A computer's pick. The layout never reaches it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HuntPick {
    /// What both players see.
    pub view: View,
    /// Whose pick.
    pub opponent: Opponent,
    /// For its generator.
    pub seed: u64,
}

impl Job for HuntPick {
    const PURPOSE: Purpose = Purpose::ComputerMove;
    type Output = Option<CellId>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.opponent.pick(&self.view, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed))
    }
}

/// The certain mines that each pick of a game left.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HuntReview {
    /// The mines.
    pub layout: Layout,
    /// The cells, in order.
    pub picks: Vec<CellId>,
}

impl Job for HuntReview {
    const PURPOSE: Purpose = Purpose::Review;
    type Output = Vec<Vec<CellId>>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let Some(mut hunt) = Hunt::on(self.layout) else { return Vec::new() };
        self.picks.into_iter().for_each(|cell| _ = hunt.pick(cell));
        hunt.mines_left()
    }
}
