//! The ways for two to play Minesweeper.

use leptos::prelude::*;
use ninesquare_player::address::{Address, HuntParams, RaceParams};
use ninesquare_player::hunt::Rival;

use crate::components::icons;
use crate::components::layout::Card;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::text::{text, use_i18n};

#[component]
pub fn ForTwoPage() -> impl IntoView {
    let i18n = use_i18n();
    let hunt = |rival| Address::Hunt(HuntParams { rival, layout: None });
    view! {
        <Page class="narrow for-two" title=text!(i18n, duels.title)>
            <Card title=text!(i18n, hunt.name)>
                <p>{text!(i18n, hunt.rule)}</p>
                <div class="row">
                    <Link to=hunt(None) label=text!(i18n, hunt.against_computer) icon=icons::ONE class="primary" />
                    <Link to=hunt(Some(Rival::Friend)) label=text!(i18n, tictactoe.two) icon=icons::TWO />
                </div>
            </Card>
            <Card title=text!(i18n, race.name)>
                <p>{text!(i18n, race.rule)}</p>
                <div class="row">
                    <Link to=Address::Race(RaceParams::New) label=text!(i18n, race.challenge) icon=icons::SHARE class="primary" />
                </div>
            </Card>
        </Page>
    }
    .into_any()
}
