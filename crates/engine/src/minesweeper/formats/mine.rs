//! JSMinesweeper's `.mine` files, as far as they give a layout.

use crate::minesweeper::{Field, Layout};

/// The cells that a `.mine` text marks as mines, and the total that it states. It is a layout only
/// where the two agree.
pub fn read(text: &str) -> Option<(Layout, usize)> {
    let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let (width, height, total) = lines.find_map(heading)?;
    let size = Field::sides(width, height).ok()?;
    let rows: Vec<&str> = lines.take(height).collect();
    let is_cell = |mark| matches!(mark, b'0'..=b'8' | b'h' | b'f' | b'm' | b'?');
    let is_row = |row: &&str| row.len() == width && row.bytes().all(is_cell);
    let marks = size.cells().zip(rows.iter().flat_map(|row| row.bytes()));
    let mines = marks.filter(|(_, mark)| b"fm?".contains(mark)).map(|(cell, _)| cell);
    (rows.len() == height && rows.iter().all(is_row)).then(|| (Layout::new(size, mines), total))
}

fn heading(line: &str) -> Option<(usize, usize, usize)> {
    let mut numbers = line.splitn(3, 'x').map(|number| number.trim().parse().ok());
    Some((numbers.next()??, numbers.next()??, numbers.next()??))
}
