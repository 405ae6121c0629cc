//! Fingers: a tap, a long press, and the drags and pinches that must never open a cell.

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
    fn distance(self, other: Finger) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }
}

/// Something that a finger does.
#[derive(Clone, Copy, Debug)]
pub enum Contact {
    /// It lands, perhaps on a cell.
    Down(Finger, Option<CellId>),
    /// It slides.
    Move(Finger),
    /// It lifts.
    Up(Finger),
    /// The browser took the finger over, to scroll.
    Cancel(Finger),
    /// The long-press threshold passed.
    Held,
}

/// A gesture that is complete.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// A short press.
    Tap(CellId),
    /// A long press.
    Hold(CellId),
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

/// The gesture in progress.
#[derive(Clone, Debug, Default)]
pub struct Touch {
    fingers: Vec<Finger>,
    /// Where a lone finger landed, while it may still tap or hold.
    pending: Option<(Finger, CellId)>,
}

impl Touch {
    /// The cell that looks pressed.
    pub fn pressed(&self) -> Option<CellId> {
        self.pending.map(|(_, cell)| cell)
    }

    /// Takes the next contact, and gives the stroke that it completes.
    pub fn step(&mut self, contact: Contact) -> Option<Stroke> {
        match contact {
            Contact::Down(finger, cell) => {
                self.pending = cell.filter(|_| self.fingers.is_empty()).map(|cell| (finger, cell));
                self.fingers.push(finger);
                None
            }
            Contact::Move(finger) => self.slide(finger),
            Contact::Up(finger) | Contact::Cancel(finger) => {
                self.fingers.retain(|other| other.id != finger.id);
                let (origin, cell) = self.pending.take_if(|(origin, _)| origin.id == finger.id)?;
                let taps = matches!(contact, Contact::Up(_)) && origin.distance(finger) <= SLOP;
                taps.then_some(Stroke::Tap(cell))
            }
            Contact::Held => self.pending.take().map(|(_, cell)| Stroke::Hold(cell)),
        }
    }

    fn slide(&mut self, finger: Finger) -> Option<Stroke> {
        self.pending
            .take_if(|(origin, _)| origin.id == finger.id && origin.distance(finger) > SLOP);
        let known = self.fingers.iter_mut().find(|known| known.id == finger.id)?;
        let before = std::mem::replace(known, finger);
        let other = *self.fingers.iter().find(|other| other.id != finger.id)?;
        Some(Stroke::Pinch {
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

    fn finger(id: i32, x: f64) -> Finger {
        Finger { id, x, y: 0.0 }
    }

    fn run(contacts: &[Contact]) -> Vec<Stroke> {
        let mut touch = Touch::default();
        touch.step(Down(finger(1, 0.0), Some(CELL)));
        contacts.iter().filter_map(|&contact| touch.step(contact)).collect()
    }

    #[test]
    fn a_tap_may_wobble() {
        assert_eq!(run(&[Move(finger(1, 4.0)), Up(finger(1, 4.0)), Held]), [Stroke::Tap(CELL)]);
    }

    #[test]
    fn a_long_press_acts_once_and_lifting_does_nothing() {
        assert_eq!(run(&[Held, Held, Up(finger(1, 0.0))]), [Stroke::Hold(CELL)]);
    }

    #[test]
    fn a_drag_opens_nothing_even_if_it_comes_back() {
        assert_eq!(
            run(&[Move(finger(1, 12.0)), Move(finger(1, 0.0)), Held, Up(finger(1, 0.0))]),
            []
        );
        assert_eq!(run(&[Up(finger(1, 30.0))]), []);
        assert_eq!(run(&[Cancel(finger(1, 0.0)), Held]), []);
    }

    #[test]
    fn a_pinch_only_zooms() {
        let (first, second) = (finger(1, 0.0), finger(2, 100.0));
        let pinch = [Down(finger(2, 50.0), Some(CELL)), Held, Move(second), Up(second), Up(first)];
        assert_eq!(run(&pinch), [Stroke::Pinch { ratio: 2.0, x: 50.0, y: 0.0 }]);
    }
}
