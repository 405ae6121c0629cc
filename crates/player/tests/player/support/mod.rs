//! A device with tabs, and samples of what it stores.

mod device;
mod samples;
mod tab;

pub use device::{DAY_MS, Device, HOUR_MS, december};
pub use samples::*;
pub use tab::{DAILY, DEALT, FIXED, Tab};
