//! The check that every reader ends with.

use crate::minesweeper::{Deal, Field, FieldError, Layout};

/// Passes a layout that has at least one mine and one safe cell.
pub(crate) fn playable(layout: Layout) -> Result<Layout, FieldError> {
    let size = layout.size();
    Field::new(size.width(), size.height(), layout.mine_count(), Deal::Classic).map(|_| layout)
}
