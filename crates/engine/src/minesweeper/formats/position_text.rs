//! A position as people type it, or as JSMinesweeper saves it in a `.mine` file.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::line::{Line, minus_one_as_dash};
use super::position_heading::Heading;
use super::position_meanings::{face, readings};
use super::position_signs::{BLANKS, COVERED, Signs, is_sign, signs};
use super::{FileError, MAX_BOARD_BYTES, PositionError};
use crate::minesweeper::{Face, Size, Sketch};

/// One way to read a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pasted {
    /// The position. It has a total only if the text gives one.
    pub sketch: Sketch,
    /// What it takes each sign for that could mean something else.
    pub meanings: Vec<(char, Face)>,
}

/// Why a text gave no position. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum PasteError {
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

/// Reads rows of cells with any headings, or a link that holds a position. There is one reading, or
/// several for the player to choose from, where a sign could mean two things.
///
/// ```
/// use ninesquare_engine::minesweeper::formats::{PasteError, read_position};
///
/// let readings = read_position("1 mine\n. 1 ?\n. 1 ?")?;
/// let links: Vec<String> = readings.iter().map(|it| it.sketch.to_string()).collect();
/// assert_eq!(links, ["3x2x1-c1cc1c", "3x2x1-01c01c"]);
/// # Ok::<(), PasteError>(())
/// ```
pub fn read_position(text: &str) -> Result<Vec<Pasted>, PasteError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(FileError::TooLarge.into());
    } else if let Some(sketch) = link(text) {
        return Ok(vec![Pasted { sketch: sketch?, meanings: Vec::new() }]);
    }
    let (mut headings, rest) = take_headings(&unlisted(text));
    let Signs { width, cells: mut signs, total: bare } = signs(&rest)?;
    let heading = |mines| Heading { mines: [Some(mines), None], ..Heading::default() };
    headings.extend(bare.map(|(line, mines)| (line, heading(mines))));
    let size = Size::new(width, signs.len() / width).map_err(|_| PositionError::Size)?;
    // In a `.mine` file, where `H` is covered, `?` is a known mine.
    if signs.contains(&'H') && headings.iter().any(|(_, heading)| heading.sides.is_some()) {
        signs.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = 'F');
    }
    let read = |meanings: Vec<(char, Face)>| {
        let mut sketch = Sketch::new(size, |cell| face(signs[cell.index()], &meanings));
        let flags = sketch.cells_with(Face::Flag).count();
        sketch.set_total(total(&headings, size, flags)?);
        Ok(Pasted { sketch, meanings })
    };
    // The total may fit only some of the readings.
    let all: Vec<Result<Pasted, PasteError>> =
        readings(size, &signs).into_iter().map(read).collect();
    let is_any_sound = all.iter().any(Result::is_ok);
    all.into_iter().filter(|reading| reading.is_ok() || !is_any_sound).collect()
}

/// The position in an address, or in a `position=` value by itself.
fn link(text: &str) -> Option<Result<Sketch, PositionError>> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let value = |name: &str| text.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(name));
    let is_size = |start: &str| start.contains(['x', 'X', '×']) && Heading::read(start).is_some();
    let position = match text.split_once("position=") {
        Some((_, value)) => value.split(['&', '#']).next()?,
        None => text.split_once('-').filter(|(start, _)| is_size(start)).and(Some(text))?,
    };
    Some(position.parse().and_then(|mut sketch: Sketch| {
        sketch.cut = value("cut=").unwrap_or_default().parse().or(Err(PositionError::Shape))?;
        Ok(sketch)
    }))
}

/// Rows as a program prints them, `[[1, -1], [1, -1]]`, with one on each line and `-` for `-1`.
fn unlisted(text: &str) -> String {
    let text = text.replace("],[", "]\n[").replace("], [", "]\n[");
    text.split_inclusive(['\r', '\n']).map(minus_one_as_dash).collect()
}

/// Whether a line is a rule of a table, or under a title. One of dashes alone could be a row of
/// covered cells, and is taken for that if `dashes_are_cells`.
fn is_rule(line: &str, dashes_are_cells: bool) -> bool {
    let is_ruled = line.contains(['+', '=', ':']) || (line.contains('|') && line.contains("--"));
    line.contains('-')
        && line.chars().all(|sign| "|+-=: ".contains(sign))
        && (is_ruled || !dashes_are_cells)
}

fn is_cell(&mark: &char) -> bool {
    mark == '.' || mark.is_ascii_digit() || is_sign(mark)
}

/// Whether some row has a dash among other cells, or none has another sign for a covered cell.
fn are_dashes_cells(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).filter(|line| !is_rule(line, false));
    let rows = lines.map(|line| Line::scan(0, line).marks).filter(|it| it.iter().all(is_cell));
    let signs: Vec<char> = rows.flatten().map(|mark| mark.to_ascii_uppercase()).collect();
    signs.contains(&'-') || !signs.iter().any(|it| BLANKS.contains(it) || COVERED.contains(it))
}

/// The headings with their lines, and the text with those lines and a table's rules left blank.
fn take_headings(text: &str) -> (Vec<(usize, Heading)>, String) {
    // A digit in a key cap is the digit and these two.
    let text = text.replace(['\u{fe0f}', '\u{20e3}'], "").replace("\r\n", "\n");
    let (mut headings, mut rest) = (Vec::new(), String::new());
    let (mut rows_began, dashes_are_cells) = (false, are_dashes_cells(&text));
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let marks = Line::scan(number, line).marks;
        let is_rule = is_rule(line, dashes_are_cells);
        let has_only_cells = !is_rule && !marks.is_empty() && marks.iter().all(is_cell);
        // An `x` may be a mine. `9x9x10` is a size all the same, if it stands above every row.
        let is_size = !rows_began && Heading::is_bare_size(line);
        let heading = Heading::read(line).filter(|_| is_size || !has_only_cells);
        rows_began |= has_only_cells && heading.is_none();
        match heading {
            Some(heading) => headings.push((number, heading)),
            None if is_rule => {}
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
