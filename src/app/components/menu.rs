//! The start menu.

use leptos::prelude::*;

use super::controls::{Link, card, choose, group, paragraph, views};
use super::icons;
use super::page::page;
use crate::app::live::{dynamic, nothing, words};
use crate::app::routes::Route;
use crate::app::state::{app, change_settings, settings};
use crate::app::store::{NoughtsSave, Save, local};
use crate::app::text::{common as t, figures, names, noughts};
use crate::engine::minesweeper::{Deal, Level};

#[component]
pub fn Menu() -> AnyView {
    let daily = view! {
        <Link to=Route::Daily(None) label=t::DAILY detail=t::DAILY_DETAIL icon=icons::CALENDAR class="tile" />
    };
    let custom = view! {
        <Link to=Route::Custom label=t::CUSTOM detail=t::CUSTOM_DETAIL icon=icons::SETTINGS class="tile" />
    };
    let mines = vec![
        group("art mines", Vec::new()),
        dynamic(|| group("tiles", level_links(settings().deal, "tile primary", true))),
        group("tiles", views![daily, custom]),
        deal_choice(),
    ];
    let single = Route::SinglePlayer { opponent: None, computer_first: None };
    let players = views![
        view! { <Link to=single label=noughts::SINGLE detail=noughts::SINGLE_DETAIL icon=icons::ONE class="tile primary" /> },
        view! { <Link to=Route::TwoPlayer label=noughts::TWO detail=noughts::TWO_DETAIL icon=icons::TWO class="tile primary" /> },
    ];
    let squares = vec![group("art squares", Vec::new()), group("stack", players)];
    let more = views![
        view! { <Link to=Route::Records label=t::RECORDS icon=icons::CUP /> },
        view! { <Link to=Route::Settings label=t::SETTINGS icon=icons::SETTINGS /> },
        view! { <Link to=Route::Help label=t::HELP icon=icons::HELP /> },
    ];
    page(
        "menu",
        t::NAME.into(),
        vec![
            paragraph("tagline", t::TAGLINE),
            dynamic(unfinished),
            group("games", vec![card(t::MINESWEEPER, mines), card(noughts::NAME, squares)]),
            group("row centred", more),
        ],
    )
}

/// A link to each named level; `detailed` adds its size and mines.
pub fn level_links(deal: Deal, class: &'static str, detailed: bool) -> Vec<AnyView> {
    let link = |level: Level| {
        let (to, label) = (Route::Dealt { level, deal: Some(deal) }, names::level(level));
        let detail =
            move || if detailed { names::shape(level, app().lang.get()) } else { String::new() };
        view! { <Link to label detail class /> }.into_any()
    };
    Level::NAMED.map(link).into()
}

/// The deal for new games, and what it promises.
pub fn deal_choice() -> AnyView {
    let pick = |deal| change_settings(|settings| settings.deal = deal);
    group(
        "",
        vec![
            choose(t::DEAL, &Deal::ALL, names::deal, || settings().deal, pick),
            paragraph("quiet promise", || names::promise(settings().deal).now()),
        ],
    )
}

/// A link to each game in progress.
fn unfinished() -> AnyView {
    app().stored.track();
    let mut routes = Vec::new();
    let mut links = Vec::new();
    let mut add = |to: Route, detail| {
        // Two saves with one route are continued one after the other.
        if !routes.contains(&to) {
            routes.push(to.clone());
            links.push(
                view! { <Link to label=t::CONTINUE detail icon=icons::PLAY class="tile" /> }
                    .into_any(),
            );
        }
    };
    for save in local::saves() {
        let Save { source, elapsed_ms, .. } = save;
        let detail = words(move || {
            let lang = app().lang.get();
            format!("{} · {}", names::source(source, lang), figures::time(elapsed_ms, lang))
        });
        Route::of_save(&save).into_iter().for_each(|to| add(to, detail.clone()));
    }
    for save @ NoughtsSave { opponent, computer_first, .. } in local::all_noughts() {
        if save.is_in_progress() {
            let against = opponent.map_or(noughts::TWO, names::opponent);
            let detail = words(move || format!("{} · {}", noughts::NAME.now(), against.now()));
            add(Route::of_noughts(opponent, computer_first), detail);
        }
    }
    if links.is_empty() { nothing() } else { group("unfinished", links) }
}
