//! The solved 3BV over time. The scrubber and the key moments do by keyboard what a click does here.

use std::fmt::Write;

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::grades::{class, name};
use super::replay::Replay;
use crate::app::browser::events::closest;
use crate::app::components::plot::{SIDE, plot, position, scaled};
use crate::app::live::{dynamic, words};
use crate::app::tag::tag;
use crate::app::text::review as t;
use crate::app::timeline::{Moment, made_by, time_at};
use crate::engine::minesweeper::Score;

pub fn chart(replay: Replay) -> AnyView {
    let game = replay.game.read_value();
    let (score, progress) = (Score::of(&game), Score::progress(&game));
    let point = move |made: usize| {
        let solved = progress[..made].last().copied().unwrap_or(0);
        let ms = time_at(replay.game.read_value().moves(), made);
        (scaled(ms, score.time_ms), SIDE - scaled(solved, score.solved))
    };
    let (mut path, mut last) = (format!("M0 {SIDE}"), (0, SIDE));
    for (x, y) in (1..=game.moves().len()).map(&point) {
        if std::mem::replace(&mut last, (x, y)) != (x, y) {
            let _ = write!(path, "H{x}V{y}");
        }
    }
    let marks = dynamic(move || {
        let mark = |Moment { made, kind }: Moment| {
            tag("i", class(kind))
                .live("title", name(kind))
                .set("style", &position(point(made)))
                .set("data-made", &made.to_string())
                .into_any()
        };
        replay.moments().into_iter().map(mark).collect::<Vec<AnyView>>().into_any()
    });
    let jump = move |event: MouseEvent| {
        let marked = closest(&event, "[data-made]")
            .and_then(|it| it.get_attribute("data-made")?.parse().ok());
        let timed = closest(&event, ".plot").map(|plot| {
            let frame = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
            made_by(replay.game.read_value().moves(), (share * f64::from(score.time_ms)) as u32)
        });
        marked.or(timed).into_iter().for_each(|made| untrack(|| replay.seek(made)));
    };
    let now = words(move || position((scaled(replay.now_ms.get(), score.time_ms), 0)));
    let over = vec![tag("b", "").live("style", now).into_any(), marks];
    tag("div", "chart").on("click", jump).with(plot(t::CHART.into(), path, over)).into_any()
}
