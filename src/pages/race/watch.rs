//! Finished games: two side by side, with where each was faster, or the player's own.

use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_engine::minesweeper::{Layout, Run};
use ninesquare_player::address::place::RacePlace;
use ninesquare_player::race::{Challenge, Race};

use crate::browser::time::monotonic_ms;
use crate::components::board::{Board, BoardStatus, Look, use_viewport};
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::Slider;
use crate::components::layout::Card;
use crate::hooks::place::use_place;
use crate::text::{duels, figures, say, text, use_i18n};

const FRAME_MS: u32 = 100;

#[component]
pub fn OwnBoard(challenge: Challenge) -> impl IntoView {
    let (i18n, Challenge { course, run }) = (use_i18n(), challenge);
    view! {
        <Card title=text!(i18n, race.your_challenge)>
            <div class="runs">
                <RunBoard layout=course.layout run name=text!(i18n, tictactoe.you) at_ms=Signal::stored(u32::MAX) />
            </div>
        </Card>
    }
    .into_any()
}

#[component]
pub fn SideBySide(race: Race, friend: Signal<String>) -> impl IntoView {
    let (i18n, Race { course, own, friend: theirs }) = (use_i18n(), race);
    let end_ms = own.time_ms.max(theirs.time_ms).div_ceil(FRAME_MS).saturating_mul(FRAME_MS);
    let (place, quarters) = (use_place(RacePlace::default), [own.quarters(), theirs.quarters()]);
    // While it plays: the moment at which the games began, and the time that they have come to.
    let playing = RwSignal::new(None::<(f64, u32)>);
    let at_ms = Signal::derive(move || {
        playing.get().map(|it| it.1).or(place.read().watched_ms).unwrap_or(end_ms).min(end_ms)
    });
    let stop_at = move |ms: u32| {
        playing.set(None);
        place.write().watched_ms = (ms < end_ms).then_some(ms);
    };
    let advance = move || {
        let Some((began, _)) = playing.try_get_untracked().flatten() else { return };
        match (monotonic_ms() - began) as u32 {
            ms if ms < end_ms => playing.set(Some((began, ms))),
            _ => stop_at(end_ms),
        }
    };
    use_interval_fn(advance, u64::from(FRAME_MS));
    let is_playing = move || playing.read().is_some();
    let toggle = move || match at_ms.get() {
        ms if is_playing() => stop_at(ms),
        ms if ms < end_ms => playing.set(Some((monotonic_ms() - f64::from(ms), ms))),
        _ => playing.set(Some((monotonic_ms(), 0))),
    };
    let label = i18n.text(move |locale| match is_playing() {
        true => say!(locale, minesweeper.pause),
        false => say!(locale, review.play),
    });
    let (you, layouts) = (text!(i18n, tictactoe.you), [course.layout.clone(), course.layout]);
    let [own_layout, their_layout] = layouts;
    view! {
        <Card title=text!(i18n, race.last_race)>
            <div class="runs">
                <RunBoard layout=own_layout run=own name=you at_ms />
                <RunBoard layout=their_layout run=theirs name=friend at_ms />
            </div>
            <div class="watching">
                <Button label icon=move || if is_playing() { icons::PAUSE } else { icons::PLAY } action="review" on_press=toggle />
                <Slider
                    label=text!(i18n, race.time)
                    max=end_ms as usize
                    step=FRAME_MS as usize
                    value=move || at_ms.get() as usize
                    value_text=i18n.text(move |locale| figures::time(locale, at_ms.get()))
                    on_input=move |ms: usize| stop_at(ms as u32)
                />
            </div>
            {quarters.iter().any(|it| it[0].is_some()).then(|| view! { <Quarters quarters names=[you, friend] /> })}
        </Card>
    }
    .into_any()
}

#[component]
fn RunBoard(layout: Layout, run: Run, name: Signal<String>, at_ms: Signal<u32>) -> impl IntoView {
    let (size, status, run) =
        (layout.size(), BoardStatus::from(run.status()), StoredValue::new(run));
    let looks = Memo::new(move |_| Look::of_game(&run.read_value().board_at(&layout, at_ms.get())));
    view! {
        <figure style=format!("--width:{};--height:{}", size.width(), size.height())>
            <figcaption>
                <bdi>{name}</bdi>
                <span>{use_i18n().text(move |locale| duels::run(locale, &run.read_value()))}</span>
            </figcaption>
            <Board viewport=use_viewport(size) looks status=Signal::stored(status) />
        </figure>
    }
    .into_any()
}

/// The time that each side took over each quarter of the board, with the faster one marked.
#[component]
fn Quarters(quarters: [[Option<u32>; 4]; 2], names: [Signal<String>; 2]) -> impl IntoView {
    let i18n = use_i18n();
    let row = move |side: usize| {
        let cell = move |quarter: usize| {
            let [own, other] = [side, 1 - side].map(|it| quarters[it][quarter]);
            let is_faster = own.is_some_and(|own| other.is_none_or(|other| own / 10 < other / 10));
            let time =
                i18n.text(move |locale| figures::or_dash(own.map(|ms| figures::time(locale, ms))));
            view! { <td class:faster=is_faster>{time}</td> }
        };
        view! { <tr><th scope="row"><bdi>{names[side]}</bdi></th>{(0..4).map(cell).collect_view()}</tr> }.into_any()
    };
    let heading = |quarter: usize| view! { <th scope="col">{format!("{}–{}%", quarter * 25, quarter * 25 + 25)}</th> };
    view! {
        <table class="quarters">
            <caption>{text!(i18n, race.quarters)}</caption>
            <thead>
                <tr><td />{(0..4).map(heading).collect_view()}</tr>
            </thead>
            <tbody>{row(0)} {row(1)}</tbody>
        </table>
    }
    .into_any()
}
