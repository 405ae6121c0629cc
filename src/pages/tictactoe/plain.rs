//! The plain game's page, with what the coach says of it.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Game, Mistake, Reason, Square, Value, outcome};
use ninesquare_player::tictactoe::Event;

use super::by_link;
use super::frame::{Message, Side};
use super::table::{Hint, Table};
use crate::components::page::Page;
use crate::components::tictactoe_board::{Note, TicTacToeBoard, mark_key};
use crate::text::tictactoe::place;
use crate::text::{Locale, names, say, use_i18n};

#[component]
pub fn PlainTable(
    table: Table,
    mode: Signal<String>,
    /// The mode's own options.
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let title =
        i18n.text(move |locale| format!("{} · {}", say!(locale, tictactoe.name), mode.get()));
    let game = Memo::new(move |_| table.shown.read().game.plain().cloned().unwrap_or_default());
    let before = move || {
        let mistake = table.shown.with(|it| it.mistake().filter(|_| !it.awaits_sending()));
        mistake.map(|mistake| view! { <Before game=game.get() mistake /> })
    };
    view! {
        <Page class="tictactoe" title has_back=false>
            <Message table remark=i18n.text(move |locale| remark(locale, table))>{before}</Message>
            <div class="own">
                <TicTacToeBoard
                    game
                    notes=Memo::new(move |_| notes(i18n.locale(), table, &game.read()))
                    on_play=move |square: Square| table.send(Event::Play(square.index()))
                />
            </div>
            <Side table children />
        </Page>
    }
    .into_any()
}

/// The position before the losing move, with a tick in each square that would have held.
#[component]
fn Before(game: Game, mistake: Mistake) -> impl IntoView {
    let Mistake { index, played, held } = mistake;
    let earlier = &game.moves()[..index];
    let square = |square: Square| {
        let sign = mark_key(game.mark(square).filter(|_| earlier.contains(&square)));
        view! { <i data-sign=sign class:held=held.contains(&square) class:played=square == played /> }
    };
    let squares = Square::all().map(square).collect_view();
    let label = use_i18n().text(move |locale| {
        let held = held.iter().map(|&it| place(locale, it)).collect::<Vec<&str>>();
        say!(
            locale,
            tictactoe.before,
            number = index + 1,
            held = held.join(say!(locale, common.comma))
        )
    });
    view! {
        <div class="before" role="img" aria-label=label>
            {squares}
        </div>
    }
}

fn remark(locale: Locale, table: Table) -> String {
    let shown = table.shown.read();
    if let Some(Hint::Plain(hint)) = table.hint() {
        say!(
            locale,
            tictactoe.play_at,
            square = place(locale, hint.square),
            reason = reason(locale, hint.reason)
        )
    } else if let Some(remark) = by_link::remark(locale, table) {
        remark.into()
    } else if let Some(Mistake { index, played, held }) = shown.mistake() {
        let held = match held[..] {
            [only] => say!(locale, tictactoe.one_held, square = place(locale, only)),
            _ => say!(locale, tictactoe.many_held).into(),
        };
        let mark = names::mark(shown.game.turn());
        say!(
            locale,
            tictactoe.losing_move,
            number = index + 1,
            mark,
            square = place(locale, played),
            held
        )
    } else if shown.result().is_none() {
        say!(locale, tictactoe.no_winner).into()
    } else {
        String::new()
    }
}

fn reason(locale: Locale, reason: Reason) -> &'static str {
    match reason {
        Reason::Wins => say!(locale, tictactoe.reason_wins),
        Reason::Blocks => say!(locale, tictactoe.reason_blocks),
        Reason::Forks => say!(locale, tictactoe.reason_forks),
        Reason::ForcesWin => say!(locale, tictactoe.reason_forces_win),
        Reason::StopsFork => say!(locale, tictactoe.reason_stops_fork),
        Reason::HoldsDraw => say!(locale, tictactoe.reason_holds_draw),
        Reason::Delays => say!(locale, tictactoe.reason_delays),
    }
}

fn notes(locale: Locale, table: Table, game: &Game) -> [Option<Note>; 9] {
    let (shown, mut notes) = (table.shown.read(), [None; 9]);
    let mut note = |square: Square, kind, words| notes[square.index()] = Some(Note { kind, words });
    // A game that comes in a link was not watched as it was played.
    if let Some(&last) = game.moves().last().filter(|_| shown.rival.is_by_link()) {
        note(last, "last", say!(locale, tictactoe.last));
    }
    for square in Square::all().filter(|_| table.shows_outcomes.get() && shown.takes_move()) {
        match outcome(game, square).map(|outcome| outcome.value) {
            Some(Value::Win) => note(square, "win", say!(locale, tictactoe.square_wins)),
            Some(Value::Draw) => note(square, "draw", say!(locale, tictactoe.square_draws)),
            Some(Value::Loss) => note(square, "loss", say!(locale, tictactoe.square_loses)),
            None => {}
        }
    }
    if let Some(Hint::Plain(hint)) = table.hint() {
        note(hint.square, "hint", say!(locale, tictactoe.play_here));
    }
    if let Some(mistake) = shown.mistake() {
        note(mistake.played, "mistake", say!(locale, tictactoe.mistake));
    }
    notes
}
