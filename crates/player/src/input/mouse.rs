//! The mouse. It is driven by which buttons are held, because a second button fires no
//! `pointerdown` of its own.

use super::intent::{Intent, Press};
use ninesquare_engine::minesweeper::CellId;

const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

/// The mouse at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    /// The held buttons, as in `PointerEvent.buttons`.
    pub buttons: u16,
    /// The cell under the pointer.
    pub cell: Option<CellId>,
    /// Whether that cell is open.
    pub on_number: bool,
    /// Whether Shift is held.
    pub shift: bool,
    /// Ctrl on macOS, which turns the left button into the right.
    pub mac_ctrl: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Gesture {
    /// Nothing is held, or what is held has had its effect.
    #[default]
    Spent,
    Digging,
    Chording,
    /// The right button went down on a number: half of a chord, or else a wasted click.
    Waiting(CellId),
}

/// The gesture in progress.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    held: u16,
    cell: Option<CellId>,
    gesture: Gesture,
}

impl Mouse {
    /// Whether a button that went down on the board is still held.
    pub fn is_active(self) -> bool {
        self.held != 0
    }

    /// The cells that look pressed.
    pub fn press(self) -> Option<Press> {
        match self.gesture {
            Gesture::Digging => self.cell.map(Press::Cell),
            Gesture::Chording => self.cell.map(Press::Block),
            Gesture::Spent | Gesture::Waiting(_) => None,
        }
    }

    /// Drops the press in progress, so that its release does nothing.
    pub fn spend(&mut self) {
        self.gesture = Gesture::Spent;
    }

    /// Takes the next sample, and gives the intent that it completes.
    pub fn step(&mut self, now: Sample) -> Option<Intent> {
        let held = now.buttons & (LEFT | RIGHT | MIDDLE);
        let (went_down, came_up) = (held & !self.held, self.held & !held);
        (self.held, self.cell) = (held, now.cell);
        if came_up != 0 {
            return match std::mem::take(&mut self.gesture) {
                Gesture::Digging => now.cell.map(Intent::Dig),
                Gesture::Chording => now.cell.map(Intent::Chord),
                Gesture::Waiting(cell) => Some(Intent::Mark(cell)),
                Gesture::Spent => None,
            };
        }
        if went_down == 0 {
            return None;
        }
        let marks = held == RIGHT || (held == LEFT && now.mac_ctrl);
        self.gesture = match now.cell {
            Some(cell) if marks && now.on_number => Gesture::Waiting(cell),
            _ if marks => Gesture::Spent,
            _ if held == LEFT && !now.shift => Gesture::Digging,
            _ => Gesture::Chording,
        };
        now.cell.filter(|_| marks && !now.on_number).map(Intent::Mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COVERED: CellId = CellId::new(0);
    const NUMBER: CellId = CellId::new(1);
    const OTHER_NUMBER: CellId = CellId::new(2);
    const BOTH: u16 = LEFT | RIGHT;

    fn at(buttons: u16, cell: CellId) -> Sample {
        Sample { buttons, cell: Some(cell), on_number: cell != COVERED, ..Sample::default() }
    }

    fn run(samples: &[Sample]) -> Vec<Intent> {
        let mut mouse = Mouse::default();
        samples.iter().filter_map(|&sample| mouse.step(sample)).collect()
    }

    #[test]
    fn left_digs_where_it_is_released_and_the_press_follows_the_drag() {
        let mut mouse = Mouse::default();
        assert_eq!(mouse.step(at(LEFT, NUMBER)), None);
        assert_eq!(mouse.step(at(LEFT, COVERED)), None);
        assert_eq!(mouse.press(), Some(Press::Cell(COVERED)));
        assert_eq!(mouse.step(at(0, COVERED)), Some(Intent::Dig(COVERED)));
        assert_eq!(mouse.press(), None);
    }

    #[test]
    fn right_marks_as_it_goes_down() {
        assert_eq!(run(&[at(RIGHT, COVERED)]), [Intent::Mark(COVERED)]);
        assert_eq!(run(&[at(RIGHT, COVERED), at(0, COVERED)]), [Intent::Mark(COVERED)]);
    }

    #[test]
    fn two_buttons_chord_once_in_all_four_orders() {
        for first in [LEFT, RIGHT] {
            for last in [LEFT, RIGHT] {
                let samples = [first, BOTH, last, 0].map(|buttons| at(buttons, NUMBER));
                assert_eq!(run(&samples), [Intent::Chord(NUMBER)]);
            }
        }
    }

    #[test]
    fn middle_and_shift_press_the_block_and_chord() {
        for down in [at(MIDDLE, NUMBER), Sample { shift: true, ..at(LEFT, NUMBER) }] {
            let mut mouse = Mouse::default();
            mouse.step(down);
            assert_eq!(mouse.press(), Some(Press::Block(NUMBER)));
            assert_eq!(mouse.step(at(0, NUMBER)), Some(Intent::Chord(NUMBER)));
        }
    }

    #[test]
    fn one_button_held_chords_again_with_each_tap_of_the_other() {
        for kept in [LEFT, RIGHT] {
            let first = [kept, BOTH, kept].map(|buttons| at(buttons, NUMBER));
            let second = [kept, BOTH, kept, 0].map(|buttons| at(buttons, OTHER_NUMBER));
            assert_eq!(
                run(&[&first[..], &second[..]].concat()),
                [Intent::Chord(NUMBER), Intent::Chord(OTHER_NUMBER)]
            );
        }
    }

    #[test]
    fn the_one_and_a_half_click_flags_and_then_chords() {
        let slide = [at(RIGHT, COVERED), at(RIGHT, NUMBER), at(BOTH, NUMBER), at(0, NUMBER)];
        assert_eq!(run(&slide), [Intent::Mark(COVERED), Intent::Chord(NUMBER)]);
    }

    #[test]
    fn ctrl_on_macos_marks_once() {
        let down = Sample { mac_ctrl: true, ..at(LEFT, COVERED) };
        assert_eq!(run(&[down, down, at(0, COVERED)]), [Intent::Mark(COVERED)]);
    }

    #[test]
    fn a_release_outside_does_nothing() {
        for buttons in [LEFT, BOTH, MIDDLE] {
            assert_eq!(run(&[at(buttons, NUMBER), Sample::default()]), []);
        }
    }

    #[test]
    fn a_lone_right_click_on_a_number_is_one_wasted_click() {
        assert_eq!(run(&[at(RIGHT, NUMBER), at(0, COVERED)]), [Intent::Mark(NUMBER)]);
    }
}
