//! One page for each route. A page owns its game, and ends with everything that it started.

pub mod analysis;
pub mod custom;
pub mod daily;
pub mod dead_end;
pub mod for_two;
pub mod help;
pub mod hunt;
pub mod minesweeper;
pub mod race;
pub mod records;
pub mod review;
pub mod routing;
pub mod settings;
pub mod tictactoe;
pub mod trainer;
