//! How badly a reading breaks the rules of the game.

use ninesquare_engine::minesweeper::Size;

/// What a cell is taken for: a number from 0 to 8, or one of the two below.
pub type Label = usize;
pub const COVERED: Label = 9;
/// A flag or a mine on show. Neither is trusted to be a mine.
pub const MARK: Label = 10;
pub const LABELS: usize = 11;

// Each cost is minus the log of how likely such a thing is in a true reading.
const UNMET_NUMBER: f32 = 6.0;
const BLANK_BESIDE_COVERED: f32 = 3.5;
const MARK_ON_SAFE_CELL: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Safe,
    Mine,
}

/// What follows from a reading, one number at a time.
#[derive(Clone, Default)]
pub struct Verdict {
    pub cost: f32,
    /// The numbers that can't be met, and the blanks that touch a covered cell.
    pub breaches: Vec<usize>,
    /// The cells that must be mines.
    pub mines: Vec<usize>,
}

/// `cut` tells on which of the top, right, bottom and left there are unseen covered cells.
pub fn judge(size: Size, cut: [bool; 4], labels: &[Label]) -> Verdict {
    // A border of one cell spares every test for an edge.
    let (width, height, stride) = (size.width(), size.height(), size.width() + 2);
    let place = |cell: usize| (cell / width + 1) * stride + cell % width + 1;
    let round = |at: usize| {
        let (above, below) = (at - stride, at + stride);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    };
    let unseen = |at: usize| {
        let (x, y) = (at % stride, at / stride);
        let beyond = [y == 0, x > width, y > height, x == 0];
        if (0..4).any(|side| beyond[side] && !cut[side]) { Known::Safe } else { Known::Nothing }
    };
    let mut known: Vec<Known> = (0..stride * (height + 2)).map(unseen).collect();
    let mut is_covered = vec![false; known.len()];
    for (cell, &label) in labels.iter().enumerate() {
        is_covered[place(cell)] = label >= COVERED;
        if label < COVERED {
            known[place(cell)] = Known::Safe;
        }
    }

    let mut verdict = Verdict::default();
    let cells = || labels.iter().copied().enumerate();
    let touches_covered = |cell| round(place(cell)).iter().any(|&at| is_covered[at]);
    verdict.breaches.extend((0..labels.len()).filter(|&it| labels[it] == 0 && touches_covered(it)));
    verdict.cost = BLANK_BESIDE_COVERED * verdict.breaches.len() as f32;

    let mut numbers: Vec<_> = cells().filter(|(_, label)| (1..COVERED).contains(label)).collect();
    let mut pending = usize::MAX;
    while numbers.len() < pending {
        pending = numbers.len();
        numbers.retain(|&(cell, number)| {
            let round = round(place(cell));
            let count = |what| round.iter().filter(|&&at| known[at] == what).count();
            let (least, most) = (count(Known::Mine), 8 - count(Known::Safe));
            if !(least..=most).contains(&number) {
                verdict.cost += UNMET_NUMBER;
                verdict.breaches.push(cell);
            } else if number == least || number == most {
                let rest = if number == least { Known::Safe } else { Known::Mine };
                round.iter().for_each(|&at| {
                    if known[at] == Known::Nothing {
                        known[at] = rest
                    }
                });
            }
            least < number && number < most
        });
    }
    let is_wrong =
        |&(cell, label): &(usize, Label)| label == MARK && known[place(cell)] == Known::Safe;
    verdict.cost += MARK_ON_SAFE_CELL * cells().filter(is_wrong).count() as f32;
    verdict.mines.extend((0..labels.len()).filter(|&cell| known[place(cell)] == Known::Mine));
    verdict
}
