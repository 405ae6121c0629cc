//! The parts that pages are made of. They read signals and send events; they hold no rules.

pub mod arena;
pub mod backup;
mod backup_offer;
pub mod board;
mod board_tiles;
pub mod button;
pub mod coaching;
pub mod counter;
pub mod deal_choice;
pub mod dialog;
pub mod figures;
pub mod flag_switch;
pub mod icons;
pub mod inputs;
pub mod key_list;
pub mod layout;
pub mod link;
pub mod live_figures;
pub mod menu;
pub mod notices;
pub mod overlays;
pub mod page;
pub mod plot;
pub mod tictactoe_board;
pub mod timer;
pub mod training;
mod unfinished;
