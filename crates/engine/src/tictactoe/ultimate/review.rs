//! A game looked over afterwards: who was ahead, and the move on which it turned.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::game::Game;
use super::outlook::{Outlook, Proof};
use super::search::Search;
use crate::tictactoe::{Mark, Status};

/// The search's steps for each position.
const STEPS: u32 = 48;
/// In a game that nobody has won, a smaller fall than this many points is taken for noise.
const LEAST_FALL: u8 = 15;

/// What [`review`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Who was ahead after 0, 1, 2… moves: one more than there are moves.
    pub outlooks: Vec<Outlook>,
    /// The costliest move that was never made good; in a game that was won, one of the loser's.
    pub turning_point: Option<TurningPoint>,
}

/// A move that should have been another. That is proved if `before` and `after` both are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// Its place in [`Game::moves`].
    pub index: usize,
    /// The side that made it.
    pub mark: Mark,
    /// Where it was played.
    pub played: Cell,
    /// Where the search would have played.
    pub better: Cell,
    /// Who is ahead with the better move.
    pub before: Outlook,
    /// Who is ahead with the move that was played.
    pub after: Outlook,
}

impl TurningPoint {
    fn fall(&self) -> u8 {
        self.before.percent(self.mark).saturating_sub(self.after.percent(self.mark))
    }
}

/// Searches every position of `game`, which need not have ended. After each it tells `progress`
/// how many are done, and how many there are.
pub fn review(game: &Game, rng: &mut impl Rng, mut progress: impl FnMut(usize, usize)) -> Review {
    let total = game.moves().len() + 1;
    let mut after = match (Search::new(game, rng), game.status()) {
        (Some(search), _) => search.run(STEPS, rng).outlook,
        (None, Status::Won(winner)) => Outlook::Proved(Proof::Win { winner, moves: 0 }),
        (None, _) => Outlook::Proved(Proof::Draw),
    };
    let (mut outlooks, mut slips) = (vec![after], Vec::new());
    progress(1, total);
    // From the end, so that what is proved of one position can serve the one before it.
    let mut earlier = game.clone();
    for (index, &played) in game.moves().iter().enumerate().rev() {
        earlier.undo();
        let Some(search) = Search::new(&earlier, rng) else { break };
        let (mark, choice) = (earlier.turn(), search.run(STEPS, rng));
        let before = match (choice.outlook, after) {
            (Outlook::Estimate { .. }, Outlook::Proved(Proof::Win { winner, moves }))
                if winner == mark =>
            {
                Outlook::Proved(Proof::Win { winner, moves: moves + 1 })
            }
            _ => choice.outlook,
        };
        let made_good = outlooks.iter().any(|later| later.percent(mark) >= before.percent(mark));
        if choice.cell != played && !made_good {
            slips.push(TurningPoint { index, mark, played, better: choice.cell, before, after });
        }
        outlooks.push(before);
        after = before;
        progress(outlooks.len(), total);
    }
    outlooks.reverse();
    slips.retain(|slip| match game.status() {
        Status::Won(winner) => slip.mark != winner,
        Status::Playing | Status::Draw => slip.fall() >= LEAST_FALL,
    });
    Review { outlooks, turning_point: slips.into_iter().max_by_key(TurningPoint::fall) }
}
