//! The buttons beside either board.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::input::keys::Key;
use ninesquare_player::tictactoe::{Event, Game, Tally, Variant};

use super::by_link::{SendLink, TakeBack, TakeBackQuestion, share};
use super::table::Table;
use crate::browser::device::random_seed;
use crate::browser::focus::{BOARD, focus_first};
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::keys::use_shortcut;
use crate::hooks::undo::use_undoable;
use crate::providers::profile::use_profile;
use crate::providers::sharing::use_sharing;
use crate::text::{names, say, text, use_i18n};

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
    let is_asking = RwSignal::new(false);
    let play = view! {
        <div class="tools">
            // A friend elsewhere can't see a hint being taken, so a game by link has none.
            {if rival.is_by_link() { view! { <SendLink table /> }.into_any() } else { view! { <Coach table /> }.into_any() }}
            <TakeBack table is_asking />
        </div>
        <TakeBackQuestion table is_asking />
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

/// The options of two players at one device.
#[component]
pub fn FriendOptions(table: Table) -> impl IntoView {
    let (i18n, sharing, profile) = (use_i18n(), use_sharing(), use_profile());
    let resetting = use_undoable(|locale| say!(locale, tictactoe.score_reset));
    let reset =
        move || resetting.update(|it| it.play_match(&mut table.shown.get(), Event::ResetScore));
    let go_on = move || {
        share(
            sharing,
            profile,
            profile.update(|it| it.go_on_by_link(table.shown.get().game, random_seed())),
        );
    };
    view! {
        <Button
            label=text!(i18n, tictactoe.reset_score)
            enabled=move || table.tally.with(|tally| *tally != Tally::new(tally.rival))
            on_press=reset
        />
        <Show when=move || !table.shown.read().game.moves().is_empty() fallback=move || view! { <PlayByLink table /> }>
            <Button label=text!(i18n, tictactoe.go_on_by_link) icon=icons::SHARE action="share" on_press=go_on />
        </Show>
    }
}

/// The way to a new game of this kind with a friend elsewhere.
#[component]
pub fn PlayByLink(table: Table) -> impl IntoView {
    let to = Address::of_moves(&Game::new(table.shown.read_untracked().rival.variant()), None);
    view! { <Link to label=text!(use_i18n(), tictactoe.play_by_link) icon=icons::SHARE /> }
}

/// For two who play by link in one browser, which would else know only the side that moved first.
#[component]
pub fn OtherSide(table: Table) -> impl IntoView {
    let label = text!(
        use_i18n(),
        tictactoe.play_other_side,
        mark = names::mark(table.shown.read().game.turn())
    );
    let take = move || {
        table.send(Event::TakeOtherSide);
        focus_board();
    };
    view! {
        <Show when=move || table.shown.with(|it| it.awaits_sending() && it.result().is_none())>
            <Button label on_press=take />
        </Show>
    }
}

/// For a button that is about to go.
pub fn focus_board() {
    focus_first(BOARD);
}
