//! A line that stretches to its box, with marks that keep their shape.

use leptos::prelude::*;

use crate::app::live::Words;
use crate::app::tag::tag;

/// The length of each axis. Points are counted from the top left.
pub const SIDE: u32 = 1_000;

/// `value` out of `most`, along an axis.
pub fn scaled(value: u32, most: u32) -> u32 {
    (u64::from(value) * u64::from(SIDE) / u64::from(most.max(1))) as u32
}

/// The style that puts a mark at a point.
pub fn position((x, y): (u32, u32)) -> String {
    format!("--x:{x};--y:{y}")
}

pub fn plot(label: Words, path: String, marks: Vec<AnyView>) -> AnyView {
    let area = format!("{path}V{SIDE}H0z");
    let lines = tag("svg", "").set("viewBox", "0 0 1000 1000").set("preserveAspectRatio", "none");
    let lines = lines.child(tag("path", "").set("d", &area)).child(tag("path", "").set("d", &path));
    tag("div", "plot")
        .set("role", "img")
        .live("aria-label", label)
        .child(lines)
        .children(marks)
        .into_any()
}
