//! Finds a small set of numbers that proves a cell, with none to spare.

use super::advice::{Clash, Proof, Reason};
use super::board::{Board, Rule, distinct};
use super::suppose::{Claim, suppose};
use super::tally::{Budget, LayoutCount, tally};
use crate::minesweeper::CellId;

/// How many of the nearest certain cells are tried.
const MAX_CLAIMS: usize = 16;

/// With no more mines left than this, counting them may be simpler than the numbers alone.
const FEW_MINES: usize = 4;

/// The largest set that is worth trying to swap for a smaller one.
const MAX_SWAPPED: usize = 8;

/// The simplest proof of any of `claims`, which the solver has found true. `None` if there is no
/// claim. Once the budget is spent a proof still holds, but may cite numbers that it doesn't need.
pub(super) fn simplest(
    board: &Board,
    mut claims: Vec<Claim>,
    budget: &mut Budget,
) -> Option<Proof> {
    claims.sort_by_key(|claim| board.distance(claim.cell));
    // Cells that touch no number are all alike.
    let mut far_seen = false;
    claims.retain(|claim| {
        board.touching(claim.cell).next().is_some() || !std::mem::replace(&mut far_seen, true)
    });
    let (unknown, left) = (board.unknown().count(), board.left());
    let mut proofs = Vec::new();
    for &claim in claims.iter().take(MAX_CLAIMS) {
        let mut search = Search { board, claim, unknown, left: None, budget };
        let (order, linked) = board.outward(claim.cell);
        // With no total, the linked numbers are all that the solver went by.
        let all_linked = || (!board.has_total).then(|| order[..linked].to_vec());
        let plain = search.fewest(&order[..linked]).or_else(all_linked);
        let plain = plain.map(|rules| search.explain(&rules));
        if board.has_total && (plain.is_none() || left <= FEW_MINES) {
            search.left = Some(left);
            // Every number together with the total is what the solver went by.
            let rules = search.fewest(&order).unwrap_or(order);
            // This search may hit on a set that is enough without the total.
            search.left = None;
            search.left = (!search.proves(&rules)).then_some(left);
            proofs.push(search.explain(&rules));
        }
        proofs.extend(plain);
        if budget.spend(board.size().area()).is_none() {
            break;
        }
    }
    proofs.into_iter().min_by_key(|proof| (effort(proof), proof.safe.is_empty()))
}

/// How hard a proof is to follow, in numbers to look at.
fn effort(proof: &Proof) -> usize {
    let untold = match &proof.reason {
        Reason::Suppose { clash: Clash::Tangle { clues } | Clash::Total { clues, .. }, .. } => {
            clues.len() + 1
        }
        Reason::Count { apart: false, .. } => 1,
        _ => 0,
    };
    let paired = match &proof.reason {
        Reason::Suppose { steps, .. } => steps.iter().filter(|step| step.with.is_some()).count(),
        _ => 0,
    };
    let supposing = usize::from(!matches!(proof.reason, Reason::Chain { .. }));
    proof.clues.len() + untold + paired + supposing
}

/// The search for one claim. It names rules by their index on the board.
struct Search<'a> {
    board: &'a Board<'a>,
    claim: Claim,
    /// How many cells are unknown.
    unknown: usize,
    /// The mines left, if the proof may use the total.
    left: Option<usize>,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    /// A set with none to spare, if `order` is enough. Such sets differ in size, so each number
    /// of the first is barred in turn, in case a smaller one does without it.
    fn fewest(&mut self, order: &[usize]) -> Option<Vec<usize>> {
        let mut best = self.trimmed(order)?;
        if (4..=MAX_SWAPPED).contains(&best.len()) {
            let nearby = &order[..order.len().min(4 * MAX_SWAPPED)];
            for barred in best.clone() {
                let rest: Vec<usize> = nearby.iter().copied().filter(|&r| r != barred).collect();
                best = self.trimmed(&rest).filter(|other| other.len() < best.len()).unwrap_or(best);
            }
        }
        Some(best)
    }

    /// Takes the nearest rules until they are enough, then drops all that it can, farthest first.
    fn trimmed(&mut self, order: &[usize]) -> Option<Vec<usize>> {
        let mut count = order.len().min(4);
        while !self.proves(&order[..count]) {
            if count == order.len() {
                return None;
            }
            count = order.len().min(2 * count);
        }
        let mut kept = order[..count].to_vec();
        for place in (0..count).rev() {
            let rule = kept.remove(place);
            if !self.proves(&kept) {
                kept.insert(place, rule);
            }
        }
        Some(kept)
    }

    /// Whether the opposite of the claim is shown to break these rules.
    fn proves(&mut self, chosen: &[usize]) -> bool {
        self.tally(chosen).is_some_and(|tally| match self.left {
            None => tally.is_impossible(),
            Some(left) => {
                left <= LayoutCount::MAX_MINES && !tally.allows(self.least(tally, left), left)
            }
        })
    }

    /// The fewest mines that the tallied cells must take for the rest to fit elsewhere.
    fn least(&self, tally: LayoutCount, left: usize) -> usize {
        left.saturating_sub(self.unknown - tally.cells)
    }

    fn tally(&mut self, chosen: &[usize]) -> Option<LayoutCount> {
        self.budget.spend(1)?;
        tally(&self.rules(chosen), Some((self.claim.cell, !self.claim.is_mine)), self.budget)
    }

    fn rules(&self, chosen: &[usize]) -> Vec<&'a Rule> {
        chosen.iter().map(|&index| &self.board.rules()[index]).collect()
    }

    fn explain(&mut self, chosen: &[usize]) -> Proof {
        let rules = self.rules(chosen);
        let Some(left) = self.left else {
            return suppose(self.board, &rules, self.claim, None);
        };
        // Whether the supposition always takes too many mines, or always too few.
        let over =
            self.tally(chosen).filter(|_| left <= LayoutCount::MAX_MINES).and_then(|tally| {
                let (over, under) =
                    (!tally.allows(0, left), !tally.reaches(self.least(tally, left)));
                (over != under).then_some(over)
            });
        let region = distinct(rules.iter().flat_map(|rule| rule.cells.iter().copied()));
        let outside = |cell: &CellId| region.binary_search(cell).is_err();
        let proof = if outside(&self.claim.cell) && over == Some(!self.claim.is_mine) {
            let (safe, mines) = self.claim.sides(self.board.unknown().filter(outside).collect());
            let apart = region.len() == rules.iter().map(|rule| rule.cells.len()).sum::<usize>();
            self.board.proof(&rules, Reason::Count { region, apart }, safe, mines)
        } else {
            suppose(self.board, &rules, self.claim, over)
        };
        self.board.with_total(proof)
    }
}
