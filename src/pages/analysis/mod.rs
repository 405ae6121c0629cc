//! The analysis board: any position, with its odds and its hint.

mod controls;
mod editor;
mod page;
mod paste;

pub use page::AnalysisPage;
