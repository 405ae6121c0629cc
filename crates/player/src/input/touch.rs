//! Fingers and pens: a tap, a long press, and the drags and pinches that must never open a cell.

use ninesquare_engine::minesweeper::CellId;

/// How far, in CSS pixels, a finger may wander and still tap.
const SLOP: f64 = 9.0;

/// One finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    /// Its `pointerId`.
    pub id: i32,
    /// From the window's left edge, in CSS pixels.
    pub x: f64,
    /// From its top edge.
    pub y: f64,
}

impl Finger {
    pub(super) fn distance(self, other: Finger) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }
}

/// Where a finger lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// On a cell that it may play.
    Cell(CellId),
    /// On the board, which it may only move.
    Board,
    /// Anywhere else. It may still be half of a pinch.
    Outside,
}

/// Something that a finger does.
#[derive(Clone, Copy, Debug)]
pub enum Contact {
    /// It lands.
    Down(Finger, Landing),
    /// It slides.
    Move(Finger),
    /// It lifts.
    Up(Finger),
    /// The browser took the finger over, to scroll.
    Cancel(Finger),
    /// The long-press threshold passed.
    Held {
        /// Whether a long press here opens cells. That can't be taken back, so it waits for the
        /// finger to lift: one that rests may yet drag.
        opens: bool,
    },
    /// A pen's barrel button is down.
    Barrel,
    /// The board has moved under the finger.
    Slipped,
}

/// A gesture that is complete.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// A short press.
    Tap(CellId),
    /// A long press.
    Hold(CellId),
    /// A pen's right click.
    Barrel(CellId),
    /// The fingers spread by `ratio`, about this point on the screen.
    Pinch {
        /// Above 1 if they moved apart.
        ratio: f64,
        /// From the window's left edge.
        x: f64,
        /// From its top edge.
        y: f64,
    },
}

/// A lone finger that may still tap or hold.
#[derive(Clone, Copy, Debug)]
struct Pending {
    origin: Finger,
    cell: CellId,
    is_long: bool,
}

/// The gesture in progress.
#[derive(Clone, Debug, Default)]
pub struct Touch {
    fingers: Vec<(Finger, Landing)>,
    pending: Option<Pending>,
}

impl Touch {
    /// The cell that looks pressed.
    pub fn pressed(&self) -> Option<CellId> {
        self.pending.map(|pending| pending.cell)
    }

    /// Whether several fingers are down, and one of them on the board.
    pub fn is_pinching(&self) -> bool {
        self.fingers.len() > 1 && self.fingers.iter().any(|&(_, at)| at != Landing::Outside)
    }

    /// Takes the next contact, and gives the stroke that it completes.
    pub fn step(&mut self, contact: Contact) -> Option<Stroke> {
        match contact {
            Contact::Down(origin, landing) => {
                self.pending = match landing {
                    Landing::Cell(cell) if self.fingers.is_empty() => {
                        Some(Pending { origin, cell, is_long: false })
                    }
                    _ => None,
                };
                self.fingers.push((origin, landing));
                None
            }
            Contact::Move(finger) => self.slide(finger),
            Contact::Up(finger) | Contact::Cancel(finger) => {
                self.fingers.retain(|(other, _)| other.id != finger.id);
                let Pending { origin, cell, is_long } =
                    self.pending.take_if(|it| it.origin.id == finger.id)?;
                let stayed = matches!(contact, Contact::Up(_)) && origin.distance(finger) <= SLOP;
                stayed.then_some(if is_long { Stroke::Hold(cell) } else { Stroke::Tap(cell) })
            }
            Contact::Held { opens: true } => {
                self.pending.as_mut()?.is_long = true;
                None
            }
            Contact::Held { opens: false } => self.pending.take().map(|it| Stroke::Hold(it.cell)),
            Contact::Barrel => self.pending.take().map(|it| Stroke::Barrel(it.cell)),
            Contact::Slipped => {
                self.pending = None;
                None
            }
        }
    }

    fn slide(&mut self, finger: Finger) -> Option<Stroke> {
        self.pending.take_if(|it| it.origin.id == finger.id && it.origin.distance(finger) > SLOP);
        let (known, _) = self.fingers.iter_mut().find(|(known, _)| known.id == finger.id)?;
        let before = std::mem::replace(known, finger);
        let &(other, _) = self.fingers.iter().find(|(other, _)| other.id != finger.id)?;
        self.is_pinching().then(|| Stroke::Pinch {
            ratio: finger.distance(other).max(SLOP) / before.distance(other).max(SLOP),
            x: (finger.x + other.x) / 2.0,
            y: (finger.y + other.y) / 2.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Contact::*, *};

    const CELL: CellId = CellId::new(4);
    const HELD: Contact = Held { opens: false };
    const HELD_TO_OPEN: Contact = Held { opens: true };

    fn finger(id: i32, x: f64) -> Finger {
        Finger { id, x, y: 0.0 }
    }

    fn run_from(landing: Landing, contacts: &[Contact]) -> Vec<Stroke> {
        let mut touch = Touch::default();
        touch.step(Down(finger(1, 0.0), landing));
        contacts.iter().filter_map(|&contact| touch.step(contact)).collect()
    }

    fn run(contacts: &[Contact]) -> Vec<Stroke> {
        run_from(Landing::Cell(CELL), contacts)
    }

    #[test]
    fn a_tap_may_wobble() {
        assert_eq!(run(&[Move(finger(1, 4.0)), Up(finger(1, 4.0)), HELD]), [Stroke::Tap(CELL)]);
    }

    #[test]
    fn a_long_press_marks_once_and_lifting_does_nothing() {
        assert_eq!(run(&[HELD]), [Stroke::Hold(CELL)]);
        assert_eq!(run(&[HELD, HELD, Up(finger(1, 0.0))]), [Stroke::Hold(CELL)]);
    }

    #[test]
    fn a_long_press_opens_only_if_the_finger_lifts_where_it_rested() {
        assert_eq!(run(&[HELD_TO_OPEN]), []);
        assert_eq!(run(&[HELD_TO_OPEN, Up(finger(1, 0.0))]), [Stroke::Hold(CELL)]);
        assert_eq!(run(&[HELD_TO_OPEN, Move(finger(1, 12.0)), Up(finger(1, 0.0))]), []);
    }

    #[test]
    fn a_drag_opens_nothing_even_if_it_comes_back() {
        let back = [Move(finger(1, 12.0)), Move(finger(1, 0.0)), HELD, Up(finger(1, 0.0))];
        assert_eq!(run(&back), []);
        assert_eq!(run(&[Up(finger(1, 30.0))]), []);
        assert_eq!(run(&[Cancel(finger(1, 0.0)), HELD]), []);
    }

    #[test]
    fn a_finger_on_a_moving_board_plays_nothing() {
        assert_eq!(run(&[Slipped, HELD, Up(finger(1, 0.0))]), []);
        assert_eq!(run_from(Landing::Board, &[HELD, Up(finger(1, 0.0))]), []);
    }

    #[test]
    fn the_barrel_button_acts_once() {
        assert_eq!(run(&[Barrel, Barrel, HELD, Up(finger(1, 0.0))]), [Stroke::Barrel(CELL)]);
    }

    #[test]
    fn a_pinch_with_a_finger_on_the_board_only_zooms() {
        let (first, second) = (finger(1, 0.0), finger(2, 100.0));
        let pinch = |at| [Down(finger(2, 50.0), at), HELD, Move(second), Up(second), Up(first)];
        let (on, off) = (Landing::Cell(CELL), Landing::Outside);
        for (one, other) in [(on, on), (on, off), (off, on)] {
            assert_eq!(
                run_from(one, &pinch(other)),
                [Stroke::Pinch { ratio: 2.0, x: 50.0, y: 0.0 }]
            );
        }
        assert_eq!(run_from(off, &pinch(off)), []);
    }
}
