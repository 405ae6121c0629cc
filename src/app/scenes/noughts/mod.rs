//! Tic-tac-toe, against the computer or for two players.

mod remarks;
mod table;

use leptos::prelude::*;

use crate::app::browser::events::shortcut;
use crate::app::components::controls::{Button, Link, choose, facts, group, views};
use crate::app::components::tic_tac_toe_board::TicTacToeBoard;
use crate::app::components::{icons, page::page};
use crate::app::input::keys::Key;
use crate::app::live::{Words, words};
use crate::app::routes::Route;
use crate::app::state::settings;
use crate::app::store::Tally;
use crate::app::text::{Text, common, names, noughts as t};
use crate::engine::tictactoe::Opponent;
use table::Table;

pub fn single(opponent: Option<Opponent>, computer_first: Option<bool>) -> AnyView {
    let opponent = opponent.unwrap_or(settings().opponent);
    let table = Table::new(Some(opponent), computer_first.unwrap_or(settings().computer_first));
    let opponent = move || table.save.read().opponent.unwrap_or_default();
    let opens = move || table.save.read().computer_first;
    let opener = |computer: bool| if computer { t::COMPUTER } else { t::YOU };
    let options = vec![
        choose(t::COMPUTER, &Opponent::ALL, names::opponent, opponent, move |it| {
            table.choose(it, opens())
        }),
        choose(t::OPENER, &[false, true], opener, opens, move |it| table.choose(opponent(), it)),
    ];
    scene(table, t::SINGLE, [t::YOU, t::COMPUTER], options)
}

pub fn two_players() -> AnyView {
    let table = Table::new(None, false);
    let scored = move || table.tally.get() != Tally::default();
    let reset =
        view! { <Button label=t::RESET_SCORE enabled=scored press=move || table.reset_tally() /> };
    scene(table, t::TWO, [Text("X", "X"), Text("O", "O")], views![reset])
}

fn scene(table: Table, mode: Text, [first, second]: [Text; 2], options: Vec<AnyView>) -> AnyView {
    let count =
        |of: fn(Tally) -> u32| -> Words { words(move || of(table.tally.get()).to_string()) };
    let score = vec![
        (first, count(|it| it.won)),
        (t::DRAWS, count(|it| it.drawn)),
        (second, count(|it| it.lost)),
    ];
    let board = view! {
        <TicTacToeBoard game=move || table.game() notes=move || remarks::notes(table) play=move |square| table.play(square) />
    };
    let tools = views![
        view! {
            <Button label=common::HINT icon=icons::HINT action="hint" key=Key::Hint enabled=move || table.takes_move() press=move || table.hint() />
        },
        view! {
            <Button
                label=t::OUTCOMES
                icon=icons::CHART
                action="probabilities"
                key=Key::Odds
                on=move || table.outcomes.get()
                press=move || table.outcomes.set(!table.outcomes.get())
            />
        },
        view! {
            <Button label=common::UNDO icon=icons::UNDO action="undo" key=Key::Undo enabled=move || table.can_undo() press=move || table.undo() />
        },
    ];
    shortcut(Key::Retry, (move || table.restart()).into());
    let ways = views![
        view! { <Link to=Route::Menu label=common::BACK_TO_MENU icon=icons::BACK action="menu" /> },
        view! {
            <Button label=t::RESTART icon=icons::RETRY class="primary" action="new" key=Key::New press=move || table.restart() />
        },
    ];
    let side = vec![
        group("row next", ways),
        group("tools", tools),
        facts("figures score", score),
        group("row centred options", options),
    ];
    let title = words(move || format!("{} · {}", t::NAME.now(), mode.now()));
    page(
        "noughts",
        title,
        vec![remarks::message(table), group("own", views![board]), group("stack side", side)],
    )
}
