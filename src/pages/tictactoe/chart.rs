//! Who was ahead after each move of Ultimate. The slider does by keyboard what a click does here.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ninesquare_engine::tictactoe::Mark;
use ninesquare_engine::tictactoe::ultimate::Outlook;

use crate::components::plot::{Axis, Plot, SIDE};
use crate::hooks::keys::closest;
use crate::text::{text, use_i18n};

#[component]
pub fn Chart(
    outlooks: Vec<Outlook>,
    /// The moves made before the turning point.
    turned_at: Option<usize>,
    /// The moves on show.
    move_count: Signal<usize>,
    seek: Callback<usize>,
) -> impl IntoView {
    let total = outlooks.len() - 1;
    let moves = Axis { from: 0, to: total as u64, step: 10 };
    let height = |move_count: usize| u32::from(outlooks[move_count].percent(Mark::X)) * SIDE / 100;
    let point =
        |move_count: usize| format!("{} {} ", moves.place(move_count as u64), height(move_count));
    let line = format!("M{}", (0..=total).map(point).collect::<String>());
    let proved =
        (0..=total).filter(|&move_count| matches!(outlooks[move_count], Outlook::Proved(_)));
    let trim: String = proved.map(|move_count| format!("M{}h0", point(move_count))).collect();
    let ring = turned_at.map(|move_count| {
        let style = format!("--at:{};--up:{}", moves.place(move_count as u64), height(move_count));
        view! { <i class="turned" style=style /> }
    });
    let up = [(0, "O"), (SIDE / 2, ""), (SIDE, "X")].map(|(at, side)| (at, side.to_owned())).into();
    let jump = move |event: MouseEvent| {
        if closest(&event, ".turned").is_some() {
            turned_at.inspect(|&move_count| seek.run(move_count));
        } else if let Some(plot) = closest(&event, ".plot") {
            let bounds = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            seek.run((share * total as f64 + 0.5) as usize);
        }
    };
    view! {
        <div class="chart" on:click=jump>
            <Plot label=text!(use_i18n(), ultimate.chart) across=moves.ticks(|it| it.to_string()) up line trim>
                <b style=move || format!("--at:{}", moves.place(move_count.get() as u64)) />
                {ring}
            </Plot>
        </div>
    }
}
