//! The buttons beside either board.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::input::keys::Key;
use ninesquare_player::tictactoe::{Event, Tally, Variant};

use super::table::Table;
use crate::browser::focus::focus_first;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::keys::use_shortcut;
use crate::providers::sharing::{Sharing, use_sharing};
use crate::text::{say, text, use_i18n};

#[component]
pub fn Tools(table: Table) -> impl IntoView {
    let (i18n, rival) = (use_i18n(), table.shown.read_untracked().rival);
    let restart = Callback::new(move |()| table.restart());
    use_shortcut(Key::Retry, restart);
    let leave = view! {
        <div class="row next">
            <Link to=Address::Menu label=text!(i18n, common.back_to_menu) icon=icons::BACK action="menu" />
            <Button
                label=text!(i18n, tictactoe.restart)
                icon=icons::RETRY
                class=if rival.is_by_link() { "" } else { "primary" }
                action="new"
                key=Key::New
                on_press=restart
            />
        </div>
    }
    .into_any();
    let play = view! {
        <div class="tools">
            // A friend elsewhere can't see a hint being taken, so a game by link has none.
            {if rival.is_by_link() { view! { <SendLink table /> }.into_any() } else { view! { <Coach table /> }.into_any() }}
            <Button
                label=text!(i18n, common.undo)
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || table.shown.read().can_undo()
                on_press=move || table.send(Event::Undo)
            />
        </div>
    }
    .into_any();
    // Next to the board goes what is pressed most: Restart, only where a game is over in seconds.
    let is_brief = rival.variant() == Variant::Plain && !rival.is_by_link();
    if is_brief { (leave, play) } else { (play, leave) }
}

#[component]
fn Coach(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let outcomes = move || {
        view! {
            <Button
                label=text!(i18n, tictactoe.outcomes)
                icon=icons::CHART
                action="probabilities"
                key=Key::Odds
                pressed=table.shows_outcomes
                on_press=move || table.shows_outcomes.update(|it| *it = !*it)
            />
        }
    };
    view! {
        <Button
            label=text!(i18n, common.hint)
            icon=icons::HINT
            action="hint"
            key=Key::Hint
            enabled=move || table.shown.read().takes_move()
            on_press=move || table.ask_hint()
        />
        {(table.shown.read_untracked().rival.variant() == Variant::Plain).then(outcomes)}
    }
}

fn share(sharing: Sharing, table: Table) {
    let address = Address::of_moves(&table.shown.read().game);
    sharing.share(&address, |locale| say!(locale, tictactoe.link_copied), Box::new(|| {}));
}

#[component]
fn SendLink(table: Table) -> impl IntoView {
    let sharing = use_sharing();
    view! {
        <Button
            label=text!(use_i18n(), tictactoe.send_link)
            icon=icons::SHARE
            class="primary"
            action="share"
            enabled=move || table.shown.read().awaits_sending()
            on_press=move || share(sharing, table)
        />
    }
}

/// The options of two players at one device.
#[component]
pub fn FriendOptions(table: Table) -> impl IntoView {
    let (i18n, sharing) = (use_i18n(), use_sharing());
    view! {
        <Button
            label=text!(i18n, tictactoe.reset_score)
            enabled=move || table.tally.with(|tally| *tally != Tally::new(tally.rival))
            on_press=move || table.send(Event::ResetScore)
        />
        <Button label=text!(i18n, tictactoe.go_on_by_link) icon=icons::SHARE action="share" on_press=move || share(sharing, table) />
    }
}

/// The way back to a game that was just given up.
#[component]
pub fn Restore(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let restore = move || {
        table.restore();
        focus_board();
    };
    view! {
        <Show when=move || table.shown.read().can_restore()>
            <Button label=text!(i18n, common.restore) icon=icons::UNDO action="restore" on_press=restore />
        </Show>
    }
}

/// For a button that is about to go.
pub fn focus_board() {
    focus_first(".own [tabindex=\"0\"]");
}
