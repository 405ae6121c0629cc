//! What the signs of a pasted position may stand for, where people use one in two ways.
//!
//! A blank sign is covered if no other sign is, and either zeros are written out or some number
//! needs it. `x` is a flag if another sign is covered and no number would have too many flags. It
//! is covered if no other sign is, and either a number would have too many flags or another sign is
//! a flag. Otherwise each is read both ways. A line of dashes is a rule if the rows have another
//! sign for a covered cell, and no dash.

use super::position_signs::{BLANKS, COVERED, CROSS, FLAGS};
use crate::minesweeper::{CellId, Face, Size};

/// What is taken for each sign that could mean something else.
pub type Meanings = Vec<(char, Face)>;

/// The face of a sign. Unless `meanings` says otherwise, a cross is a flag and a blank is covered.
pub fn face(sign: char, meanings: &[(char, Face)]) -> Face {
    match meanings.iter().find(|meaning| meaning.0 == sign) {
        Some(&(_, face)) => face,
        None if sign == CROSS || FLAGS.contains(&sign) => Face::Flag,
        None => sign.to_digit(10).map_or(Face::Covered, |number| Face::Open(number as u8)),
    }
}

/// Each likely way to read the signs of a board. There is at least one.
pub fn readings(size: Size, signs: &[char]) -> Vec<Meanings> {
    let grid = Grid { size, signs };
    let blank = BLANKS.into_iter().find(|blank| signs.contains(blank));
    let blanks: Vec<Meanings> = match blank.filter(|&blank| grid.may_be_open(blank)) {
        Some(blank) => vec![vec![(blank, Face::Covered)], vec![(blank, Face::Open(0))]],
        None => vec![Vec::new()],
    };
    if !signs.contains(&CROSS) {
        return blanks;
    }
    let has_covered =
        |meanings: &Meanings| signs.iter().any(|&it| face(it, meanings) == Face::Covered);
    let is_overflagged = size.cells().any(|cell| grid.mines_lacking(cell).is_some_and(|it| it < 0));
    let is_odd_flag = is_overflagged || signs.iter().any(|sign| FLAGS.contains(sign));
    let with_cross = |face: Face, blank: Meanings| [vec![(CROSS, face)], blank].concat();

    let as_flag = blanks.into_iter().filter(|blank| !is_odd_flag || has_covered(blank));
    let mut readings: Vec<Meanings> = as_flag.map(|blank| with_cross(Face::Flag, blank)).collect();
    // Where a cross is covered, a blank that could be an open cell is one.
    let open = blank.filter(|&blank| !signs.contains(&'0') && grid.is_clear_round(blank));
    let open = Vec::from_iter(open.map(|blank| (blank, Face::Open(0))));
    if is_overflagged || !has_covered(&open) {
        readings.push(with_cross(Face::Covered, open));
    }
    readings
}

struct Grid<'a> {
    size: Size,
    signs: &'a [char],
}

impl Grid<'_> {
    fn round(&self, cell: CellId) -> impl Iterator<Item = char> {
        self.size.neighbours(cell).map(|near| self.signs[near.index()])
    }

    /// A number less the flags and crosses round it.
    fn mines_lacking(&self, cell: CellId) -> Option<isize> {
        let flags = self.round(cell).filter(|&sign| face(sign, &[]) == Face::Flag).count();
        Some(self.signs[cell.index()].to_digit(10)? as isize - flags as isize)
    }

    /// A blank is covered for sure if nothing else is, and either the zeros are written out or some
    /// number needs a cell besides its flags.
    fn may_be_open(&self, blank: char) -> bool {
        let is_rival =
            |sign: &char| *sign != blank && (BLANKS.contains(sign) || COVERED.contains(sign));
        let is_needed = self.size.cells().any(|cell| self.mines_lacking(cell) > Some(0));
        self.signs.iter().any(is_rival) || !(self.signs.contains(&'0') || is_needed)
    }

    /// Whether each blank touches only numbers and other blanks, as an open one does.
    fn is_clear_round(&self, blank: char) -> bool {
        let blanks = self.size.cells().filter(|cell| self.signs[cell.index()] == blank);
        blanks.flat_map(|cell| self.round(cell)).all(|sign| sign == blank || sign.is_ascii_digit())
    }
}
