//! State and chores that a component takes on for as long as it is mounted.

pub mod advice;
pub mod alarm;
pub mod answer;
pub mod channel;
pub mod clock;
pub mod coach;
pub mod deletion;
pub mod job;
pub mod keys;
pub mod listener;
pub mod place;
pub mod sounds;
pub mod summary;
pub mod task;
pub mod today;
pub mod training;
pub mod undo;
