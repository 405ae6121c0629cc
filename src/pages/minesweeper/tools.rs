//! The buttons beside the board.

use leptos::prelude::*;
use ninesquare_player::attempt::{Event, Request};
use ninesquare_player::input::keys::Key;

use super::export::ExportDialog;
use super::play::use_play;
use crate::components::button::Button;
use crate::components::coaching::CoachButtons;
use crate::components::icons;
use crate::text::{text, use_i18n};

#[component]
pub fn Tools() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let (attempt, is_exporting) = (play.attempt, RwSignal::new(false));
    let shows_odds = Memo::new(move |_| attempt.read().shows_odds());
    let switch_odds = move || match shows_odds.get() {
        true => play.send(Event::HideOdds),
        false => play.request(Request::Odds),
    };
    view! {
        <div class="tools">
            <CoachButtons
                can_hint=Memo::new(move |_| attempt.read().takes_moves())
                on_hint=move || play.request(Request::Hint)
                shows_odds
                on_odds=switch_odds
            />
            <Button
                label=text!(i18n, common.undo)
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || attempt.read().can_undo()
                on_press=move || play.request(Request::Undo)
            />
            <Button
                label=text!(i18n, minesweeper.retry)
                icon=icons::RETRY
                action="retry"
                key=Key::Retry
                on_press=move || play.request(Request::Retry)
            />
            <Button label=text!(i18n, sharing.share) icon=icons::SHARE action="share" on_press=move || play.request(Request::Share) />
            <Button
                label=text!(i18n, sharing.export)
                icon=icons::SAVE
                action="export"
                enabled=move || attempt.read().game().layout().is_some()
                on_press=move || is_exporting.set(true)
            />
            <Button
                label=text!(i18n, minesweeper.flag_mode)
                icon=icons::FLAG
                class="flagging"
                action="flag-mode"
                pressed=play.is_flagging
                on_press=move || play.is_flagging.update(|it| *it = !*it)
            />
        </div>
        <Show when=move || is_exporting.get()>
            <ExportDialog on_close=move || is_exporting.set(false) />
        </Show>
    }
}
