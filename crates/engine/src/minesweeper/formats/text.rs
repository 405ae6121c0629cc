//! A board drawn as text, one row a line.
//!
//! Where a guess could give another board, the text is refused: for a row with a stray character,
//! even the first or the last; a row of another length, or an empty field between separators; a
//! first row that reads as well as a heading (`3x3` above digits, or `1 2 3 4 5`); rows that start
//! with 1, 2, 3…, which may be their numbers; and rows out of line on a board with no `.` or `0`,
//! whose spaces may be its empty cells. A grid of 0 and 1 has no mine.
//!
//! A heading or row numbers are not suspected where the digits, read as cells, all count their
//! mines rightly and the other reading fails: `2 * 5 * 2` above `2 * * * 2` is a row.

use super::FileError;
use super::line::Line;
use crate::minesweeper::{Field, Layout};

/// A layout as rows of `*` and `.`.
pub fn write_text(layout: &Layout) -> String {
    let (size, mut text) = (layout.size(), String::new());
    for cell in size.cells() {
        text.push(if layout.is_mine(cell) { '*' } else { '.' });
        if size.locate(cell).0 + 1 == size.width() {
            text.push('\n');
        }
    }
    text
}

pub(super) fn read(text: &str) -> Result<Layout, FileError> {
    let lines = scan(text);
    let (rows, width) = grid(&lines)?;
    let size = Field::sides(width, rows.len()).map_err(FileError::Field)?;
    let marks = size.cells().zip(rows.iter().flat_map(|row| &row.marks));
    let mines: Vec<_> = marks.filter(|&(_, &mark)| mark == '*').map(|(cell, _)| cell).collect();
    if mines.is_empty() {
        return Err(FileError::NoMines);
    }
    super::playable(Layout::new(size, mines)).map_err(FileError::Field)
}

/// The lines that are the board's rows, and the cells in each.
pub(super) fn grid(lines: &[Line]) -> Result<(&[Line], usize), FileError> {
    let (rows, width) = find_rows(lines)?;
    if are_numbered(rows) && !numbers_agree(rows) {
        return Err(FileError::RowNumbers { line: rows[0].number });
    }
    let margin = rows.iter().find_map(|row| row.margin);
    for row in rows {
        let (line, found) = (row.number, row.marks.len());
        if let Some(found) = row.stray() {
            return Err(FileError::Stray { line, found });
        } else if row.has_gap || (row.margin.is_some() && row.margin != margin) {
            return Err(FileError::EmptyCell { line });
        } else if found != width {
            return Err(FileError::Ragged { line, expected: width, found });
        }
    }
    if let Some(row) = spaced_row(rows) {
        return Err(FileError::EmptyCell { line: row.number });
    }
    Ok((rows, width))
}

/// A row that is out of line, on a board that has no mark for an empty cell: its spaces may be
/// those. The first row is left out, since copying often changes its indent.
fn spaced_row(rows: &[Line]) -> Option<&Line> {
    let marks_empty = rows.iter().flat_map(|row| &row.marks).any(|mark| matches!(mark, '.' | '0'));
    let [_, second, rest @ ..] = rows else { return None };
    rest.iter().find(|row| !marks_empty && row.margin.is_none() && row.columns != second.columns)
}

/// The lines that are not blank.
pub(super) fn scan(text: &str) -> Vec<Line> {
    let (mut lines, mut number) = (Vec::new(), 0);
    // A carriage return ends a line by itself only where no line feed follows it.
    for chunk in text.split(['\n', '\u{85}', '\u{2028}', '\u{2029}']) {
        for line in chunk.trim_end_matches('\r').split('\r') {
            number += 1;
            lines.extend(Some(Line::scan(number, line)).filter(|line| !line.marks.is_empty()));
        }
    }
    lines
}

/// The lines between any title and any footer, and the width that most of them have.
fn find_rows(lines: &[Line]) -> Result<(&[Line], usize), FileError> {
    let is_clean = |line: &Line| line.stray().is_none();
    let (Some(first), Some(last)) =
        (lines.iter().position(is_clean), lines.iter().rposition(is_clean))
    else {
        return Err(why_no_rows(lines));
    };
    let width = usual_width(&lines[first..=last]);
    let is_row = |line: &Line| is_clean(line) || line.resembles_row(width);
    let end = lines.iter().rposition(is_row).unwrap_or(last) + 1;
    let mut rows = &lines[lines.iter().position(is_row).unwrap_or(first)..end];

    // A heading such as `9x9 10` is made of characters that are also cells.
    if let [top, rest @ ..] = rows {
        let fits = is_clean(top) && top.marks.len() == width;
        let is_numbered = rest.iter().any(|row| !row.numbers.is_empty());
        let height = rest.iter().filter(|row| is_row(row)).count();
        let is_plainly_row = is_clean(top) && top.marks.contains(&'.')
            || fits && numbers_agree(rows) && !could_head(top, rest);
        if top.states_size(width, height) && !is_plainly_row {
            if fits && is_numbered {
                return Err(FileError::TitleOrRow { line: top.number });
            }
            rows = &rest[rest.iter().position(is_row).unwrap_or(0)..];
        } else if top.counts_columns(width) && !is_numbered {
            return Err(FileError::TitleOrRow { line: top.number });
        }
    }
    Ok((rows, width))
}

/// Whether every digit counts the mines round it, as those of a heading or a label hardly would.
fn numbers_agree(rows: &[Line]) -> bool {
    let mines_round = |row: usize, column: usize| {
        let near = rows.iter().take(row + 2).skip(row.saturating_sub(1));
        let marks =
            near.flat_map(|row| row.marks.iter().take(column + 2).skip(column.saturating_sub(1)));
        marks.filter(|&&mark| mark == '*').count()
    };
    rows.iter().enumerate().all(|(row, line)| {
        line.marks.iter().enumerate().all(|(column, mark)| {
            mark.to_digit(10).is_none_or(|number| number as usize == mines_round(row, column))
        })
    })
}

/// Whether `rows` are a sound board without `top`, and with as many mines as it states.
fn could_head(top: &Line, rows: &[Line]) -> bool {
    let mines = rows.iter().flat_map(|row| &row.marks).filter(|&&mark| mark == '*').count();
    numbers_agree(rows) && top.numbers.get(2).is_none_or(|&stated| stated == mines)
}

/// Whether the rows begin with their own numbers, from 0 or 1. A few rows of digits may do so by
/// chance, but a corner touches three cells at most.
fn are_numbered(rows: &[Line]) -> bool {
    let label = |row: &Line| row.numbers.first().copied().filter(|_| row.marks[0].is_ascii_digit());
    let count_from = |first| (first..).zip(rows).all(|(number, row)| label(row) == Some(number));
    let least = if rows.iter().all(|row| row.numbers.len() == 1) { 3 } else { 5 };
    rows.len() >= least && (count_from(0) || count_from(1))
}

/// The width of more than half of the rows, if there is one (Boyer and Moore's vote); else that of
/// one of the last.
fn usual_width(rows: &[Line]) -> usize {
    let (mut width, mut lead) = (0, 0);
    for row in rows.iter().filter(|row| row.stray().is_none()) {
        if lead == 0 {
            width = row.marks.len();
        }
        lead += if row.marks.len() == width { 1 } else { -1 };
    }
    width
}

/// Lines of one length are a board in other symbols, and the first of those is worth naming.
fn why_no_rows(lines: &[Line]) -> FileError {
    let grid = lines.windows(2).find(|pair| pair[0].marks.len() == pair[1].marks.len());
    match grid.and_then(|pair| Some((pair[0].number, pair[0].stray()?))) {
        Some((line, found)) => FileError::Stray { line, found },
        None if lines.is_empty() => FileError::Empty,
        None => FileError::Unknown,
    }
}
