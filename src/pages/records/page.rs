//! The page, and its place in the history when the player comes back.

use futures_util::future::OptionFuture;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::address::place::RecordsPlace;
use ninesquare_player::history::filter::Filter;
use ninesquare_player::history::list::playing_order;
use ninesquare_player::tictactoe::Rival;

use super::filters::FilterCard;
use super::history::{HistoryList, PAGE};
use super::progress::ProgressCard;
use super::replay_picker::ReplayPicker;
use super::standings::Standings;
use super::tallies::Tallies;
use crate::browser::focus::{after_render, focus_first, rescue};
use crate::browser::time;
use crate::components::backup::Backup;
use crate::components::layout::Card;
use crate::components::page::Page;
use crate::hooks::deletion::use_undoable_deletion;
use crate::hooks::keys::closest;
use crate::hooks::place::use_place;
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::text::{text, use_i18n};

#[component]
pub fn RecordsPage(filter: Filter) -> impl IntoView {
    let (i18n, history, navigator) = (use_i18n(), use_history(), use_navigator());
    let start = RecordsPlace { charted: None, rows: PAGE, left_at: None, was_listed: false };
    let kept = use_place(|| start);
    let place = kept.get_untracked();
    let (picked, rows, filter) =
        (RwSignal::new(place.charted), RwSignal::new(place.rows), RwSignal::new(filter));
    let (is_loaded, on_delete) = (RwSignal::new(false), use_undoable_deletion());
    let summed = LocalResource::new(move || history.summaries(None));
    // The newest games need no entries, so the page opens without waiting for those.
    let is_plain = Memo::new(move |_| filter.get() == Filter::default());
    let needs_entries = Memo::new(move |_| is_loaded.get() || !is_plain.get());
    let entries = LocalResource::new(move || {
        OptionFuture::from(needs_entries.get().then(|| history.entries()))
    });
    let narrowed = Memo::new(move |_| filter.get().unsorted());
    let shown = Memo::new(move |_| {
        Some(narrowed.get().select(entries.read().as_ref()?.as_ref()?, time::midnight))
    });
    let listed = LocalResource::new(move || {
        let (filter, rows) = (filter.get(), rows.get());
        let keys = (!is_plain.get()).then(|| Some(filter.first(shown.read().as_ref()?, rows + 1)));
        async move {
            match keys {
                None => Some(history.list(rows).await),
                Some(keys) => Some(history.records(keys?).await),
            }
        }
    });
    Effect::new(move || {
        if summed.read().is_some()
            && matches!(*listed.read(), Some(Some(_)))
            && !is_loaded.get_untracked()
        {
            is_loaded.set(true);
        }
    });
    let follow_filter = move |filter: &Filter, _: Option<&Filter>, _: Option<()>| {
        navigator.rename_with(&Address::Records, &filter.to_query());
        rows.set(PAGE);
    };
    Effect::watch(move || filter.get(), follow_filter, false);
    let shown_keys = Signal::derive(move || {
        narrowed
            .get()
            .is_narrow()
            .then(|| Vec::from_iter(shown.read().iter().flatten().map(|it| it.key)))
    });
    let summaries = Memo::new(move |_| {
        let mut summaries = summed.get().unwrap_or_default();
        summaries.sort_unstable_by_key(|it| playing_order(it.0));
        summaries
    });
    let records = Memo::new(move |_| listed.get().flatten().unwrap_or_default());
    let has_games = Memo::new(move |_| !summaries.read().is_empty() || !records.read().is_empty());
    // The last game takes with it the button that deleted it.
    Effect::new(move |had_games: Option<bool>| {
        let has_games = has_games.get();
        if had_games == Some(true) && !has_games {
            after_render(rescue);
        }
        has_games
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
        kept.set(RecordsPlace { charted: picked.get(), rows: rows.get(), ..start });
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
                    <Show when=move || has_games.get()>
                        <FilterCard filter shown on_delete />
                        <Show when=move || summaries.read().iter().any(|it| it.1.played != 0) || filter.get().is_narrow()>
                            <ProgressCard filter shown picked />
                        </Show>
                        <HistoryList records filter shown=rows left_at=place.left_at on_delete />
                    </Show>
                </div>
                <Backup shown=shown_keys />
                <ReplayPicker />
            </Show>
        </Page>
    }
}
