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
use super::unfinished::{Unfinished, due_for_two, name};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::settings::use_settings;
use crate::text::{I18n, names, text, use_i18n};

#[component]
pub fn Menu() -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    // It stays once its last game is discarded, to offer that back.
    let has_played_for_two = Memo::new(move |_| profile.with(Profile::has_played_for_two));
    let has_list = Memo::new(move |had| {
        had == Some(&true)
            || has_played_for_two.get()
            || profile.with(Profile::in_progress).len() > 1
    });
    view! {
        <Page class="menu" title=text!(i18n, common.name) window_title=text!(i18n, common.title) has_back=false>
            <p class="tagline">{text!(i18n, common.tagline)}</p>
            <div class="lead">
                <Show when=move || has_played_for_two.get() fallback=|| view! { <Lead /> }>
                    {later!(=> view! { <Lead else_continue=due_for_two /> })}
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

/// Finds a game to continue, and its name.
type Finder = fn(I18n, ProfileSignal) -> Option<(Address, Signal<String>)>;

/// The one large action: Continue if there is a game, else Play.
#[component]
fn Lead(
    /// Where to look if no game for one is in progress.
    #[prop(optional)]
    else_continue: Option<Finder>,
) -> impl IntoView {
    let (i18n, profile, settings) = (use_i18n(), use_profile(), use_settings());
    move || {
        let own = profile.with(Profile::in_progress).into_iter().next();
        let own = own.map(|game| (game.address(), i18n.text(move |it| name(it, &game))));
        let (to, label, detail) = match own.or_else(|| else_continue?(i18n, profile)) {
            Some((to, detail)) => (to, text!(i18n, common.continue_game), detail),
            None => {
                let category = settings.get().next_game();
                let detail = i18n.text(move |it| names::category(it, category));
                (
                    way_to(settings.get(), settings.get().level()).under(settings.get().rules()),
                    text!(i18n, common.play),
                    detail,
                )
            }
        };
        view! { <Link to label detail icon=icons::PLAY class="tile primary" action="play" /> }
    }
}

fn way_to(settings: Settings, level: Level) -> Address {
    Address::of_deal(level, settings.deal_for(level), settings.logic)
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
