//! The few things that the app asks of the browser itself.

pub mod address;
pub mod crash;
pub mod device;
pub mod files;
pub mod focus;
pub mod reload;
pub mod share;
pub mod time;
