//! Play, pause, step, speed and the scrubber.

use leptos::prelude::*;
use ninesquare_player::input::keys::Key;

use super::playback::{Playback, use_playback};
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::{Choice, Slider};
use crate::text::{Locale, say, text, use_i18n};

const SPEEDS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

fn speed_name(_: Locale, speed: f64) -> &'static str {
    ["½×", "1×", "2×", "4×"][SPEEDS.partition_point(|&slower| slower < speed)]
}

/// They are in the board's own strip, so that they are in view whenever it is.
#[component]
pub fn Steps() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let (Playback { move_count, is_playing, .. }, total) = (playback, playback.total());
    let play_label = i18n.text(move |locale| match is_playing.get() {
        true => say!(locale, minesweeper.pause),
        false => say!(locale, review.play),
    });
    view! {
        <div class="steps">
            <Button
                label=text!(i18n, review.step_back)
                icon=icons::BACK
                class="bare"
                key=Key::Earlier
                enabled=move || move_count.get() != 0
                on_press=move || playback.seek(move_count.get() - 1)
            />
            <Button
                label=play_label
                icon=move || if is_playing.get() { icons::PAUSE } else { icons::PLAY }
                class="bare primary"
                action="pause"
                key=Key::Pause
                on_press=move || if is_playing.get() { playback.stop() } else { playback.play() }
            />
            <Button
                label=text!(i18n, review.step_on)
                icon=icons::ONWARD
                class="bare"
                key=Key::Later
                enabled=move || move_count.get() != total
                on_press=move || playback.seek(move_count.get() + 1)
            />
        </div>
    }
}

#[component]
pub fn Scrubber(
    /// More controls for its row.
    children: Children,
) -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let (Playback { move_count, speed, .. }, total) = (playback, playback.total());
    view! {
        <div class="transport">
            <Slider
                label=text!(i18n, review.scrubber)
                max=total
                value=move_count
                value_text=text!(i18n, review.move_of, move_count = move_count.get(), total)
                on_input=move |move_count| playback.seek(move_count)
            />
            <Choice name="speed" legend=text!(i18n, review.speed) options=&SPEEDS label=speed_name chosen=speed on_pick=move |picked| speed.set(picked) />
            {children()}
        </div>
    }
}
