//! Coin tosses that can be seen in a layout without playing it.
//!
//! Suppose that the mines and the safe cells of a small patch can trade places, and no number
//! outside the patch changes. Then no number ever tells the two layouts apart, and the patch can't
//! be entered without a guess. Turning such a layout down loses no solvable one.

use crate::minesweeper::Size;
use crate::minesweeper::solver::bits::{Bits, full_row, rows};

/// Whether the layout has one of the common tosses, where `#` is a mine or lies off the board:
///
/// ```text
/// #  #      ###      #  #
/// #ab#       a        ab
/// #  #       b        ba
///           ###      #  #
/// ```
pub fn has_toss(mines: &Bits, size: Size) -> bool {
    let full = full_row(size);
    let mute = |y: usize| if rows(size).contains(&y) { mines[y] | !full } else { !0 };
    // Each mask has its bit at the patch's top left cell.
    let either_side = |mute: u128| mute << 1 & mute >> 2;
    rows(size).any(|y| {
        let (above, below) = (mute(y - 1), mute(y + 2));
        let across = (mines[y] ^ mines[y] >> 1) & full & full >> 1;
        let down = if y + 1 < rows(size).end { mines[y] ^ mines[y + 1] } else { 0 };
        let lid = above & below;
        let flat = across & either_side(above & mute(y) & mute(y + 1));
        let upright = down & lid & lid << 1 & lid >> 1;
        let square = across & down & down >> 1 & either_side(lid);
        flat | upright | square != 0
    })
}

#[cfg(test)]
mod tests {
    use super::super::dealer::{COUNT_BUDGET, Dealer};
    use super::*;
    use crate::minesweeper::{Deal, Field};

    #[test]
    fn no_solvable_layout_has_a_toss() {
        for (width, height, mines) in [(30, 16, 99), (6, 6, 9), (100, 4, 30), (3, 12, 5)] {
            let field = Field::new(width, height, mines, Deal::NoGuess).unwrap();
            let (size, progress) = (field.size(), &mut |_| {});
            let mut dealer = Dealer::new(field, size.centre(), 1, progress).unwrap();
            let (mut tosses, mut solvable) = (0, 0);
            for _ in 0..5000 {
                dealer.draw();
                let toss = has_toss(&dealer.mines, size);
                let cleared = dealer.trial.clears(&dealer.mines, dealer.start, COUNT_BUDGET);
                let cleared = cleared.expect("no count is too hard");
                assert!(!(toss && cleared), "{:?}", Vec::from_iter(dealer.mines.spots(size)));
                tosses += usize::from(toss);
                solvable += usize::from(cleared);
            }
            println!("{field:?}: {tosses} with a toss, {solvable} solvable");
            assert!(tosses > 100 && solvable > 100);
        }
    }
}
