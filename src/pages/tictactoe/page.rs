//! The pages: which game each opens, and its options.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{self as plain, ultimate};
use ninesquare_player::address::{LinkParams, SinglePlayerParams, UltimateParams};
use ninesquare_player::game::id::GameId;
use ninesquare_player::tictactoe::{Game, Rival, Variant};

use super::computer::use_computer;
use super::plain::PlainTable;
use super::table::{Table, use_table};
use super::tools::{FriendOptions, OtherSide, PlayByLink};
use super::ultimate::UltimateTable;
use crate::browser::device::random_seed;
use crate::components::inputs::Choice;
use crate::providers::settings::use_settings;
use crate::text::{Locale, say, text, tictactoe, use_i18n};

/// Takes up the game that this page last showed, or the one in progress against a rival, or a new one.
fn use_stored_table(rival: Rival, computer_first: Option<bool>) -> Table {
    let computer_first =
        computer_first.unwrap_or(use_settings().get_untracked().computer_opens(rival.variant()));
    let table = use_table(|profile, place| profile.reopen_match(rival, computer_first, place));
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
                <PlayByLink table />
            </Show>
        </UltimateTable>
    }
}

#[component]
pub fn PlainByLinkPage(params: LinkParams<plain::Game>) -> impl IntoView {
    view! { <ByLink game=Game::Plain(params.game) id=params.id /> }
}

#[component]
pub fn UltimateByLinkPage(params: LinkParams<ultimate::Game>) -> impl IntoView {
    view! { <ByLink game=Game::Ultimate(params.game) id=params.id /> }
}

/// The address is always the link to send.
#[component]
fn ByLink(game: Game, id: Option<GameId>) -> impl IntoView {
    let (i18n, variant) = (use_i18n(), game.variant());
    let table = use_table(|profile, _| profile.open_link(game, id, random_seed()));
    Effect::watch(move || table.shown.track(), move |_, _, _| table.rename(), false);
    let help = move || {
        view! {
            <OtherSide table />
            <p class="quiet">{text!(i18n, tictactoe.link_help)}</p>
        }
    };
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
