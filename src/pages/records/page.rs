//! The page, and the scores of tic-tac-toe.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::Opponent;
use ninesquare_player::profile::Section;
use ninesquare_player::tictactoe::{Rival, Tally};

use super::history::{HistoryList, PAGE};
use super::standings::Standings;
use crate::components::backup::Backup;
use crate::components::layout::{Card, Fact};
use crate::components::page::Page;
use crate::providers::history::use_history;
use crate::providers::storage::use_storage;
use crate::text::{names, td_string, text, use_i18n};

#[component]
pub fn RecordsPage() -> impl IntoView {
    let (i18n, history, shown) = (use_i18n(), use_history(), RwSignal::new(PAGE));
    let loaded = LocalResource::new(move || {
        history.track();
        // One game too many tells whether there are more.
        let count = shown.get() + 1;
        async move { (history.summaries(None).await, history.latest(count).await) }
    });
    let summaries =
        Memo::new(move |_| loaded.read().as_ref().map(|it| it.0.clone()).unwrap_or_default());
    let records =
        Memo::new(move |_| loaded.read().as_ref().map(|it| it.1.clone()).unwrap_or_default());
    let standings = move || {
        summaries
            .get()
            .into_iter()
            .map(|(category, summary)| view! { <Standings category summary /> })
            .collect_view()
    };
    view! {
        <Page class="wide" title=text!(i18n, common.records)>
            // Nothing shows until the games are in, so that no button moves from under the pointer.
            <Show
                when=move || loaded.read().is_some()
                fallback=move || view! { <p class="late centred">{text!(i18n, common.loading)}</p> }
            >
                <div class="cards">
                    {standings}
                    <Show when=move || summaries.read().is_empty()>
                        <Card title=text!(i18n, common.minesweeper)>
                            <p class="quiet">{text!(i18n, records.none_yet)}</p>
                        </Card>
                    </Show>
                    <Tallies />
                </div>
                <Show when=move || !records.read().is_empty()>
                    <HistoryList records shown />
                </Show>
                <Backup />
            </Show>
        </Page>
    }
}

#[component]
fn Tallies() -> impl IntoView {
    let (i18n, storage) = (use_i18n(), use_storage());
    let tally = move |opponent: Opponent| {
        let value = i18n.text(move |locale| {
            storage.track(Section::Tally);
            let Tally { won, drawn, lost, .. } =
                storage.with(|it| it.tally(Rival::Computer(opponent)));
            td_string!(locale, records.tally, won, drawn, lost)
        });
        view! { <Fact name=i18n.text(move |locale| names::opponent(locale, opponent)) value /> }
    };
    view! {
        <Card title=text!(i18n, tictactoe.name)>
            <dl class="pairs">{Opponent::ALL.into_iter().map(tally).collect_view()}</dl>
        </Card>
    }
}
