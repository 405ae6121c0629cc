//! Tic-tac-toe, plain and Ultimate: against the computer, for two players, or by link.

mod by_link;
mod chart;
mod computer;
mod frame;
mod page;
mod plain;
mod review;
mod table;
mod tools;
mod ultimate;

pub use page::{
    PlainByLinkPage, SinglePlayerPage, TwoPlayerPage, UltimateByLinkPage, UltimatePage,
};
