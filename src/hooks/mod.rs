//! State and chores that a component takes on for as long as it is mounted.

pub mod alarm;
pub mod coach;
pub mod keys;
pub mod sounds;
pub mod throttle;
pub mod today;
pub mod training;
