//! A chart that stretches to its box, with labels and marks that keep their shape.

use leptos::prelude::*;

/// The length of each axis. Points are counted from the bottom left.
pub const SIDE: u32 = 1_000;

/// A place along an axis, and its label.
pub type Tick = (u32, String);

/// A range of values, with ticks at round ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub from: u64,
    pub to: u64,
    pub step: u64,
}

impl Axis {
    /// An axis that holds both values in at most `steps` steps, each of 1, 2, 5, 10… times `unit`.
    pub fn covering(least: u32, most: u32, unit: u64, steps: u64) -> Axis {
        let (least, most) = (u64::from(least), u64::from(most));
        let mut axes = (0..12)
            .flat_map(|power| [1, 2, 5].map(|it| it * 10_u64.pow(power) * unit))
            .map(|step| {
                let from = least / step * step;
                Axis { from, to: most.next_multiple_of(step).max(from + step), step }
            });
        let fits = axes.find(|axis| axis.to - axis.from <= axis.step * steps);
        fits.unwrap_or(Axis { from: least, to: most, step: unit })
    }

    /// Where a value lies. An axis of no length has it in the middle.
    pub fn place(self, value: impl Into<u64>) -> u32 {
        let along = value.into().clamp(self.from, self.to) - self.from;
        (along * u64::from(SIDE)).checked_div(self.to - self.from).map_or(SIDE / 2, |it| it as u32)
    }

    pub fn ticks(self, label: impl Fn(u64) -> String) -> Vec<Tick> {
        let values = (0..).map(|steps| self.from + steps * self.step.max(1));
        values.take_while(|&it| it <= self.to).map(|it| (self.place(it), label(it))).collect()
    }
}

/// Moves places that are in order apart, until each is `gap` from the next. They stay on the axis
/// if there is room.
pub fn spread(places: &mut [u32], gap: u32) {
    let (mut least, mut most) = (0, SIDE);
    for place in places.iter_mut() {
        *place = least.max(*place);
        least = *place + gap;
    }
    for place in places.iter_mut().rev() {
        *place = most.min(*place);
        most = place.saturating_sub(gap);
    }
}

#[component]
pub fn Plot(
    #[prop(into)] label: Signal<String>,
    across: Vec<Tick>,
    up: Vec<Tick>,
    /// The line, as an SVG path.
    line: String,
    /// Dots or leaders that go with it, as another.
    #[prop(into)]
    trim: Signal<String>,
    /// Marks.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let grid: String = up.iter().map(|(at, _)| format!("M0 {at}H{SIDE}")).collect();
    let labels = |class: &'static str, ticks: Vec<Tick>| {
        let label = move |(at, words): Tick| view! { <span class=class style=format!("--at:{at}")>{words}</span> };
        ticks.into_iter().map(label).collect_view()
    };
    view! {
        <div class="plot" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                <path class="grid" d=grid />
                <path class="trim" d=trim />
                <path class="line" d=line />
            </svg>
            {labels("across", across)}
            {labels("up", up)}
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_ticks_that_hold_every_value() {
        let ticks = Axis::covering(43_200, 98_000, 1_000, 4).ticks(|ms| (ms / 1_000).to_string());
        let due = [(0, "40"), (333, "60"), (666, "80"), (1_000, "100")];
        assert_eq!(ticks, due.map(|(at, label)| (at, label.to_owned())));
        assert_eq!(Axis::covering(7, 7, 1, 4), Axis { from: 7, to: 8, step: 1 });
        assert_eq!(Axis::covering(0, u32::MAX, 1_000, 4).to, 6_000_000_000);
    }

    #[test]
    fn marks_move_apart_and_stay_on_the_axis() {
        let mut places = [0, 10, 500, 990, 1_000, 1_000];
        spread(&mut places, 50);
        assert_eq!(places, [0, 50, 500, 900, 950, 1_000]);
    }
}
