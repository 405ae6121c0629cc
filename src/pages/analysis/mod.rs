//! The analysis board: any position, with its odds and its hint.

mod controls;
mod crop;
mod doubts;
mod editor;
mod page;
mod paste;
mod picture;
mod questions;
mod reader;
mod remarks;
mod sides;
mod size_fields;

pub use page::AnalysisPage;
