//! The parts that scenes are made of. They read signals and send intents; they hold no rules.

pub mod backup;
pub mod board;
pub mod coaching;
pub mod controls;
pub mod hud;
pub mod icons;
pub mod menu;
pub mod overlays;
pub mod page;
pub mod plot;
pub mod tic_tac_toe_board;
