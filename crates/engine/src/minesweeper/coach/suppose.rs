//! Tells a proof as "if this were a mine, then…": what each number would force, up to the clash.

use super::advice::{Clash, Proof, Reason, Share, Step};
use super::board::{Board, Rule};
use crate::minesweeper::CellId;

/// A longer chain is harder to follow than the bare fact that it fails.
const MAX_STEPS: usize = 6;

/// More numbers than this can't be told apart by a letter each.
const MAX_RULES: usize = 26;

/// That one cell is a mine, or is safe.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub cell: CellId,
    pub is_mine: bool,
}

impl Claim {
    /// Cells that share the claim, as a proof's safe cells and mines.
    pub fn sides(self, cells: Vec<CellId>) -> (Vec<CellId>, Vec<CellId>) {
        if self.is_mine { (Vec::new(), cells) } else { (cells, Vec::new()) }
    }
}

/// The proof of `claim` from `rules`, which its opposite is known to break. If it breaks them by
/// way of the mine total, `over` tells whether it takes too many mines or too few.
pub(super) fn suppose(board: &Board, rules: &[&Rule], claim: Claim, over: Option<bool>) -> Proof {
    let reason = story(rules, claim, over).unwrap_or_else(|| {
        let clash = unexplained((0..rules.len()).collect(), over);
        Reason::Suppose { steps: Vec::new(), facts: 0, clash }
    });
    let decided = match &reason {
        Reason::Chain { steps } => steps.last().map(|step| step.cells.clone()),
        _ => None,
    };
    let (safe, mines) = claim.sides(decided.unwrap_or(vec![claim.cell]));
    board.proof(rules, reason, safe, mines)
}

/// `None` if it would be too long to follow.
fn story(rules: &[&Rule], claim: Claim, over: Option<bool>) -> Option<Reason> {
    if rules.len() > MAX_RULES {
        return None;
    }
    // Safe cells that no other number touches only matter to the total.
    let trimmed = |mut step: Step| {
        let shared = |cell: &CellId| rules.iter().filter(|r| r.cells.contains(cell)).count() > 1;
        if over.is_none() && !step.are_mines && step.cells.iter().any(shared) {
            step.cells.retain(shared);
        }
        step
    };
    let (mut chain, mut steps) = (Chain::new(rules), Vec::new());
    // What is so anyway is told first. It may leave nothing to suppose.
    while let Some(step) = chain.forced() {
        if step.cells.contains(&claim.cell) {
            steps.push(step);
            return Some(Reason::Chain { steps });
        }
        chain.settle(&step.cells, step.are_mines);
        steps.push(trimmed(step));
    }
    let facts = steps.len();
    chain.settle(&[claim.cell], !claim.is_mine);
    let clash = loop {
        if steps.len() > facts + MAX_STEPS {
            return None;
        } else if let Some(clash) = chain.broken() {
            break clash;
        } else if let Some(step) = chain.forced() {
            chain.settle(&step.cells, step.are_mines);
            steps.push(trimmed(step));
        } else if let Some(clash) = chain.squeezed() {
            break clash;
        } else if let Some(step) = chain.paired().filter(|_| over.is_none()) {
            chain.settle(&step.cells, step.are_mines);
            steps.push(step);
        } else {
            break unexplained(chain.open().collect(), over);
        }
    };
    Some(Reason::Suppose { steps, facts, clash })
}

fn unexplained(clues: Vec<usize>, over: Option<bool>) -> Clash {
    match over {
        Some(over) => Clash::Total { clues, over },
        None => Clash::Tangle { clues },
    }
}

/// Each rule's need and cells, as they stand under the supposition.
struct Chain(Vec<(isize, Vec<CellId>)>);

impl Chain {
    fn new(rules: &[&Rule]) -> Chain {
        Chain(rules.iter().map(|rule| (rule.need() as isize, rule.cells.clone())).collect())
    }

    fn settle(&mut self, settled: &[CellId], are_mines: bool) {
        for (need, cells) in &mut self.0 {
            let before = cells.len();
            cells.retain(|cell| !settled.contains(cell));
            *need -= isize::from(are_mines) * (before - cells.len()) as isize;
        }
    }

    /// The rules that still have cells to decide.
    fn open(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&clue| !self.0[clue].1.is_empty())
    }

    /// A number that fails by itself.
    fn broken(&self) -> Option<Clash> {
        self.0.iter().enumerate().find_map(|(clue, &(need, ref cells))| {
            let over = need < 0;
            let clash = Clash::Number { clue, over, need: need.max(0) as u8, shares: Vec::new() };
            (over || need > cells.len() as isize).then_some(clash)
        })
    }

    /// A number that decides all its cells.
    fn forced(&self) -> Option<Step> {
        self.open().find_map(|clue| {
            let (need, ref cells) = self.0[clue];
            (need == 0 || need == cells.len() as isize).then(|| Step {
                clue,
                with: None,
                are_mines: need > 0,
                cells: cells.clone(),
            })
        })
    }

    /// A number whose own cells are decided by what another allows in those that they share.
    fn paired(&self) -> Option<Step> {
        let mut tries = self.open().flat_map(|clue| self.open().map(move |other| (clue, other)));
        tries.find_map(|(clue, other)| {
            let ((need, cells), (gives, around)) = (&self.0[clue], &self.0[other]);
            let own: Vec<CellId> = cells.iter().copied().filter(|c| !around.contains(c)).collect();
            let shared = cells.len() - own.len();
            let are_mines = need - gives == own.len() as isize;
            let are_safe = gives - (around.len() - shared) as isize == *need;
            (!own.is_empty() && (are_mines || are_safe)).then_some(Step {
                clue,
                with: Some(other),
                are_mines,
                cells: own,
            })
        })
    }

    /// A number that fails because of the bounds that the others put on its cells.
    fn squeezed(&self) -> Option<Clash> {
        let tries = [true, false].into_iter().flat_map(|over| self.open().map(move |c| (c, over)));
        tries.into_iter().find_map(|(clue, over)| self.squeeze(clue, over))
    }

    fn squeeze(&self, clue: usize, over: bool) -> Option<Clash> {
        let (need, ref cells) = self.0[clue];
        let mut free = cells.clone();
        let mut shares = Vec::new();
        for other in self.open().filter(|&other| other != clue) {
            let (wants, ref around) = self.0[other];
            let (shared, own): (Vec<CellId>, Vec<CellId>) =
                around.iter().partition(|cell| free.contains(cell));
            let mines = if over { wants - own.len() as isize } else { wants };
            if mines <= 0 || (!over && mines >= shared.len() as isize) {
                continue;
            }
            free.retain(|cell| !shared.contains(cell));
            shares.push(Share { clue: other, mines: mines as u8, cells: shared });
        }
        let bound: isize = shares.iter().map(|share| isize::from(share.mines)).sum();
        let fails = if over { bound > need } else { bound + (free.len() as isize) < need };
        fails.then_some(Clash::Number { clue, over, need: need as u8, shares })
    }
}
