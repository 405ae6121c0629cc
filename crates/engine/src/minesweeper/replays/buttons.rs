//! From presses and releases to clicks, by the rules that the community's programs share.
//!
//! A left release opens, unless the button has been part of a chord, and counts even beside the
//! board. A right press with the left button up marks. It counts as a click unless it was beside
//! the board or on an open cell and then becomes a chord. Either release with both held, a middle
//! release, or a left release after Shift chords, and counts only on the board.

/// What a mouse event does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag that was set before the recording began.
    EarlyFlag,
    /// Whichever of left and right was up goes down.
    BothDown,
    LeftChanges,
    RightChanges,
    MiddleChanges,
    ShiftLeftDown,
}

impl Mouse {
    /// Each kind with its name in RAWVF, in the order of its code in EVF and RMV, from 1.
    const ALL: [(Mouse, &str); 13] = [
        (Mouse::Move, "mv"),
        (Mouse::LeftDown, "lc"),
        (Mouse::LeftUp, "lr"),
        (Mouse::RightDown, "rc"),
        (Mouse::RightUp, "rr"),
        (Mouse::MiddleDown, "mc"),
        (Mouse::MiddleUp, "mr"),
        (Mouse::EarlyFlag, "pf"),
        (Mouse::BothDown, "cc"),
        (Mouse::LeftChanges, "l"),
        (Mouse::RightChanges, "r"),
        (Mouse::MiddleChanges, "m"),
        (Mouse::ShiftLeftDown, "sc"),
    ];

    /// The kind with this code, from 1 to 12.
    pub fn from_code(code: u8) -> Option<Mouse> {
        Mouse::ALL[..12].get(usize::from(code).checked_sub(1)?).map(|&(mouse, _)| mouse)
    }

    pub fn code(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_name(name: &str) -> Option<Mouse> {
        let found = Mouse::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        found.map(|&(mouse, _)| mouse)
    }
}

/// What an event sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Open,
    /// A right press, which may yet turn out to be half of a chord.
    Mark,
    /// The right button came up without a chord.
    MarkEnds,
    EarlyFlag,
    /// A chord with left and right, or with Shift.
    Chord,
    MiddleChord,
}

/// Which buttons are held.
#[derive(Default)]
pub struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button has been part of a chord, so its release opens nothing.
    spent: bool,
    shifted: bool,
}

impl Buttons {
    pub fn step(&mut self, mouse: Mouse) -> Option<Click> {
        match mouse {
            Mouse::LeftDown | Mouse::ShiftLeftDown | Mouse::LeftChanges if !self.left => {
                (self.left, self.spent) = (true, false);
                self.shifted = mouse == Mouse::ShiftLeftDown;
                None
            }
            Mouse::BothDown => {
                self.right = true;
                self.step(Mouse::LeftDown)
            }
            Mouse::LeftUp | Mouse::LeftChanges if self.left => {
                self.left = false;
                if self.right || self.shifted {
                    Some(Click::Chord)
                } else {
                    (!self.spent).then_some(Click::Open)
                }
            }
            Mouse::RightDown | Mouse::RightChanges if !self.right => {
                self.right = true;
                (!self.left).then_some(Click::Mark)
            }
            Mouse::RightUp | Mouse::RightChanges if self.right => {
                (self.right, self.spent, self.shifted) = (false, true, false);
                Some(if self.left { Click::Chord } else { Click::MarkEnds })
            }
            Mouse::MiddleDown | Mouse::MiddleChanges if !self.middle => {
                self.middle = true;
                None
            }
            // Recordings may lack the press, so a middle release always counts.
            Mouse::MiddleUp | Mouse::MiddleChanges => {
                self.middle = false;
                Some(Click::MiddleChord)
            }
            Mouse::EarlyFlag => Some(Click::EarlyFlag),
            _ => None,
        }
    }
}
