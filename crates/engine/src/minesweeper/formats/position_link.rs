//! The `position=` value of a link: `<width>x<height>x<mines>-<cells>`. A sketch may leave out
//! `x<mines>`, and has `u` for a cell that was not read.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::minesweeper::{Diagram, Face, Size, Sketch};

/// The largest position takes 10,014 characters.
const MAX_BYTES: usize = 11_000;

/// Why a `position=` value is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum PositionError {
    /// It is longer than any position's.
    #[error("the position is too long")]
    TooLong,
    /// It is not of the form `<width>x<height>x<mines>-<cells>`.
    #[error("the position is not written as <width>x<height>x<mines>-<cells>")]
    Shape,
    /// A side is not from 1 to [`Size::MAX_SIDE`].
    #[error("each side must be from 1 to {}", Size::MAX_SIDE)]
    Size,
    /// It has more mines than cells.
    #[error("the board holds {max} mines at most")]
    TooManyMines {
        /// The number of cells.
        max: usize,
    },
    /// Its cells are too few or too many for its size.
    #[error("the position needs {expected} characters after the dash, and has {found}")]
    Length {
        /// The characters that the size calls for.
        expected: usize,
        /// The characters that are there.
        found: usize,
    },
    /// This character is no cell.
    #[error("{0:?} is not 0 to 8, c or f")]
    Cell(char),
}

impl fmt::Display for Sketch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        write!(out, "{}x{}", size.width(), size.height())?;
        self.total().map_or(Ok(()), |total| write!(out, "x{total}"))?;
        out.write_char('-')?;
        size.cells().try_for_each(|cell| match self.face(cell) {
            Face::Open(number) => write!(out, "{number}"),
            Face::Flag => out.write_char('f'),
            Face::Question => out.write_char('u'),
            _ => out.write_char('c'),
        })
    }
}

impl FromStr for Sketch {
    type Err = PositionError;

    /// Spaces round the value, and capitals, are let pass.
    fn from_str(value: &str) -> Result<Sketch, PositionError> {
        if value.len() > MAX_BYTES {
            return Err(PositionError::TooLong);
        }
        let (heading, cells) = value.trim().split_once('-').ok_or(PositionError::Shape)?;
        let figures: Option<Vec<usize>> = heading.split(['x', 'X', '×']).map(figure).collect();
        let (width, height, total) = match figures.as_deref() {
            Some(&[width, height]) => (width, height, None),
            Some(&[width, height, total]) => (width, height, Some(total)),
            _ => return Err(PositionError::Shape),
        };
        let size = Size::new(width, height).map_err(|_| PositionError::Size)?;
        let faces = cells.chars().map(face).collect::<Result<Vec<Face>, _>>()?;
        if total > Some(size.area()) {
            return Err(PositionError::TooManyMines { max: size.area() });
        } else if faces.len() != size.area() {
            return Err(PositionError::Length { expected: size.area(), found: faces.len() });
        }
        let mut sketch = Sketch::new(size, |cell| faces[cell.index()]);
        sketch.set_total(total);
        Ok(sketch)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sketch::from(self).fmt(out)
    }
}

impl FromStr for Diagram {
    type Err = PositionError;

    /// As for a sketch, which must be whole.
    fn from_str(value: &str) -> Result<Diagram, PositionError> {
        let sketch: Sketch = value.parse()?;
        let error = sketch.total().map_or(PositionError::Shape, |_| PositionError::Cell('u'));
        sketch.whole().ok_or(error)
    }
}

impl From<Diagram> for String {
    fn from(diagram: Diagram) -> String {
        diagram.to_string()
    }
}

impl TryFrom<String> for Diagram {
    type Error = PositionError;

    fn try_from(value: String) -> Result<Diagram, PositionError> {
        value.parse()
    }
}

/// The value of a run of digits. One that overflows is out of every range.
pub(super) fn figure(digits: &str) -> Option<usize> {
    let is_figure = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_figure.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn face(symbol: char) -> Result<Face, PositionError> {
    match symbol {
        '0'..='8' => Ok(Face::Open(symbol as u8 - b'0')),
        'c' | 'C' => Ok(Face::Covered),
        'f' | 'F' => Ok(Face::Flag),
        'u' | 'U' => Ok(Face::Question),
        _ => Err(PositionError::Cell(symbol)),
    }
}
