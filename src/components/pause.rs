//! The pause of a game with a clock: its switch, and the curtain over the board.

use leptos::prelude::*;
use ninesquare_player::attempt::Event;
use ninesquare_player::input::keys::Key;

use super::board::BoardStatus;
use super::button::Button;
use super::icons;
use crate::text::{text, use_i18n};

#[component]
pub fn PauseButton(
    status: Memo<BoardStatus>,
    #[prop(into)] send: Callback<Event>,
) -> impl IntoView {
    let is_paused = move || status.get() == BoardStatus::Paused;
    view! {
        <Button
            label=text!(use_i18n(), minesweeper.pause)
            icon=icons::PAUSE
            class="bare"
            action="pause"
            key=Key::Pause
            pressed=is_paused
            enabled=move || is_paused() || status.get() == BoardStatus::Playing
            on_press=move || send.run(if is_paused() { Event::Resume } else { Event::Pause })
        />
    }
}

#[component]
pub fn Curtain(status: Memo<BoardStatus>, #[prop(into)] send: Callback<Event>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Show when=move || status.get() == BoardStatus::Paused>
            <div class="curtain">
                <p>{text!(i18n, minesweeper.paused)}</p>
                <Button label=text!(i18n, minesweeper.resume) icon=icons::PLAY class="primary" on_press=move || send.run(Event::Resume) />
            </div>
        </Show>
    }
    .into_any()
}
