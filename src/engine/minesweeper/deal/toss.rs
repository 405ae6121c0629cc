//! Coin tosses that can be seen in a layout without playing it.
//!
//! Suppose that the mines and the safe cells of a small patch can trade places, and no number
//! outside the patch changes. Then no number ever tells the two layouts apart, and the patch can't
//! be entered without a guess. Turning such a layout down loses no solvable one.

use crate::engine::minesweeper::Size;
use crate::engine::minesweeper::solver::bits::{Bits, full_row, rows};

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
