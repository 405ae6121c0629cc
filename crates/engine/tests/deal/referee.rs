//! A slow, plain and complete player that shares no code with the solver or the dealer. It looks
//! at a cell of the layout only by opening it.

use ninesquare_engine::minesweeper::{CellId, Layout, Logic};

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Covered,
    Flag,
    Open(usize),
}

/// These covered cells hold this many mines.
struct Sum {
    cells: Vec<usize>,
    mines: usize,
}

/// Cells that are certain, each with whether it is a mine.
type Found = Vec<(usize, bool)>;

/// Whether logic alone clears `layout` from an opening at `start`.
pub fn clears(layout: &Layout, start: CellId) -> bool {
    clears_with(layout, start, Logic::Deep)
}

/// The weakest logic that clears `layout`. Each level plays from the start.
pub fn level(layout: &Layout, start: CellId) -> Option<Logic> {
    Logic::ALL.into_iter().find(|&logic| clears_with(layout, start, logic))
}

fn clears_with(layout: &Layout, start: CellId, logic: Logic) -> bool {
    let size = layout.size();
    let near = Vec::from_iter(
        size.cells().map(|cell| Vec::from_iter(size.neighbours(cell).map(CellId::index))),
    );
    let mut seen = vec![Seen::Covered; size.area()];
    let mut found = vec![(start.index(), false)];
    while !found.is_empty() {
        for (cell, mine) in found {
            seen[cell] = if mine {
                Seen::Flag
            } else {
                let number = layout.number(size.cell(cell).unwrap());
                Seen::Open(number.expect("the referee opened a mine").into())
            };
        }
        let sums = sums(&seen, &near);
        found = by_one_sum(&sums);
        if found.is_empty() && logic != Logic::Simple {
            found = by_two_sums(&sums);
        }
        if found.is_empty() && logic == Logic::Deep {
            let flags = seen.iter().filter(|&&cell| cell == Seen::Flag).count();
            found = by_listing(&sums, &seen, layout.mine_count() - flags);
        }
    }
    let open = seen.iter().filter(|cell| matches!(cell, Seen::Open(_))).count();
    seen[start.index()] == Seen::Open(0) && open + layout.mine_count() == size.area()
}

fn sums(seen: &[Seen], near: &[Vec<usize>]) -> Vec<Sum> {
    let sum = |(&cell, near): (&Seen, &Vec<usize>)| {
        let Seen::Open(number) = cell else { return None };
        let with = |state| near.iter().copied().filter(move |&cell| seen[cell] == state);
        let cells = Vec::from_iter(with(Seen::Covered));
        (!cells.is_empty()).then(|| Sum { cells, mines: number - with(Seen::Flag).count() })
    };
    seen.iter().zip(near).filter_map(sum).collect()
}

fn by_one_sum(sums: &[Sum]) -> Found {
    let plain = sums.iter().filter(|sum| sum.mines == 0 || sum.mines == sum.cells.len());
    plain.flat_map(|sum| sum.cells.iter().map(|&cell| (cell, sum.mines > 0))).collect()
}

fn by_two_sums(sums: &[Sum]) -> Found {
    fn own<'a>(sum: &'a Sum, other: &'a Sum) -> impl Iterator<Item = usize> {
        sum.cells.iter().copied().filter(|cell| !other.cells.contains(cell))
    }
    let mut found = Found::new();
    for (more, fewer) in sums.iter().flat_map(|one| sums.iter().map(move |other| (one, other))) {
        if more.mines == fewer.mines + own(more, fewer).count() {
            found.extend(own(more, fewer).map(|cell| (cell, true)));
            found.extend(own(fewer, more).map(|cell| (cell, false)));
        }
    }
    found
}

/// Connected cells, and for each number of mines that they can hold, what each cell can then be:
/// `[safe, mine]`.
struct Part {
    cells: Vec<usize>,
    options: Vec<Option<Vec<[bool; 2]>>>,
}

impl Part {
    fn grow(first: usize, sums: &[Sum]) -> Part {
        let (mut cells, mut sums_of) = (vec![first], Vec::new());
        while let Some(&cell) = cells.get(sums_of.len()) {
            let touching = Vec::from_iter(sums.iter().filter(|sum| sum.cells.contains(&cell)));
            for &other in touching.iter().flat_map(|sum| &sum.cells) {
                if !cells.contains(&other) {
                    cells.push(other);
                }
            }
            sums_of.push(touching);
        }
        let mut laid = vec![None; cells.iter().max().unwrap() + 1];
        let mut part = Part { options: vec![None; cells.len() + 1], cells };
        part.list(&sums_of, &mut laid, 0, 0);
        part
    }

    fn list(
        &mut self,
        sums_of: &[Vec<&Sum>],
        laid: &mut [Option<bool>],
        next: usize,
        mines: usize,
    ) {
        let Some(&cell) = self.cells.get(next) else {
            let options = self.options[mines].get_or_insert_with(|| vec![[false; 2]; next]);
            for (option, &cell) in options.iter_mut().zip(&self.cells) {
                option[usize::from(laid[cell] == Some(true))] = true;
            }
            return;
        };
        for mine in [false, true] {
            laid[cell] = Some(mine);
            let count = |sum: &Sum, kind| sum.cells.iter().filter(|&&at| laid[at] == kind).count();
            let possible = |sum: &&Sum| {
                let fewest = count(sum, Some(true));
                (fewest..=fewest + count(sum, None)).contains(&sum.mines)
            };
            if sums_of[next].iter().all(possible) {
                self.list(sums_of, laid, next + 1, mines + usize::from(mine));
            }
        }
        laid[cell] = None;
    }

    fn counts(&self) -> impl Iterator<Item = usize> {
        (0..self.options.len()).filter(|&mines| self.options[mines].is_some())
    }
}

/// Lists the layouts of every part, and keeps those that the mine total allows.
fn by_listing(sums: &[Sum], seen: &[Seen], mines: usize) -> Found {
    let (mut parts, mut untouched) = (Vec::<Part>::new(), Vec::new());
    for cell in (0..seen.len()).filter(|&cell| seen[cell] == Seen::Covered) {
        if !sums.iter().any(|sum| sum.cells.contains(&cell)) {
            untouched.push(cell);
        } else if !parts.iter().any(|part| part.cells.contains(&cell)) {
            parts.push(Part::grow(cell, sums));
        }
    }
    let size = untouched.len();
    let options = (0..=size).map(|mines| Some(vec![[mines < size, mines > 0]; size])).collect();
    parts.push(Part { cells: untouched, options });

    let mut found = Found::new();
    for (index, part) in parts.iter().enumerate() {
        let mut left = vec![mines];
        for other in parts[..index].iter().chain(&parts[index + 1..]) {
            let after = |&left: &usize| other.counts().filter_map(move |n| left.checked_sub(n));
            left = left.iter().flat_map(after).collect();
            left.sort_unstable();
            left.dedup();
        }
        let allowed = Vec::from_iter(left.iter().filter_map(|&n| part.options.get(n)?.as_ref()));
        for (place, &cell) in part.cells.iter().enumerate() {
            let [safe, mine] = [0, 1].map(|kind| allowed.iter().any(|option| option[place][kind]));
            if safe != mine {
                found.push((cell, mine));
            }
        }
    }
    found
}
