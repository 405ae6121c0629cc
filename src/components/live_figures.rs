//! The figures of a game under way. They hold only what the board shows.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Clicks, Game, Score};
use ninesquare_player::game::clock::Clock;
use ninesquare_player::game::live::seen_bbbv;

use super::layout::Fact;
use crate::browser::time::monotonic_ms;
use crate::text::figures::{hundredths, or_dash};
use crate::text::{text, use_i18n};

/// They change with each move, and not between moves, so that nothing flickers beside the board.
#[component]
pub fn LiveFigures(
    #[prop(into)] game: Signal<Game>,
    #[prop(into)] clock: Signal<Clock>,
) -> impl IntoView {
    let i18n = use_i18n();
    let score = Memo::new(move |_| {
        let game = game.read();
        let (solved, clicks) = (seen_bbbv(&game), Clicks::of(&game).total());
        Score { time_ms: clock.get().read(monotonic_ms()), bbbv: solved, solved, clicks }
    });
    let figure = move |words: fn(Score) -> String| Signal::derive(move || words(score.get()));
    view! {
        <dl class="figures live">
            <Fact name=text!(i18n, figures.bbbv) value=figure(|it| it.solved.to_string()) />
            <Fact name=text!(i18n, figures.speed) value=figure(|it| or_dash(it.speed_hundredths().map(hundredths))) />
            <Fact name=text!(i18n, figures.clicks) value=figure(|it| it.clicks.to_string()) />
            <Fact
                name=text!(i18n, figures.efficiency)
                value=figure(|it| or_dash(it.efficiency_percent().map(|it| format!("{it}%"))))
            />
        </dl>
    }
    .into_any()
}
