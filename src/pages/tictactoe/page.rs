//! The pages: which game each opens, and its options.

use leptos::prelude::*;
use ninesquare_player::address::place::LinkPlace;
use ninesquare_player::address::{SinglePlayerParams, UltimateParams};
use ninesquare_player::tictactoe::{Game, Match, Rival, Variant};

use super::computer::use_computer;
use super::plain::PlainTable;
use super::table::{Table, use_table};
use super::tools::FriendOptions;
use super::ultimate::UltimateTable;
use crate::components::inputs::Choice;
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::{Locale, say, text, tictactoe, use_i18n};

/// Takes up the game in progress against a rival, or a new one.
fn use_stored_table(rival: Rival, computer_first: Option<bool>) -> Table {
    let computer_first = computer_first.unwrap_or(use_settings().get_untracked().computer_first);
    let table = use_table(use_profile().with(|profile| profile.open_match(rival, computer_first)));
    use_computer(table);
    table
}

#[component]
pub fn SinglePlayerPage(params: SinglePlayerParams) -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings().get_untracked());
    let rival = Rival::Computer(params.opponent.unwrap_or(settings.opponent));
    let table = use_stored_table(rival, params.computer_first);
    view! {
        <PlainTable table mode=text!(i18n, tictactoe.single)>
            <RivalChoice table legend=text!(i18n, tictactoe.computer) options=&Rival::COMPUTERS />
            <OpenerChoice table />
        </PlainTable>
    }
}

#[component]
pub fn TwoPlayerPage() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_stored_table(Rival::Friend, Some(false)));
    view! {
        <PlainTable table mode=text!(i18n, tictactoe.two)>
            <FriendOptions table />
        </PlainTable>
    }
}

#[component]
pub fn UltimatePage(params: UltimateParams) -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings().get_untracked());
    let rival = params.rival.unwrap_or(Rival::UltimateComputer(settings.ultimate_opponent));
    let table = use_stored_table(rival, params.computer_first);
    view! {
        <UltimateTable table>
            <RivalChoice table legend=text!(i18n, ultimate.opponent) options=&Rival::ULTIMATE />
            <Show when=move || table.shown.read().rival.is_computer() fallback=move || view! { <FriendOptions table /> }>
                <OpenerChoice table />
            </Show>
        </UltimateTable>
    }
}

#[component]
pub fn PlainByLinkPage(params: ninesquare_engine::tictactoe::Game) -> impl IntoView {
    view! { <ByLink game=Game::Plain(params) /> }
}

#[component]
pub fn UltimateByLinkPage(params: ninesquare_engine::tictactoe::ultimate::Game) -> impl IntoView {
    view! { <ByLink game=Game::Ultimate(params) /> }
}

/// The address is always the link to send. So that a reload does not hand the player their friend's
/// turn, the entry of the browser's history notes a game whose last move was made here.
#[component]
fn ByLink(game: Game) -> impl IntoView {
    let (i18n, navigator, variant) = (use_i18n(), use_navigator(), game.variant());
    let has_moved = navigator.state() == Some(LinkPlace { own_moves: Some(game.moves()) });
    let table = use_table(Match::by_link(game, has_moved));
    let follow = move |shown: &Match, _: Option<&Match>, _: Option<()>| {
        navigator.set_state(&LinkPlace {
            own_moves: shown.awaits_sending().then(|| shown.game.moves()),
        });
        table.rename();
    };
    Effect::watch(move || table.shown.get(), follow, false);
    let help = move || view! { <p class="quiet">{text!(i18n, tictactoe.link_help)}</p> };
    match variant {
        Variant::Plain => {
            view! { <PlainTable table mode=text!(i18n, tictactoe.by_link)>{help()}</PlainTable> }
                .into_any()
        }
        Variant::Ultimate => view! { <UltimateTable table>{help()}</UltimateTable> }.into_any(),
    }
}

#[component]
fn RivalChoice(table: Table, legend: Signal<String>, options: &'static [Rival]) -> impl IntoView {
    view! {
        <Choice
            name="opponent"
            legend
            options
            label=tictactoe::rival
            chosen=move || table.shown.read().rival
            on_pick=move |rival| table.choose_rival(rival)
        />
    }
}

#[component]
fn OpenerChoice(table: Table) -> impl IntoView {
    view! {
        <Choice
            name="opener"
            legend=text!(use_i18n(), tictactoe.opener)
            options=&[false, true]
            label=opener_name
            chosen=move || table.shown.read().computer_first
            on_pick=move |computer_first| table.choose_opener(computer_first)
        />
    }
}

fn opener_name(locale: Locale, computer_first: bool) -> &'static str {
    if computer_first { say!(locale, tictactoe.computer) } else { say!(locale, tictactoe.you) }
}
