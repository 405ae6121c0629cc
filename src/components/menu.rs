//! The start menu.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Level;
use ninesquare_player::address::{Address, SinglePlayerParams, UltimateParams};
use ninesquare_player::profile::Profile;
use ninesquare_player::settings::Settings;

use super::daily_tile::DailyTile;
use super::icons;
use super::later::later;
use super::layout::Card;
use super::link::Link;
use super::page::Page;
use super::unfinished::{Continue, Unfinished};
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

#[component]
pub fn Menu() -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let may_continue = Memo::new(move |_| profile.with(Profile::may_have_game));
    // The list stays once its last game is discarded, to offer that back.
    let has_list = Memo::new(move |had| had == Some(&true) || may_continue.get());
    view! {
        <Page class="menu" title=text!(i18n, common.name) window_title=text!(i18n, common.title) has_back=false>
            <p class="tagline">{text!(i18n, common.tagline)}</p>
            <div class="lead">
                <Show when=move || may_continue.get() fallback=Play>
                    {later!(=> view! { <Continue fallback=Play /> })}
                </Show>
                <DailyTile />
            </div>
            <Show when=move || has_list.get()>{later!(=> view! { <Unfinished /> })}</Show>
            <div class="games">
                <MinesweeperCard />
                <TicTacToeCard />
            </div>
            <div class="row centred footer">
                <Link to=Address::Records label=text!(i18n, common.records) icon=icons::CUP />
                <Link to=Address::Settings label=text!(i18n, common.settings) icon=icons::SETTINGS />
                <Link to=Address::Help label=text!(i18n, common.help) icon=icons::HELP />
            </div>
        </Page>
    }
}

/// The one large action, for a player with no game to continue.
#[component]
fn Play() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    move || {
        let to = way_to(settings.get(), settings.get().level());
        let detail = i18n.text(move |locale| names::category(locale, settings.get().next_game()));
        view! { <Link to label=text!(i18n, common.play) detail icon=icons::PLAY class="tile primary" action="play" /> }
    }
}

fn way_to(settings: Settings, level: Level) -> Address {
    Address::of_deal(level, settings.deal_for(level), settings.logic).under(settings.rules())
}

#[component]
fn MinesweeperCard() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let level_tile = move |level: Level| {
        view! {
            <Link
                to=way_to(settings.get(), level)
                label=i18n.text(move |locale| names::level(locale, level))
                detail=i18n.text(move |locale| names::shape(locale, level))
                class="tile"
            />
        }
    };
    view! {
        <Card title=text!(i18n, common.minesweeper)>
            <div class="art mines" />
            <div class="tiles">
                {move || Vec::from(Level::NAMED.map(level_tile))}
                <div class="trio">
                    <Link to=Address::Custom label=text!(i18n, common.custom) detail=text!(i18n, common.custom_detail) class="tile" />
                    <Link to=Address::Training label=text!(i18n, trainer.training) detail=text!(i18n, trainer.training_detail) class="tile" />
                    <Link to=Address::ForTwo label=text!(i18n, duels.short_title) detail=text!(i18n, duels.detail) class="tile" />
                </div>
            </div>
        </Card>
    }
}

#[component]
fn TicTacToeCard() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Card title=text!(i18n, tictactoe.name)>
            <div class="art squares" />
            <div class="modes-of-play">
                <Link to=Address::SinglePlayer(SinglePlayerParams::default()) label=text!(i18n, tictactoe.single) icon=icons::ONE />
                <Link to=Address::TwoPlayer label=text!(i18n, tictactoe.two) icon=icons::TWO />
                <Link to=Address::Ultimate(UltimateParams::default()) label=text!(i18n, ultimate.short_name) icon=icons::NINE />
            </div>
        </Card>
    }
}
