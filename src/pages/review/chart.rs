//! The solved 3BV over time. The scrubber and the key moments do by keyboard what a click does here.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Score;
use ninesquare_player::timeline::Moment;

use super::grades::{class, name};
use super::replay::use_replay;
use crate::components::plot::{Plot, SIDE, position, scaled};
use crate::hooks::keys::closest;
use crate::text::{text, use_i18n};

#[component]
pub fn Chart() -> impl IntoView {
    let (i18n, replay) = (use_i18n(), use_replay());
    let (score, progress) =
        replay.save.with_value(|it| (Score::of(&it.game), Score::progress(&it.game)));
    let point = move |made: usize| {
        let solved = progress[..made].last().copied().unwrap_or(0);
        (scaled(replay.time_at(made), score.time_ms), SIDE - scaled(solved, score.solved))
    };
    let mut points: Vec<(u32, u32)> = (1..=replay.total()).map(&point).collect();
    points.dedup();
    let path = points.iter().fold(format!("M0 {SIDE}"), |path, (x, y)| path + &format!("H{x}V{y}"));
    let marks = move || {
        let mark = |Moment { made, kind }: Moment| {
            let title = name(i18n.locale(), kind);
            view! { <i class=class(kind) title=title style=position(point(made)) data-made=made /> }
        };
        replay.moments().into_iter().map(mark).collect_view()
    };
    let jump = move |event: MouseEvent| {
        let marked = closest(&event, "[data-made]")
            .and_then(|it| it.get_attribute("data-made")?.parse().ok());
        let timed = closest(&event, ".plot").map(|plot| {
            let bounds = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            replay.made_by((share * f64::from(score.time_ms)) as u32)
        });
        marked.or(timed).inspect(|&made| replay.seek(made));
    };
    view! {
        <div class="chart" on:click=jump>
            <Plot label=text!(i18n, review.chart) path>
                <b style=move || position((scaled(replay.now_ms.get(), score.time_ms), 0)) />
                {marks}
            </Plot>
        </div>
    }
}
