//! The controls of a game by link: sending it, and taking a move back.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::correspondence::Standing;
use ninesquare_player::input::keys::Key;
use ninesquare_player::tictactoe::{Event, Match};

use super::table::Table;
use crate::components::button::Button;
use crate::components::dialog::Confirm;
use crate::components::icons;
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::sharing::{Copied, Sharing, use_sharing};
use crate::text::{Locale, say, text, use_i18n};

pub fn share(sharing: Sharing, profile: ProfileSignal, game: Match) {
    let copied: Copied = |locale| say!(locale, tictactoe.link_copied);
    let address = Address::of_match(&game);
    sharing.share(
        &address,
        copied,
        Box::new(move || profile.update(|it| it.note_link_sent(&game))),
    );
}

/// Whether the player's last move has been sent, if it is the last of the game so far.
fn is_sent(table: Table) -> bool {
    table.standing.get() != Some(Standing::ToSend) && table.shown.read().awaits_sending()
}

/// What to say of the player's move until the friend has answered it.
pub fn remark(locale: Locale, table: Table) -> Option<&'static str> {
    let shown = Some(table.shown.get()).filter(Match::awaits_sending)?;
    Some(match (is_sent(table), shown.result()) {
        (true, _) => say!(locale, tictactoe.sent),
        (false, None) => say!(locale, tictactoe.now_send),
        (false, Some(_)) => say!(locale, tictactoe.send_result),
    })
}

#[component]
pub fn SendLink(table: Table) -> impl IntoView {
    let (sharing, profile) = (use_sharing(), use_profile());
    let label = use_i18n().text(move |locale| match is_sent(table) {
        true => say!(locale, duels.send_again),
        false => say!(locale, tictactoe.send_link),
    });
    view! {
        <Button
            label
            icon=icons::SHARE
            class="primary"
            action="share"
            enabled=move || table.shown.read().awaits_sending()
            on_press=move || share(sharing, profile, table.shown.get())
        />
    }
}

/// Undo, which asks first if the friend has been sent the move.
#[component]
pub fn TakeBack(table: Table, is_asking: RwSignal<bool>) -> impl IntoView {
    view! {
        <Button
            label=text!(use_i18n(), common.undo)
            icon=icons::UNDO
            action="undo"
            key=Key::Undo
            enabled=move || table.shown.read().can_undo()
            on_press=move || if is_sent(table) { is_asking.set(true) } else { table.send(Event::Undo) }
        />
    }
}

#[component]
pub fn TakeBackQuestion(table: Table, is_asking: RwSignal<bool>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Show when=move || is_asking.get()>
            <Confirm
                title=text!(i18n, tictactoe.take_back_title)
                message=text!(i18n, tictactoe.take_back_cost)
                yes=text!(i18n, tictactoe.take_back)
                on_yes=move || table.send(Event::Undo)
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
    .into_any()
}
