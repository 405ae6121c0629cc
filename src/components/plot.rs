//! A line that stretches to its box, with marks that keep their shape.

use leptos::prelude::*;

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

#[component]
pub fn Plot(
    label: Signal<String>,
    /// The line, as an SVG path.
    path: String,
    /// The marks.
    children: Children,
) -> impl IntoView {
    let area = format!("{path}V{SIDE}H0z");
    view! {
        <div class="plot" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                <path d=area />
                <path d=path />
            </svg>
            {children()}
        </div>
    }
    .into_any()
}
