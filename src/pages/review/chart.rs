//! The solved 3BV over time. The scrubber and the key moments do by keyboard what a click does here.

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;
use leptos_use::use_resize_observer;
use ninesquare_engine::minesweeper::Score;
use ninesquare_player::review::timeline::Moment;

use super::grades::{class, name};
use super::moments::time_of;
use super::playback::use_playback;
use crate::components::plot::{Axis, Plot, SIDE, spread};
use crate::hooks::keys::closest;
use crate::text::{say, text, use_i18n};

/// The room that a mark takes, and that the labels beside the plot take, in CSS pixels.
const MARK_PX: u32 = 23;
const LABELS_PX: u32 = 52;

#[component]
pub fn Chart() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let (score, progress) = playback
        .subject
        .with_value(|it| (Score::of(&it.save.game), Score::progress(&it.save.game)));
    let times =
        Axis { to: score.time_ms.max(1).into(), ..Axis::covering(0, score.time_ms, 1_000, 6) };
    let solved = Axis { to: score.solved.max(1).into(), ..Axis::covering(0, score.solved, 1, 3) };
    let heights: Vec<u32> = [0].into_iter().chain(progress).map(|it| solved.place(it)).collect();
    let mut corners: Vec<(u32, u32)> = (0..)
        .zip(&heights)
        .map(|(move_count, &y)| (times.place(playback.time_at(move_count)), y))
        .collect();
    corners.dedup();
    let line = corners.iter().fold("M0 0".to_owned(), |path, (x, y)| path + &format!("H{x}V{y}"));

    let (frame, width) = (NodeRef::<html::Div>::new(), RwSignal::new(0));
    use_resize_observer(frame, move |_, _| {
        _ = frame.get_untracked().inspect(|it| width.set(it.client_width() as u32))
    });
    // The gravest moments that there is room for, each with its place in the row above the plot.
    let marks = Memo::new(move |_| {
        let gap = (MARK_PX * SIDE).div_ceil(width.get().saturating_sub(LABELS_PX).max(1));
        let mut moments = playback.found(|it| Some(it.moments.clone())).unwrap_or_default();
        moments.truncate((SIDE / gap + 1) as usize);
        moments.sort_unstable_by_key(|&moment| time_of(playback, moment));
        let mut places: Vec<u32> =
            moments.iter().map(|&it| times.place(time_of(playback, it))).collect();
        spread(&mut places, gap);
        moments.into_iter().zip(places).collect::<Vec<(Moment, u32)>>()
    });
    let leaders = Signal::derive(move || {
        let leader = |&(moment, at): &(Moment, u32)| {
            format!(
                "M{at} {}L{} {SIDE}V{}",
                SIDE + SIDE / 8,
                times.place(time_of(playback, moment)),
                heights[moment.index]
            )
        };
        marks.read().iter().map(leader).collect::<String>()
    });
    let mark = move |(moment, at): (Moment, u32)| {
        let visit = move |event: MouseEvent| {
            event.stop_propagation();
            playback.visit(moment);
        };
        view! { <i class=class(moment.kind) title=name(i18n.locale(), moment.kind) style=format!("--at:{at}") on:click=visit /> }
    };
    let jump = move |event: MouseEvent| {
        let Some(bounds) = closest(&event, ".plot").map(|plot| plot.get_bounding_client_rect())
        else {
            return;
        };
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        playback.seek(playback.move_count_at((share * f64::from(score.time_ms)) as u32));
    };
    let plot = move || {
        let locale = i18n.locale();
        let across = times.ticks(|ms| say!(locale, figures.seconds, seconds = ms / 1_000));
        view! {
            <Plot label=text!(i18n, review.chart) across up=solved.ticks(|it| it.to_string()) line=line.clone() trim=leaders>
                <b style=move || format!("--at:{}", times.place(playback.now_ms.get())) />
                {move || marks.get().into_iter().map(mark).collect_view()}
            </Plot>
        }
    };
    view! {
        <div node_ref=frame class="chart" on:click=jump>
            {plot}
        </div>
    }
}
