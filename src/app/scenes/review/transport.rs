//! Play, pause, step, speed and the scrubber.

use leptos::prelude::*;

use super::replay::{Replay, SPEEDS};
use crate::app::components::controls::{Button, Choice, Slider, group, views};
use crate::app::components::icons;
use crate::app::input::keys::Key;
use crate::app::text::{mines, review as t};

pub fn controls(replay: Replay) -> AnyView {
    let Replay { playing, speed, .. } = replay;
    let total = replay.total();
    let (has_earlier, has_later) = (move || replay.made() > 0, move || replay.made() < total);
    let options = SPEEDS.iter().map(|(name, _)| name.to_string().into()).collect();
    let buttons = views![
        view! {
            <Button label=t::STEP_BACK icon=icons::BACK class="bare" key=Key::Earlier enabled=has_earlier press=move || replay.seek(replay.made() - 1) />
        },
        view! {
            <Button
                label=move || if playing.get() { mines::PAUSE } else { t::PLAY }.now()
                icon=icons::PLAY
                other_icon=(icons::PAUSE, (move || playing.get()).into())
                class="bare primary"
                action="pause"
                key=Key::Pause
                press=move || if playing.get() { replay.stop() } else { replay.play() }
            />
        },
        view! {
            <Button label=t::STEP_ON icon=icons::ONWARD class="bare" key=Key::Later enabled=has_later press=move || replay.seek(replay.made() + 1) />
        },
        view! { <Choice legend=t::SPEED options chosen=move || Some(speed.get()) pick=move |place| speed.set(place) /> },
    ];
    let scrubber = view! {
        <Slider
            label=t::SCRUBBER
            range=(0, total, 1)
            value=move || replay.made()
            told=move || t::MOVE_OF.with(&[&replay.made(), &total])
            set=move |made| replay.seek(made)
        />
    };
    group("transport", views![group("row", buttons), scrubber])
}
