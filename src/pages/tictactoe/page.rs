//! The two pages, and what they share.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Opponent, hint};
use ninesquare_player::address::{Address, SinglePlayerParams};
use ninesquare_player::input::keys::Key;
use ninesquare_player::tictactoe::{Event, Rival, Tally};

use super::remarks::{Message, notes};
use super::table::{Table, use_table};
use crate::browser::focus::focus_first;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::Choice;
use crate::components::layout::Fact;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::components::tictactoe_board::TicTacToeBoard;
use crate::hooks::keys::use_shortcut;
use crate::providers::settings::use_settings;
use crate::text::{Locale, names, td_string, text, use_i18n};

#[component]
pub fn SinglePlayerPage(params: SinglePlayerParams) -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings().get_untracked());
    let rival = Rival::Computer(params.opponent.unwrap_or(settings.opponent));
    let table = use_table(rival, params.computer_first.unwrap_or(settings.computer_first));
    let opponent = move || match table.shown.read().rival {
        Rival::Computer(opponent) => opponent,
        Rival::Friend => Opponent::default(),
    };
    let sides = [text!(i18n, tictactoe.you), text!(i18n, tictactoe.computer)];
    view! {
        <TablePage table mode=text!(i18n, tictactoe.single) sides>
            <Choice
                name="opponent"
                legend=text!(i18n, tictactoe.computer)
                options=&Opponent::ALL
                label=names::opponent
                chosen=opponent
                on_pick=move |opponent| table.choose_opponent(opponent)
            />
            <Choice
                name="opener"
                legend=text!(i18n, tictactoe.opener)
                options=&[false, true]
                label=opener_name
                chosen=move || table.shown.read().computer_first
                on_pick=move |computer_first| table.choose_opener(computer_first)
            />
        </TablePage>
    }
}

fn opener_name(locale: Locale, computer_first: bool) -> &'static str {
    if computer_first {
        td_string!(locale, tictactoe.computer)
    } else {
        td_string!(locale, tictactoe.you)
    }
}

#[component]
pub fn TwoPlayerPage() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_table(Rival::Friend, false));
    view! {
        <TablePage table mode=text!(i18n, tictactoe.two) sides=["X", "O"].map(Signal::from)>
            <Button
                label=text!(i18n, tictactoe.reset_score)
                enabled=move || table.tally.get() != Tally::new(Rival::Friend)
                on_press=move || table.send(Event::ResetScore)
            />
        </TablePage>
    }
}

#[component]
fn TablePage(
    table: Table,
    mode: Signal<String>,
    /// Whose score is whose.
    sides: [Signal<String>; 2],
    /// The mode's own options.
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let title =
        i18n.text(move |locale| format!("{} · {}", td_string!(locale, tictactoe.name), mode.get()));
    let count =
        move |of: fn(Tally) -> u32| Signal::derive(move || of(table.tally.get()).to_string());
    view! {
        <Page class="tictactoe" title has_back=false>
            <Message table />
            <div class="own">
                <TicTacToeBoard
                    game=move || table.shown.read().game.clone()
                    notes=Memo::new(move |_| notes(i18n.locale(), table))
                    on_play=move |square| table.send(Event::Play(square))
                />
            </div>
            <div class="stack side">
                <Tools table />
                <dl class="figures score">
                    <Fact name=sides[0] value=count(|tally| tally.won) />
                    <Fact name=text!(i18n, tictactoe.draws) value=count(|tally| tally.drawn) />
                    <Fact name=sides[1] value=count(|tally| tally.lost) />
                </dl>
                <div class="row centred options">{children()}</div>
                <Restore table />
            </div>
        </Page>
    }
    .into_any()
}

#[component]
fn Tools(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let restart = Callback::new(move |()| table.restart());
    use_shortcut(Key::Retry, restart);
    view! {
        <div class="row next">
            <Link to=Address::Menu label=text!(i18n, common.back_to_menu) icon=icons::BACK action="menu" />
            <Button label=text!(i18n, tictactoe.restart) icon=icons::RETRY class="primary" action="new" key=Key::New on_press=restart />
        </div>
        <div class="tools">
            <Button
                label=text!(i18n, common.hint)
                icon=icons::HINT
                action="hint"
                key=Key::Hint
                enabled=move || table.shown.read().takes_move()
                on_press=move || table.hint.set(hint(&table.shown.read().game))
            />
            <Button
                label=text!(i18n, tictactoe.outcomes)
                icon=icons::CHART
                action="probabilities"
                key=Key::Odds
                pressed=table.shows_outcomes
                on_press=move || table.shows_outcomes.update(|it| *it = !*it)
            />
            <Button
                label=text!(i18n, common.undo)
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || table.shown.read().can_undo()
                on_press=move || table.send(Event::Undo)
            />
        </div>
    }
}

/// The way back to a game that was just given up.
#[component]
fn Restore(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let restore = move || {
        table.restore();
        focus_first(".own [tabindex=\"0\"]");
    };
    view! {
        <Show when=move || table.shown.read().can_restore()>
            <Button label=text!(i18n, common.restore) icon=icons::UNDO action="restore" on_press=restore />
        </Show>
    }
}
