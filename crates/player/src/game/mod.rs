//! One game of Minesweeper, as the player has it: where it came from, its clock and its help.

pub mod assist;
pub mod clock;
pub mod id;
pub mod live;
pub mod save;
pub mod source;
pub mod start;
