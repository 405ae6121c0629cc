//! Best play when few layouts are left: list them all, and try every way to go on.

use std::collections::BTreeMap;

use super::board::Board;
use super::tally::Budget;
use crate::minesweeper::CellId;

/// A layout is the set of unknown cells that hold a mine, one bit each.
type Mines = u64;

/// An end game is searched when no more layouts than this are left.
pub(super) const MAX_LAYOUTS: usize = 2_000;

/// The cell that wins most often with best play from there, and how often. Every certain mine
/// must be known, and no cell safe. `None` if the search is too large for the budget.
pub(super) fn best_play(board: &Board, budget: &mut Budget) -> Option<(CellId, f64)> {
    let EndGame { cells, around, layouts } =
        EndGame::new(board, &Vec::from_iter(board.unknown()), board.left(), budget)?;
    let (wins, bit) = Search { around, seen: BTreeMap::new(), budget }.best_guess(&layouts)?;
    Some((*cells.get(bit)?, wins as f64 / layouts.len() as f64))
}

/// How often `cell` clears a `pocket` of that many `mines`, as a share of how often best play
/// does, with the `safe` cells beside it. `None` if the search is too large.
pub(super) fn share_of_best(
    board: &Board,
    (pocket, mines): (&[CellId], usize),
    safe: &[CellId],
    cell: CellId,
    budget: &mut Budget,
) -> Option<f64> {
    let EndGame { cells, mut around, layouts } = EndGame::new(board, pocket, mines, budget)
        .filter(|end| end.layouts.len() <= MAX_LAYOUTS && pocket.len() + safe.len() <= 64)?;
    around.extend(safe.iter().map(|&safe| touching(board, &cells, safe)));
    let mut search = Search { around, seen: BTreeMap::new(), budget };
    let best = search.wins(&layouts)?;
    let wins = search.open(&layouts, cells.iter().position(|&other| other == cell)?, 0)?;
    Some(wins as f64 / best as f64)
}

struct EndGame {
    /// The cell of each bit.
    cells: Vec<CellId>,
    /// Each cell's neighbours among them.
    around: Vec<Mines>,
    layouts: Vec<Mines>,
}

impl EndGame {
    /// Lists the ways to put `mines` in the `pocket`, whose numbers touch no other undecided cell.
    fn new(board: &Board, pocket: &[CellId], mines: usize, budget: &mut Budget) -> Option<EndGame> {
        if pocket.len() > Mines::BITS as usize {
            return None;
        }
        let numbers = || board.rules().iter().filter(|rule| pocket.contains(&rule.cells[0]));
        // Cells beside numbers go first, so that a layout that breaks one is dropped early.
        let mut cells: Vec<CellId> = Vec::new();
        for &cell in numbers().flat_map(|rule| &rule.cells).chain(pocket) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let around = |centre| touching(board, &cells, centre);
        let all = (0..cells.len()).fold(0, |set: Mines, bit| set | 1 << bit);
        let numbers = numbers().map(|rule| (around(rule.clue.cell), rule.need() as u32));
        let rules: Vec<(Mines, u32)> = numbers.chain([(all, mines as u32)]).collect();
        let mut layouts = Vec::new();
        list(&rules, 0, all, &mut layouts, budget)?;
        let around = cells.iter().map(|&cell| around(cell)).collect();
        Some(EndGame { cells, around, layouts })
    }
}

/// The bits of the `cells` that touch `centre`.
fn touching(board: &Board, cells: &[CellId], centre: CellId) -> Mines {
    let touches = |&bit: &usize| board.size().distance(cells[bit], centre) == 1;
    (0..cells.len()).filter(touches).fold(0, |set, bit| set | 1 << bit)
}

/// Adds every layout that has `mines`, and maybe some of `undecided`, and fits the rules.
fn list(
    rules: &[(Mines, u32)],
    mines: Mines,
    undecided: Mines,
    layouts: &mut Vec<Mines>,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend(rules.len())?;
    let fits = |&(cells, need): &(Mines, u32)| {
        ((cells & mines).count_ones()..=(cells & (mines | undecided)).count_ones()).contains(&need)
    };
    if !rules.iter().all(fits) {
        return Some(());
    } else if undecided == 0 {
        layouts.push(mines);
        return Some(());
    }
    let next = 1 << undecided.trailing_zeros();
    list(rules, mines, undecided ^ next, layouts, budget)?;
    list(rules, mines | next, undecided ^ next, layouts, budget)
}

struct Search<'a> {
    /// Each cell's unknown neighbours.
    around: Vec<Mines>,
    /// The wins of each set of layouts that needed a guess.
    seen: BTreeMap<Vec<Mines>, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of `layouts` best play wins, when the player can't tell them apart yet.
    fn wins(&mut self, layouts: &[Mines]) -> Option<usize> {
        if layouts.len() <= 1 {
            return Some(layouts.len());
        }
        self.budget.spend(layouts.len() + self.around.len())?;
        let risky = layouts.iter().fold(0, |set, layout| set | layout);
        let mut safe = (0..self.around.len()).filter(|bit| risky >> bit & 1 == 0);
        if let Some(bit) = safe.find(|&bit| self.tells(layouts, bit)) {
            return self.open(layouts, bit, 0);
        } else if let Some(&wins) = self.seen.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best_guess(layouts)?;
        self.seen.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The most wins, and the cell that gets them, where no safe cell tells anything.
    fn best_guess(&mut self, layouts: &[Mines]) -> Option<(usize, usize)> {
        self.budget.spend(layouts.len() * self.around.len())?;
        let mined = |bit: usize| layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count();
        let mut guesses: Vec<(usize, usize)> =
            (0..self.around.len()).map(|bit| (mined(bit), bit)).collect();
        guesses.retain(|&(mined, _)| mined > 0);
        guesses.sort_unstable();
        // Any way to play can win one layout. A cell that always shows the same number can't do
        // better than the others: whatever follows it could be played without opening it.
        let mut best = (1, guesses.first()?.1);
        for (mined, bit) in guesses {
            if layouts.len() - mined <= best.0 {
                break;
            } else if self.tells(layouts, bit) {
                let wins = self.open(layouts, bit, best.0)?;
                best = if wins > best.0 { (wins, bit) } else { best };
            }
        }
        Some(best)
    }

    /// Whether the cell could show more than one number.
    fn tells(&self, layouts: &[Mines], bit: usize) -> bool {
        let survived = layouts.iter().filter(|&layout| layout >> bit & 1 == 0);
        let mut numbers = survived.map(|layout| (layout & self.around[bit]).count_ones());
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The wins after opening a cell; or 0, as soon as they can't be more than `to_beat`.
    fn open(&mut self, layouts: &[Mines], bit: usize, to_beat: usize) -> Option<usize> {
        self.budget.spend(4 * layouts.len())?;
        let around = self.around[bit];
        let number = |layout: Mines| (layout & around).count_ones() as usize;
        let survived = || layouts.iter().copied().filter(|layout| layout >> bit & 1 == 0);
        // A counting sort. It keeps the order within each group, so a set has one key in `seen`.
        let mut places = [0; 10];
        survived().for_each(|layout| places[number(layout) + 1] += 1);
        (1..places.len()).for_each(|shown| places[shown] += places[shown - 1]);
        let (starts, mut sorted) = (places, vec![0; places[9]]);
        for layout in survived() {
            let place = &mut places[number(layout)];
            sorted[*place] = layout;
            *place += 1;
        }
        let mut wins = sorted.len();
        for group in starts.windows(2).map(|ends| &sorted[ends[0]..ends[1]]) {
            wins -= group.len() - self.wins(group)?;
            if wins <= to_beat {
                return Some(0);
            }
        }
        Some(wins)
    }
}
