//! Boards that take a search to find.

use ninesquare_engine::minesweeper::{
    CellId, DealError, Field, Layout, Logic, LogicError, deal_no_guess, deal_with_logic,
};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// A board that needs no guess. Its progress is the share of the dealer's budget that is spent.
// `benches/solver/messages.js` writes this job and `Solve` by hand.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DealNoGuess {
    /// Its size and mines.
    pub field: Field,
    /// The first click.
    pub start: CellId,
    /// For the dealer's generator.
    pub seed: u64,
}

impl Job for DealNoGuess {
    const PURPOSE: Purpose = Purpose::Deal;
    const IS_LONG: bool = true;
    type Output = Result<Layout, DealError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        deal_no_guess(self.field, self.start, self.seed, &mut |percent| context.report(percent))
    }
}

/// A board that needs no guess, and just one level of logic.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DealWithLogic {
    /// Its size and mines.
    pub field: Field,
    /// The first click.
    pub start: CellId,
    /// What it must need.
    pub logic: Logic,
    /// For the dealer's generator.
    pub seed: u64,
}

impl Job for DealWithLogic {
    const PURPOSE: Purpose = Purpose::Deal;
    const IS_LONG: bool = true;
    type Output = Result<Layout, LogicError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let DealWithLogic { field, start, logic, seed } = self;
        deal_with_logic(field, start, logic, seed, &mut |percent| context.report(percent))
    }
}
