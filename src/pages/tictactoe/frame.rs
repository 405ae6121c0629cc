//! What surrounds either board: the message above it, and the tools and the score beside it.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::Status;
use ninesquare_player::correspondence::Standing;
use ninesquare_player::tictactoe::{Match, Tally};

use super::table::Table;
use super::tools::Tools;
use crate::components::layout::{Fact, LiveRegion};
use crate::components::work::WorkReport;
use crate::text::{Locale, names, say, text, use_i18n};

#[component]
pub fn Message(
    table: Table,
    /// The line under whose turn it is.
    remark: Signal<String>,
    /// A picture to go with it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <LiveRegion class="message">
            {children.map(|children| children())}
            <p class="headline">{use_i18n().text(move |locale| headline(locale, &table.shown.read(), table.standing.get()))}</p>
            <p>{remark}</p>
        </LiveRegion>
    }
    .into_any()
}

fn headline(locale: Locale, shown: &Match, standing: Option<Standing>) -> String {
    let (mark, is_alone) = (names::mark(shown.game.turn()), !shown.rival.is_friend());
    match shown.game.status() {
        Status::Playing if standing == Some(Standing::Waiting) => {
            say!(locale, duels.waiting).into()
        }
        Status::Playing if shown.awaits_sending() => {
            say!(locale, tictactoe.friends_turn, mark)
        }
        Status::Playing if !shown.takes_move() => {
            say!(locale, tictactoe.computers_turn, mark)
        }
        Status::Playing if is_alone => say!(locale, tictactoe.your_turn, mark),
        Status::Playing => say!(locale, tictactoe.turn, mark),
        Status::Won(mark) if !is_alone => {
            say!(locale, tictactoe.wins, mark = names::mark(mark))
        }
        Status::Won(mark) if mark == shown.own_mark() => say!(locale, tictactoe.you_win).into(),
        Status::Won(_) => say!(locale, tictactoe.you_lose).into(),
        Status::Draw => say!(locale, tictactoe.draw).into(),
    }
}

#[component]
pub fn Side(
    table: Table,
    /// What goes under the tools.
    #[prop(optional)]
    review: Option<AnyView>,
    /// The mode's own options.
    children: Children,
) -> impl IntoView {
    let has_score = !table.shown.read_untracked().rival.is_by_link();
    view! {
        <div class="stack side">
            <WorkReport work=table.computer.work action="retry" />
            <WorkReport work=table.suggestion.work />
            <Tools table />
            {review}
            {has_score.then(|| view! { <Score table /> })}
            <div class="row centred options">{children()}</div>
        </div>
    }
    .into_any()
}

#[component]
fn Score(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let count =
        move |of: fn(Tally) -> u32| Signal::derive(move || of(table.tally.get()).to_string());
    let is_friend = move || table.shown.read().rival.is_friend();
    let first =
        i18n.text(move |locale| if is_friend() { "X" } else { say!(locale, tictactoe.you) });
    let second =
        i18n.text(move |locale| if is_friend() { "O" } else { say!(locale, tictactoe.computer) });
    view! {
        <dl class="figures score">
            <Fact name=first value=count(|tally| tally.won) />
            <Fact name=text!(i18n, tictactoe.draws) value=count(|tally| tally.drawn) />
            <Fact name=second value=count(|tally| tally.lost) />
        </dl>
        <Show when=move || table.shown.read().is_practice>
            <p class="quiet centred">{text!(i18n, ultimate.practice)}</p>
        </Show>
    }
}
