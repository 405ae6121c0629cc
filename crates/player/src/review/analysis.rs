//! The analysis board: what a click there does, and when a position there is help.

use ninesquare_engine::minesweeper::{CellId, Face, Position, Sketch, Status};

use crate::game::assist::Assist;
use crate::game::save::Save;
use crate::history::record::Ending;
use crate::profile::Profile;

/// Two positions of different games hardly ever share this many numbers without a difference.
const TELLING_NUMBERS: usize = 8;

/// What a click makes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// The next of covered, 0, 1 and so on to 8.
    Count,
    /// This face; or covered, if it has that already.
    Face(Face),
}

impl Brush {
    /// The face that it gives a cell that has `old`.
    pub fn paint(self, old: Face) -> Face {
        match (self, old) {
            (Brush::Face(face), _) if face != old => face,
            (Brush::Count, Face::Open(number @ ..8)) => Face::Open(number + 1),
            (Brush::Count, Face::Covered | Face::Flag) => Face::Open(0),
            _ => Face::Covered,
        }
    }
}

/// The face that a `KeyboardEvent.key` types.
pub fn typed_face(key: &str) -> Option<Face> {
    match key.as_bytes() {
        &[digit @ b'0'..=b'8'] => Some(Face::Open(digit - b'0')),
        b"c" | b"C" | b"Backspace" | b"Delete" => Some(Face::Covered),
        _ => None,
    }
}

impl Profile {
    /// Takes note that the odds of `sketch` were shown. Each game in progress that it is a picture
    /// of becomes assisted, and the answer is whether there was one.
    pub fn note_analysis(&mut self, sketch: &Sketch) -> bool {
        let is_shown = |save: &Save| {
            save.game.status() == Status::Playing
                && save.game.position().is_some_and(|seen| is_picture_of(sketch, &seen))
        };
        // A game that was just given up could be restored, with all that was learnt here.
        let given_up = self.pending().into_iter().filter(|it| it.ending == Ending::Abandoned);
        if given_up.filter_map(|record| record.to_save().ok()).any(|save| is_shown(&save)) {
            self.settle();
        }
        let shown: Vec<Save> = self.saves().into_iter().filter(is_shown).collect();
        for save in shown.iter().filter(|save| !save.assists.contains(Assist::Odds)) {
            self.note_help(save.id, Assist::Odds);
        }
        let mut races = self.all_series();
        races.retain(|series| series.playing.as_ref().is_some_and(is_shown));
        for series in &races {
            let help = |save: &mut Save| save.assists |= Assist::Odds;
            self.change_series(series.key(), |it| it.playing.iter_mut().for_each(help));
        }
        !shown.is_empty() || !races.is_empty()
    }
}

/// Whether `picture` is `game`, or a good part of it, as it lies or as a phone turns it. Only what
/// the player sees is compared, or the answer itself would tell of the mines.
fn is_picture_of(picture: &Sketch, game: &Position) -> bool {
    let (size, own) = (picture.size(), game.size());
    let number = |cell: CellId| Some((size.locate(cell), picture.number(cell)?));
    let open: Vec<((usize, usize), u8)> = size.cells().filter_map(number).collect();
    let open_in_game = own.area() - game.covered().count();
    let agrees = |turn: fn((usize, usize)) -> (usize, usize)| {
        // Each number of the picture, with the game's if the picture begins at this column and row.
        let pairs = |left: usize, top: usize| {
            open.iter().map(move |&(place, drawn)| {
                let (column, row) = turn(place);
                (drawn, own.at(left + column, top + row).and_then(|cell| game.number(cell)))
            })
        };
        let (width, height) = turn((size.width(), size.height()));
        if (width, height) == (own.width(), own.height()) {
            let shared = pairs(0, 0).filter_map(|(drawn, seen)| Some((drawn, seen?)));
            let numbers = shared.clone().filter(|pair| pair.0 > 0).count();
            let is_most = 2 * shared.clone().count() > open.len().max(open_in_game);
            return shared.clone().all(|(drawn, seen)| drawn == seen)
                && (is_most || numbers >= TELLING_NUMBERS);
        }
        // A part could lie in many places, so every one of its numbers has to be there.
        let lies_at = |left, top| pairs(left, top).all(|(drawn, seen)| seen == Some(drawn));
        let starts = |outer: usize, inner: usize| 0..(outer + 1).saturating_sub(inner);
        open.iter().filter(|cell| cell.1 > 0).count() >= TELLING_NUMBERS
            && starts(own.height(), height)
                .any(|top| starts(own.width(), width).any(|left| lies_at(left, top)))
    };
    agrees(|place| place) || agrees(|(column, row)| (row, column))
}
