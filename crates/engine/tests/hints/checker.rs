//! Checks a proof by listing layouts. It reads the numbers from the position, and shares no code
//! with the coach.

use std::collections::{BTreeMap, BTreeSet};

use ninesquare_engine::minesweeper::advice::{Clash, Clue, Proof, Reason, Step};
use ninesquare_engine::minesweeper::{CellId, Position, solve};

/// What is taken as given: for some cells, whether they are mines.
type Given = BTreeMap<CellId, bool>;

/// Panics unless the cited numbers force the conclusion, none of them is to spare, every mine
/// leant on is on screen or shown, and each step of the story is true.
pub(super) fn check(position: &Position, flags: &[CellId], proof: &Proof) {
    let mut shown = proof.to_show.clone();
    for &mine in &shown {
        let safe = Given::from([(mine, false)]);
        assert!(proof.witnesses.iter().any(|&clue| !fits(position, &[clue], &safe, false)));
    }
    for step in &proof.earlier {
        assert!(step.to_show.iter().all(|mine| shown.contains(mine)), "out of order: {proof:?}");
        let known = with(&Given::new(), &known_mines(position, flags, step, &step.to_show), true);
        for &mine in &step.mines {
            assert!(
                !fits(position, &step.clues, &with(&known, &[mine], false), false),
                "{proof:?}"
            );
        }
        shown.extend(&step.mines);
    }
    let known = with(&Given::new(), &known_mines(position, flags, proof, &shown), true);
    let total = proof.total.is_some();
    for clue in &proof.clues {
        let found = position.size().neighbours(clue.cell).filter(|cell| known.contains_key(cell));
        assert_eq!(position.number(clue.cell), Some(clue.number));
        assert_eq!(usize::from(clue.number - clue.need), found.count());
    }
    let safe = proof.safe.iter().map(|&cell| (cell, false));
    let conclusion: Vec<(CellId, bool)> =
        safe.chain(proof.mines.iter().map(|&c| (c, true))).collect();
    assert!(!conclusion.is_empty());
    assert!(conclusion.iter().all(|(cell, _)| position.number(*cell).is_none()));
    let forced = |clues: &[Clue], total: bool| {
        let opposite = |&(cell, mine): &(CellId, bool)| with(&known, &[cell], !mine);
        conclusion.iter().all(|claim| !fits(position, clues, &opposite(claim), total))
    };
    assert!(forced(&proof.clues, total), "not forced: {proof:?}");
    for spare in 0..proof.clues.len() {
        let fewer = [&proof.clues[..spare], &proof.clues[spare + 1..]].concat();
        assert!(!forced(&fewer, total), "clue {spare} is to spare: {proof:?}");
    }
    assert!(!total || !forced(&proof.clues, false), "the total is to spare: {proof:?}");
    assert_eq!(
        proof.wrong_flags,
        Vec::from_iter(proof.safe.iter().copied().filter(|c| flags.contains(c)))
    );
    let (cell, mine) = conclusion[0];
    match &proof.reason {
        Reason::Chain { steps } => {
            assert_eq!(check_steps(position, proof, known, steps).get(&cell), Some(&mine));
        }
        Reason::Suppose { steps, facts, clash } => {
            let given = check_steps(position, proof, known, &steps[..*facts]);
            let supposed = with(&given, &[cell], !mine);
            let given = check_steps(position, proof, supposed, &steps[*facts..]);
            check_clash(position, proof, &given, clash);
        }
        _ => {}
    }
}

/// The mines that `flags` or one number show. Given those: the numbers that show a safe cell by
/// themselves, and whether any two numbers do.
pub(super) fn easy_deductions(
    position: &Position,
    flags: &[CellId],
) -> (Vec<CellId>, Vec<CellId>, bool) {
    let size = position.size();
    let covered = |clue: Clue| size.neighbours(clue.cell).filter(|&c| position.number(c).is_none());
    let clue = |cell| position.number(cell).map(|number| Clue::new(cell, number));
    let clues = || size.cells().filter_map(clue);
    let tight = clues().filter(|&it| covered(it).count() == usize::from(it.number));
    let mines = Vec::from_iter(tight.flat_map(covered).chain(flags.iter().copied()));
    let known = with(&Given::new(), &mines, true);
    let free = |clue: Clue| covered(clue).filter(|cell| !known.contains_key(cell));
    let clues = Vec::from_iter(clues().filter(|&it| free(it).count() > 0));
    let is_full = |it: &&Clue| covered(**it).count() - free(**it).count() == usize::from(it.number);
    let singles = Vec::from_iter(clues.iter().filter(is_full).map(|clue| clue.cell));
    let show_safe = |pair: [Clue; 2]| {
        free(pair[0]).any(|cell| !fits(position, &pair, &with(&known, &[cell], true), false))
    };
    let near = |a: Clue| clues.iter().filter(move |b| size.distance(a.cell, b.cell) <= 2);
    let any_pair =
        !singles.is_empty() || clues.iter().any(|&a| near(a).any(|&b| show_safe([a, b])));
    (mines, singles, any_pair)
}

fn known_mines(
    position: &Position,
    flags: &[CellId],
    proof: &Proof,
    shown: &[CellId],
) -> Vec<CellId> {
    let mut known = [&proof.flagged[..], shown].concat();
    if proof.total.is_some() || !proof.flagged.is_empty() {
        let right: Vec<CellId> =
            solve(position).unwrap().mines().filter(|cell| flags.contains(cell)).collect();
        assert!(proof.flagged.iter().all(|cell| right.contains(cell)), "leans on a doubtful flag");
        if let Some(total) = proof.total {
            known.extend(&right);
            known.sort();
            known.dedup();
            assert_eq!(usize::from(total.left), position.mines() - known.len());
            assert_eq!(total.doubtful_flags, flags.len() > right.len());
        }
    }
    known
}

/// Returns what is given after the steps.
fn check_steps(position: &Position, proof: &Proof, mut given: Given, steps: &[Step]) -> Given {
    for step in steps {
        let cited = step.with.into_iter().chain([step.clue]).map(|index| proof.clues[index]);
        let cited = Vec::from_iter(cited);
        for &cell in &step.cells {
            let opposite = with(&given, &[cell], !step.are_mines);
            assert!(!fits(position, &cited, &opposite, false), "bad step: {proof:?}");
        }
        given = with(&given, &step.cells, step.are_mines);
    }
    given
}

fn check_clash(position: &Position, proof: &Proof, given: &Given, clash: &Clash) {
    let pick = |indexes: &[usize]| Vec::from_iter(indexes.iter().map(|&index| proof.clues[index]));
    let (cited, total) = match clash {
        Clash::Number { clue, over, shares, .. } => {
            for share in shares {
                let mut counts = BTreeSet::new();
                list(position, &pick(&[share.clue]), &mut given.clone(), &mut |layout| {
                    counts.insert(share.cells.iter().filter(|cell| layout[cell]).count());
                });
                let bound = if *over { counts.first() } else { counts.last() };
                assert_eq!(bound, Some(&usize::from(share.mines)), "bad bound: {proof:?}");
            }
            (shares.iter().map(|share| share.clue).chain([*clue]).collect(), false)
        }
        Clash::Total { clues, .. } => (clues.clone(), true),
        Clash::Tangle { clues } => (clues.clone(), proof.total.is_some()),
    };
    assert!(!fits(position, &pick(&cited), given, total), "no clash: {proof:?}");
}

fn with(given: &Given, cells: &[CellId], mine: bool) -> Given {
    given
        .iter()
        .map(|(&cell, &mine)| (cell, mine))
        .chain(cells.iter().map(|&c| (c, mine)))
        .collect()
}

/// Whether some layout fits these numbers and what is given, and the mine total if `total` is set.
fn fits(position: &Position, clues: &[Clue], given: &Given, total: bool) -> bool {
    let free = |clue: &Clue| {
        let around = position.size().neighbours(clue.cell);
        around.filter(|cell| position.number(*cell).is_none() && !given.contains_key(cell))
    };
    let mut sums = BTreeSet::from([given.values().filter(|&&mine| mine).count()]);
    let mut elsewhere = position.covered().count() - given.len();
    let mut rest = clues.to_vec();
    // Groups that share no cell are listed apart, or their layouts would multiply.
    while let Some(first) = rest.pop() {
        let (mut group, mut cells) = (vec![first], BTreeSet::from_iter(free(&first)));
        while let Some(at) = rest.iter().position(|clue| free(clue).any(|c| cells.contains(&c))) {
            cells.extend(free(&rest[at]));
            group.push(rest.remove(at));
        }
        let mut counts = BTreeSet::new();
        list(position, &group, &mut given.clone(), &mut |layout| {
            counts.insert(cells.iter().filter(|cell| layout[cell]).count());
        });
        sums = sums.iter().flat_map(|sum| counts.iter().map(move |count| sum + count)).collect();
        elsewhere -= cells.len();
    }
    sums.iter().any(|&sum| !total || (sum..=sum + elsewhere).contains(&position.mines()))
}

/// Calls `found` with every way to fill the cells round the numbers.
fn list(position: &Position, clues: &[Clue], layout: &mut Given, found: &mut dyn FnMut(&Given)) {
    let Some((clue, later)) = clues.split_first() else { return found(layout) };
    let mut around =
        position.size().neighbours(clue.cell).filter(|&c| position.number(c).is_none());
    let mines = around.clone().filter(|cell| layout.get(cell) == Some(&true)).count();
    let number = usize::from(position.number(clue.cell).unwrap());
    match around.find(|cell| !layout.contains_key(cell)) {
        Some(cell) if mines <= number => {
            for mine in [false, true] {
                layout.insert(cell, mine);
                list(position, clues, layout, found);
            }
            layout.remove(&cell);
        }
        None if mines == number => list(position, later, layout, found),
        _ => {}
    }
}
