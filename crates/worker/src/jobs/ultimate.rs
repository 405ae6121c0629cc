//! Ultimate's computers and its coach.

use ninesquare_engine::tictactoe::ultimate::{
    Cell, Game, Opponent, Review, Suggestion, hint, review,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// The coach has one seed, so that it says the same of a game each time.
const COACH_SEED: u64 = 0;

/// A computer's move.
// `benches/ultimate/chromium.js` writes this job by hand.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UltimateMove {
    /// The game so far.
    pub game: Game,
    /// Whose move.
    pub opponent: Opponent,
    /// For its generator.
    pub seed: u64,
}

impl Job for UltimateMove {
    const PURPOSE: Purpose = Purpose::ComputerMove;
    type Output = Option<Cell>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.opponent.pick(&self.game, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed))
    }
}

/// A good move, and why.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UltimateHint(pub Game);

impl Job for UltimateHint {
    const PURPOSE: Purpose = Purpose::Hint;
    type Output = Option<Suggestion>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        hint(&self.0, &mut Xoshiro256PlusPlus::seed_from_u64(COACH_SEED))
    }
}

/// Who was ahead after each move, and the turning point.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UltimateReview(pub Game);

impl Job for UltimateReview {
    const PURPOSE: Purpose = Purpose::Review;
    const IS_LONG: bool = true;
    type Output = Review;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(COACH_SEED);
        review(&self.0, &mut rng, |done, total| context.report((100 * done / total) as u8))
    }
}
