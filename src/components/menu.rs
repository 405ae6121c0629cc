//! The start menu.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Level;
use ninesquare_player::address::{Address, AnalysisParams, SinglePlayerParams, UltimateParams};
use ninesquare_player::tictactoe::{Game, Variant};

use super::daily_tile::DailyTile;
use super::deal_choice::DealChoice;
use super::fit_tiles::FitTiles;
use super::icons;
use super::layout::Card;
use super::link::Link;
use super::page::Page;
use super::training::{CourseOffer, TrainerMenu};
use super::unfinished::Unfinished;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

#[component]
pub fn Menu() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="menu" title=text!(i18n, common.name) window_title=text!(i18n, common.title) has_back=false>
            <p class="tagline">{text!(i18n, common.tagline)}</p>
            <CourseOffer />
            <Unfinished />
            <div class="games">
                <MinesweeperCard />
                <TicTacToeCard />
            </div>
            <div class="row centred">
                <Link to=Address::Records label=text!(i18n, common.records) icon=icons::CUP />
                <Link to=Address::Analysis(AnalysisParams::default()) label=text!(i18n, analysis.name) icon=icons::LENS />
                <Link to=Address::Settings label=text!(i18n, common.settings) icon=icons::SETTINGS />
                <Link to=Address::Help label=text!(i18n, common.help) icon=icons::HELP />
            </div>
        </Page>
    }
}

#[component]
fn MinesweeperCard() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let level_tile = move |level: Level| {
        view! {
            <Link
                to=Address::of_deal(level, settings.get().deal, settings.get().logic)
                label=i18n.text(move |locale| names::level(locale, level))
                detail=i18n.text(move |locale| names::shape(locale, level))
                class="tile primary"
            />
        }
    };
    view! {
        <Card title=text!(i18n, common.minesweeper)>
            <div class="art mines" />
            <div class="tiles">{move || Vec::from(Level::NAMED.map(level_tile))}</div>
            <FitTiles />
            <div class="tiles">
                <DailyTile />
                <Link
                    to=Address::Custom
                    label=text!(i18n, common.custom)
                    detail=text!(i18n, common.custom_detail)
                    icon=icons::SETTINGS
                    class="tile"
                />
            </div>
            <TrainerMenu />
            <DealChoice />
        </Card>
    }
}

#[component]
fn TicTacToeCard() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Card title=text!(i18n, tictactoe.name)>
            <div class="art squares" />
            <div class="stack">
                <Link
                    to=Address::SinglePlayer(SinglePlayerParams::default())
                    label=text!(i18n, tictactoe.single)
                    detail=text!(i18n, tictactoe.single_detail)
                    icon=icons::ONE
                    class="tile primary"
                />
                <Link
                    to=Address::TwoPlayer
                    label=text!(i18n, tictactoe.two)
                    detail=text!(i18n, tictactoe.two_detail)
                    icon=icons::TWO
                    class="tile primary"
                />
                <Link
                    to=Address::Ultimate(UltimateParams::default())
                    label=text!(i18n, ultimate.short_name)
                    detail=text!(i18n, ultimate.detail)
                    icon=icons::NINE
                    class="tile primary"
                />
                <div class="tiles">
                    <Link
                        to=Address::of_moves(&Game::new(Variant::Plain))
                        label=text!(i18n, tictactoe.by_link)
                        detail=text!(i18n, tictactoe.name)
                        class="tile"
                    />
                    <Link
                        to=Address::of_moves(&Game::new(Variant::Ultimate))
                        label=text!(i18n, tictactoe.by_link)
                        detail=text!(i18n, ultimate.short_name)
                        class="tile"
                    />
                </div>
            </div>
        </Card>
    }
}
