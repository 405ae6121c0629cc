//! A position as people type it, or as JSMinesweeper saves it in a `.mine` file.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::line::Line;
use super::position_heading::Heading;
use super::position_signs::{FLAGS, is_sign, signs, unclear};
use super::{FileError, MAX_BOARD_BYTES, PositionError};
use crate::minesweeper::{Diagram, Face, Size};

/// The answer to [`PasteError::Unclear`]: what its sign stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blank {
    /// A covered cell.
    Covered,
    /// An open cell with no mine round it.
    Open,
}

/// A position that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pasted {
    /// The position.
    pub diagram: Diagram,
    /// Whether the text gave the mine total. If not, the player must be asked for it: meanwhile it
    /// is the flags, and a fifth of the other covered cells.
    pub has_total: bool,
}

/// Why a text gave no position. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum PasteError {
    /// A question for the player. Read the text again with the answer.
    #[error("is {0:?} a covered cell, or an open one?")]
    Unclear(char),
    /// It has no clear rows of cells.
    #[error(transparent)]
    Rows(#[from] FileError),
    /// It is a bad link, or its size or its total is out of range.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A heading gives another size than the rows have.
    #[error("line {line} gives another size than the {width} by {height} cells found")]
    OtherSize {
        /// Where the heading is.
        line: usize,
        /// The cells in a row.
        width: usize,
        /// The rows.
        height: usize,
    },
    /// It gives two different mine totals.
    #[error("line {line} gives a second mine total")]
    TwoTotals {
        /// Where the second is.
        line: usize,
    },
}

/// Reads rows of cells with any headings, or a link that holds a position. `blank` is the answer,
/// if an earlier call asked a question.
///
/// ```
/// use ninesquare_engine::minesweeper::formats::{Blank, PasteError, read_position};
///
/// let text = "1 mine\n. 1 ?\n. 1 ?";
/// assert_eq!(read_position(text, None), Err(PasteError::Unclear('.')));
/// assert_eq!(read_position(text, Some(Blank::Open))?.diagram.to_string(), "3x2x1-01c01c");
/// # Ok::<(), PasteError>(())
/// ```
pub fn read_position(text: &str, blank: Option<Blank>) -> Result<Pasted, PasteError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(FileError::TooLarge.into());
    } else if let Some(link) = link(text) {
        return Ok(Pasted { diagram: link.parse()?, has_total: true });
    }
    let (headings, rest) = take_headings(text);
    let (width, mut signs) = signs(&rest)?;
    let size = Size::new(width, signs.len() / width).map_err(|_| PositionError::Size)?;
    // In a `.mine` file, where `H` is covered, `?` is a known mine.
    if signs.contains(&'H') && headings.iter().any(|(_, heading)| heading.sides.is_some()) {
        signs.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = 'F');
    }
    let open = match (unclear(size, &signs), blank) {
        (Some(sign), None) => return Err(PasteError::Unclear(sign)),
        (sign, blank) => sign.filter(|_| blank == Some(Blank::Open)),
    };
    let mut diagram = Diagram::new(size, 0, |cell| match signs[cell.index()] {
        sign if Some(sign) == open => Face::Open(0),
        sign if FLAGS.contains(&sign) => Face::Flag,
        sign => sign.to_digit(10).map_or(Face::Covered, |number| Face::Open(number as u8)),
    });
    let (flags, covered) = (diagram.flags().len(), diagram.position().covered().count());
    let total = total(&headings, size, flags)?;
    diagram.set_mines(total.unwrap_or(flags + (covered - flags).div_ceil(5)));
    Ok(Pasted { diagram, has_total: total.is_some() })
}

/// The `position=` value of an address, or such a value by itself.
fn link(text: &str) -> Option<&str> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    match text.split_once("position=") {
        Some((_, value)) => value.split(['&', '#']).next(),
        None => Some(text).filter(|text| text.contains('-') && text.contains(['x', 'X', '×'])),
    }
}

/// The headings with their lines, and the text with those lines and a table's rules left blank.
fn take_headings(text: &str) -> (Vec<(usize, Heading)>, String) {
    // A digit in a key cap is the digit and these two.
    let text = text.replace(['\u{fe0f}', '\u{20e3}'], "").replace("\r\n", "\n");
    let (mut headings, mut rest) = (Vec::new(), String::new());
    let mut rows_began = false;
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let marks = Line::scan(number, line).marks;
        let is_cell = |&mark: &char| mark == '.' || mark.is_ascii_digit() || is_sign(mark);
        let has_only_cells = !marks.is_empty() && marks.iter().all(is_cell);
        // An `x` may be a mine. `9x9x10` is a size all the same, if it stands above every row.
        let is_size = !rows_began && Heading::is_bare_size(line);
        let heading = Heading::read(line).filter(|_| is_size || !has_only_cells);
        rows_began |= has_only_cells && heading.is_none();
        let is_rule = line.contains(['|', '+']) && line.chars().all(|sign| "|+-=: ".contains(sign));
        match heading {
            Some(heading) => headings.push((number, heading)),
            None if is_rule && line.contains('-') => {}
            None => rest.push_str(line),
        }
        rest.push('\n');
    }
    (headings, rest)
}

/// The mine total that the headings give, once they agree with the rows and with each other.
fn total(
    headings: &[(usize, Heading)],
    size: Size,
    flags: usize,
) -> Result<Option<usize>, PasteError> {
    let (width, height, mut total) = (size.width(), size.height(), None);
    for &(line, heading) in headings {
        if heading.sides.is_some_and(|sides| sides != [width, height] && sides != [height, width]) {
            return Err(PasteError::OtherSize { line, width, height });
        }
        for mines in heading.mines.into_iter().flatten() {
            let mines = mines.saturating_add(if heading.counts_left { flags } else { 0 });
            if mines > size.area() {
                return Err(PositionError::TooManyMines { max: size.area() }.into());
            } else if *total.get_or_insert(mines) != mines {
                return Err(PasteError::TwoTotals { line });
            }
        }
    }
    Ok(total)
}
