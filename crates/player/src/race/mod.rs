//! A series of races by link.
//!
//! Each side writes only its own half: the boards that it has set, and the results of those that it
//! has answered. A half only grows, so two copies of a series merge to the same whatever the order
//! of the links between them.

mod half;
mod letter;
mod series;

pub use half::{Challenge, Course, Race, Score};
pub use letter::Letter;
pub use series::{MAX_NAME, Series};
