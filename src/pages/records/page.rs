//! The page, and its place in the history when the player comes back.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ninesquare_player::address::place::RecordsPlace;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::list::{Filter, playing_order};
use ninesquare_player::tictactoe::Rival;

use super::history::{HistoryList, PAGE};
use super::progress::ProgressCard;
use super::replay_picker::ReplayPicker;
use super::standings::Standings;
use super::tallies::Tallies;
use crate::browser::focus::{after_render, focus_first};
use crate::components::backup::Backup;
use crate::components::layout::Card;
use crate::components::page::Page;
use crate::hooks::keys::closest;
use crate::hooks::place::use_place;
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::text::{text, use_i18n};

#[component]
pub fn RecordsPage() -> impl IntoView {
    let (i18n, history, navigator) = (use_i18n(), use_history(), use_navigator());
    let start = RecordsPlace {
        charted: None,
        filter: Filter::default(),
        rows: PAGE,
        left_at: None,
        was_listed: false,
    };
    let kept = use_place(|| start);
    let place = kept.get_untracked();
    let (picked, filter, shown) =
        (RwSignal::new(place.charted), RwSignal::new(place.filter), RwSignal::new(place.rows));
    let summed = LocalResource::new(move || history.summaries(None));
    let listed = LocalResource::new(move || history.list(filter.get(), shown.get()));
    let is_loaded = Memo::new(move |_| summed.read().is_some() && listed.read().is_some());
    let summaries = Memo::new(move |_| {
        let mut summaries = summed.get().unwrap_or_default();
        summaries.sort_unstable_by_key(|it| playing_order(it.0));
        summaries
    });
    let records = Memo::new(move |_| listed.get().unwrap_or_default());
    let categories =
        Memo::new(move |_| summaries.read().iter().map(|it| it.0).collect::<Vec<Category>>());
    let counted = Memo::new(move |_| {
        summaries
            .read()
            .iter()
            .filter(|it| it.1.played > 0)
            .map(|it| it.0)
            .collect::<Vec<Category>>()
    });
    let charted = Memo::new(move |_| {
        let latest = || {
            summaries
                .read()
                .iter()
                .filter(|it| it.1.played > 0)
                .max_by_key(|it| it.1.last_order())
                .map(|it| it.0)
        };
        picked.get().filter(|it| counted.read().contains(it)).or_else(latest)
    });

    let note_place = move |event: MouseEvent| {
        let Some(href) = closest(&event, "a").and_then(|link| link.get_attribute("href")) else {
            return;
        };
        let left_at =
            href.split_once("game=").and_then(|(_, rest)| rest.split('&').next()?.parse().ok());
        let was_listed = closest(&event, ".history").is_some();
        // The link is followed before any effect could run.
        navigator.set_state(&RecordsPlace { left_at, was_listed, ..kept.get() });
    };
    Effect::new(move || {
        kept.set(RecordsPlace {
            charted: picked.get(),
            filter: filter.get(),
            rows: shown.get(),
            ..start
        });
    });
    Effect::new(move || {
        if let Some(key) = place.left_at.filter(|_| is_loaded.get()) {
            let list = if place.was_listed { "history" } else { "ranked" };
            after_render(move || _ = focus_first(&format!(".{list} [href*=\"{key}\"]")));
        }
    });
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
            <Show when=move || is_loaded.get() fallback=move || view! { <p class="late centred">{text!(i18n, common.loading)}</p> }>
                <div class="records" on:click=note_place>
                    <Show when=move || charted.get().is_some()>
                        <ProgressCard categories=counted chosen=charted on_pick=move |it| picked.set(it) />
                    </Show>
                    <div class="cards">
                        {standings}
                        <Show when=move || summaries.read().is_empty()>
                            <Card title=text!(i18n, common.minesweeper)>
                                <p class="quiet">{text!(i18n, records.none_yet)}</p>
                            </Card>
                        </Show>
                        <Tallies title=text!(i18n, tictactoe.name) rivals=&Rival::COMPUTERS />
                        <Tallies title=text!(i18n, ultimate.name) rivals=&Rival::ULTIMATE />
                    </div>
                    <Show when=move || !summaries.read().is_empty() || !records.read().is_empty()>
                        <HistoryList records categories filter shown left_at=place.left_at />
                    </Show>
                </div>
                <Backup />
                <ReplayPicker />
            </Show>
        </Page>
    }
}
