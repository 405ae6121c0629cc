//! Mine hunt: against the computer, or for two at one device.

mod page;
mod panel;
mod table;

pub use page::HuntPage;
