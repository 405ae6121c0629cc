//! The community's measures of a game.

use super::{Clicks, Game, Score};

/// The width, height and mines of the community's levels, with the factor of each one's STNB.
const STNB_FACTORS: [((usize, usize, usize), f64); 3] =
    [((8, 8, 10), 36.0), ((16, 16, 40), 162.0), ((30, 16, 99), 435.0)];

/// A game's score and clicks, so far. A ratio is `None` while nothing is below its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistics {
    /// The time and the 3BV.
    pub score: Score,
    /// The clicks by kind.
    pub clicks: Clicks,
    stnb_factor: Option<f64>,
}

impl Statistics {
    /// Measures a game.
    pub fn of(game: &Game) -> Statistics {
        Statistics::counted(game, game.time_ms(), Clicks::of(game))
    }

    /// For a game of which more is known than its moves tell.
    pub fn counted(game: &Game, time_ms: u32, clicks: Clicks) -> Statistics {
        let size = game.size();
        let field = game.layout().map(|layout| (size.width(), size.height(), layout.mine_count()));
        let level = STNB_FACTORS.iter().find(|&&(level, _)| Some(level) == field);
        let score = Score { time_ms, clicks: clicks.total(), ..Score::of(game) };
        Statistics { score, clicks, stnb_factor: level.map(|&(_, factor)| factor) }
    }

    /// Solved 3BV a click.
    pub fn ioe(self) -> Option<f64> {
        share(self.score.solved, self.clicks.total())
    }

    /// The share of the clicks that were effective.
    pub fn correctness(self) -> Option<f64> {
        share(self.clicks.effective, self.clicks.total())
    }

    /// Solved 3BV an effective click.
    pub fn throughput(self) -> Option<f64> {
        share(self.score.solved, self.clicks.effective)
    }

    /// A rating of speed that is alike across levels. Only 8 × 8 with 10 mines, Intermediate and
    /// Expert have one.
    pub fn stnb(self) -> Option<f64> {
        let Score { time_ms, solved, bbbv, .. } = self.score;
        let factor = self.stnb_factor.filter(|_| time_ms > 0)?;
        let seconds = f64::from(time_ms) / 1000.0;
        Some(factor * f64::from(solved) / seconds.powf(1.7) * share(solved, bbbv)?.sqrt())
    }
}

fn share(top: u32, bottom: u32) -> Option<f64> {
    (bottom > 0).then(|| f64::from(top) / f64::from(bottom))
}
