//! The page: the board, and the scores above it.

use leptos::prelude::*;
use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::hunt::Hunt;
use ninesquare_engine::minesweeper::{CellId, Face, Size};
use ninesquare_player::address::HuntParams;
use ninesquare_player::hunt::{Event, Rival};
use ninesquare_player::input::Intent;

use super::panel::Panel;
use super::table::{Table, use_table};
use crate::components::arena::Arena;
use crate::components::board::{Board, BoardStatus, Look, use_viewport};
use crate::components::page::Page;
use crate::providers::notices::use_notices;
use crate::providers::settings::use_settings;
use crate::text::explanation::Tone;
use crate::text::{duels, say, text, use_i18n};

#[component]
pub fn HuntPage(params: HuntParams) -> impl IntoView {
    let rival =
        params.rival.unwrap_or(Rival::Computer(use_settings().get_untracked().hunt_opponent));
    let (table, i18n, notices) = (use_table(rival, params.layout), use_i18n(), use_notices());
    Effect::watch(
        move || table.game.get(),
        move |game, _, _| {
            duels::last_pick(i18n.locale(), game).into_iter().for_each(|it| notices.announce(it))
        },
        false,
    );
    let size = Memo::new(move |_| table.game.read().hunt.layout().size());
    view! {
        <Page class="play game hunt" title=text!(i18n, hunt.name)>
            <For each=move || [size.get()] key=|&size| size children=move |size| view! { <Field table size /> } />
        </Page>
    }
    .into_any()
}

#[component]
fn Field(table: Table, size: Size) -> impl IntoView {
    let viewport = use_viewport(size);
    // A board of another size gets a new field, and this one keeps its own until it goes.
    let shown = Memo::new(move |last: Option<&Hunt>| {
        let hunt = table.game.get().hunt;
        match (last.filter(|_| hunt.layout().size() != size), table.viewed()) {
            (Some(last), _) => last.clone(),
            (None, Some(pick_count)) => hunt.rewound(pick_count),
            (None, None) => hunt,
        }
    });
    let looks = Memo::new(move |_| looks(&shown.get(), &table.mines_left()));
    let status = Signal::derive(move || match table.game.read().hunt.winner() {
        None => BoardStatus::Playing,
        Some(side) => side.of([BoardStatus::FirstWon, BoardStatus::SecondWon]),
    });
    let on_intent = move |intent: Intent| {
        if let Intent::Dig(cell) = intent {
            table.send(Event::Pick(cell));
        }
    };
    let turn = Signal::derive(move || shown.read().turn());
    view! {
        <Arena viewport hud=move || view! { <Scores table shown /> } panel=move || view! { <Panel table /> }>
            <Board viewport looks status on_intent turn />
        </Arena>
    }
    .into_any()
}

fn looks(hunt: &Hunt, mines_left: &[CellId]) -> Vec<Look> {
    let lasts = Side::ALL.map(|side| hunt.last_pick(side));
    let look = |cell: CellId| {
        let picker = Side::ALL.into_iter().find(|side| side.of(lasts) == Some(cell));
        let is_unfound = hunt.layout().is_mine(cell) && hunt.owner(cell).is_none();
        let face = if is_unfound && hunt.winner().is_some() { Face::Mine } else { hunt.face(cell) };
        Look {
            side: hunt.owner(cell).or(picker),
            is_latest: picker.is_some(),
            tone: mines_left.contains(&cell).then_some(Tone::Mine),
            ..Look::plain(face)
        }
    };
    hunt.layout().size().cells().map(look).collect()
}

#[component]
fn Scores(table: Table, shown: Memo<Hunt>) -> impl IntoView {
    let i18n = use_i18n();
    let score = move |side: Side| {
        view! {
            <p class="hunter" data-side=side.number() class:to-move=move || shown.read().turn() == side>
                <span>{i18n.text(move |locale| duels::hunter(locale, &table.game.read(), side))}</span>
                <strong>{move || shown.read().score(side).to_string()}</strong>
            </p>
        }
        .into_any()
    };
    let needed = i18n.text(move |locale| say!(locale, hunt.needed, mines = shown.read().needed()));
    view! { {score(Side::First)} <p class="needed">{needed}</p> {score(Side::Second)} }.into_any()
}
