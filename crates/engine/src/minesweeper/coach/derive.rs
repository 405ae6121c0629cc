//! The whole proof of some certain cells: the mines that it needs, in order, and then its last step.

use std::collections::BTreeMap;

use super::advice::{Proof, Reason};
use super::board::{Board, distinct};
use super::choose::{MAX_ROUNDS, claims, nearest, with_witnesses, witnesses};
use super::fewest::simplest;
use super::patterns::{full_numbers, named, pairs, tight_numbers};
use super::tally::Budget;
use crate::minesweeper::CellId;

/// How to choose among the proofs that two numbers or a named pattern give.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preference {
    /// They are all as simple, so the nearest is taken.
    Nearest,
    /// Numbers that read as they stand come first, then a named pattern, which is seen whole, and
    /// then the easiest kind. So a cell's kind stays the same when the board is turned.
    Kind,
}

/// The simplest proof of one of `safe` or `mines`, which are certain and in index order. It leans
/// on the board's known mines, and shows every other mine that it needs.
pub(super) fn derive(
    start: &Board,
    (safe, mines): (&[CellId], &[CellId]),
    preference: Preference,
    budget: &mut Budget,
) -> Option<Proof> {
    if safe.is_empty() && mines.is_empty() {
        return None;
    }
    let hits = |proof: &Proof| {
        proof.safe.iter().any(|cell| safe.binary_search(cell).is_ok())
            || proof.mines.iter().any(|cell| mines.binary_search(cell).is_ok())
    };
    if let Some(proof) = nearest(start, tight_numbers(start).into_iter().filter(hits)) {
        return Some(proof);
    }
    let mut way = Way::new(start);
    let mut proof = way.by_patterns(hits, preference).or_else(|| way.deep(safe, mines, budget))?;
    if matches!(proof.reason, Reason::Pair { .. }) && proof.clues[0].need == 0 {
        // One number shows these to be safe; the pair is only needed for its mines.
        (proof.safe, proof.wrong_flags) = (Vec::new(), Vec::new());
    }
    if !proof.wrong_flags.is_empty() {
        // One flag is in doubt, so the player is shown why the others beside it are right.
        let showable = |mine: &mut CellId| witnesses(start, *mine).next().is_some();
        proof.to_show.extend(proof.flagged.extract_if(.., showable));
    }
    with_witnesses(start, proof)
}

/// The mines that have been found on the way to a proof.
struct Way<'a> {
    /// With those that one number shows.
    seen: Board<'a>,
    /// With those of `steps` too.
    learnt: Board<'a>,
    /// Each leans only on steps before it.
    steps: Vec<Proof>,
}

impl<'a> Way<'a> {
    fn new(start: &Board<'a>) -> Way<'a> {
        let mut seen = start.clone();
        seen.learn_tight();
        Way { learnt: seen.clone(), seen, steps: Vec::new() }
    }

    /// Looks for a last step of one number or a pattern, learning a round of mines at a time.
    fn by_patterns(
        &mut self,
        hits: impl Fn(&Proof) -> bool,
        preference: Preference,
    ) -> Option<Proof> {
        for _ in 0..MAX_ROUNDS {
            let best = |found: &[Proof]| {
                let whole =
                    found.iter().filter(|it| hits(it)).map(|it| self.with_steps(it.clone()));
                whole.min_by_key(|proof| self.rank(proof, preference))
            };
            if let Some(proof) = best(&full_numbers(&self.learnt)) {
                return Some(proof);
            }
            let mut found = named(&self.learnt);
            let mut pairs = pairs(&self.learnt);
            pairs.sort_by_key(Proof::kind);
            found.extend(pairs);
            if let Some(proof) = best(&found) {
                return Some(proof);
            }
            found.retain(|proof| !proof.mines.is_empty());
            if found.is_empty() {
                break;
            }
            self.learnt.learn(found.iter().flat_map(|proof| proof.mines.iter().copied()));
            self.steps.extend(found);
        }
        None
    }

    /// The search of many numbers, with the mines of patterns or without: whichever cites fewer.
    fn deep(&self, safe: &[CellId], mines: &[CellId], budget: &mut Budget) -> Option<Proof> {
        let learnt = (!self.steps.is_empty()).then_some(&self.learnt);
        let boards = learnt.into_iter().chain([&self.seen]);
        let proofs = boards.filter_map(|board| simplest(board, claims(board, safe, mines), budget));
        proofs.map(|proof| self.with_steps(proof)).min_by_key(|proof| proof.numbers().count())
    }

    fn rank(&self, proof: &Proof, preference: Preference) -> impl Ord + use<> {
        let kind = (preference == Preference::Kind).then(|| {
            let is_hidden = proof.clues.iter().any(|clue| clue.need < clue.number);
            let is_whole = matches!(proof.reason, Reason::OneTwoOne | Reason::OneTwoTwoOne);
            (is_hidden, !is_whole, proof.hardest_kind())
        });
        let distance = proof.clues.iter().map(|clue| self.seen.distance(clue.cell)).min();
        (kind, proof.earlier.len(), !proof.to_show.is_empty(), distance)
    }

    /// The proof with the steps that it leans on, and those that they lean on.
    fn with_steps(&self, mut proof: Proof) -> Proof {
        let (mut wanted, mut plain) = (std::mem::take(&mut proof.to_show), Vec::new());
        let mut used: BTreeMap<usize, Vec<CellId>> = BTreeMap::new();
        while let Some(mine) = wanted.pop() {
            match self.steps.iter().position(|step| step.mines.contains(&mine)) {
                None => plain.push(mine),
                Some(index) => {
                    if !used.contains_key(&index) {
                        wanted.extend(&self.steps[index].to_show);
                    }
                    used.entry(index).or_default().push(mine);
                }
            }
        }
        let step = |(index, mines): (usize, Vec<CellId>)| Proof {
            mines: distinct(mines),
            safe: Vec::new(),
            wrong_flags: Vec::new(),
            ..self.steps[index].clone()
        };
        Proof { to_show: distinct(plain), earlier: used.into_iter().map(step).collect(), ..proof }
    }
}
