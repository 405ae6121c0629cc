//! The buttons beside the board.

use leptos::prelude::*;

use super::play::Play;
use crate::app::components::coaching::coach_buttons;
use crate::app::components::controls::{Button, group, views};
use crate::app::components::icons;
use crate::app::input::keys::Key;
use crate::app::text::{common, mines as t};

pub fn toolbar(play: Play) -> AnyView {
    let Play { session, viewer, coach, .. } = play;
    let laid = move || session.read().game().layout().is_some();
    let mut buttons = coach_buttons(coach, (move || play.assist()).into());
    buttons.extend(views![
        view! {
            <Button
                label=common::UNDO
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || session.read().can_undo()
                press=move || play.undo()
            />
        },
        view! {
            <Button label=t::RETRY icon=icons::RETRY action="retry" key=Key::Retry press=move || play.restart(true) />
        },
        view! { <Button label=t::SHARE icon=icons::SHARE action="share" press=move || play.share() /> },
        view! {
            <Button label=t::SAVE icon=icons::SAVE action="export" enabled=laid press=move || play.offer_board() />
        },
        view! {
            <Button
                label=t::FLAG_MODE
                icon=icons::FLAG
                class="flagging"
                action="flag-mode"
                on=move || viewer.flagging.get()
                press=move || viewer.flagging.set(!viewer.flagging.get())
            />
        },
    ]);
    group("tools", buttons)
}
