//! The message line, and what the coach adds to it and to the squares.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Mistake, Reason, Square, Status, Value, outcome};
use ninesquare_player::tictactoe::{Match, Rival};

use super::table::Table;
use crate::components::layout::LiveRegion;
use crate::components::tictactoe_board::Note;
use crate::text::{Locale, names, td_string, use_i18n};

#[component]
pub fn Message(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <LiveRegion class="message">
            <p class="headline">{i18n.text(move |locale| headline(locale, &table.shown.read()))}</p>
            <p>{i18n.text(move |locale| remark(locale, table))}</p>
        </LiveRegion>
    }
}

fn headline(locale: Locale, shown: &Match) -> String {
    let (mark, is_alone) = (names::mark(shown.game.turn()), shown.rival != Rival::Friend);
    match shown.game.status() {
        Status::Playing if !shown.takes_move() => {
            td_string!(locale, tictactoe.computers_turn, mark)
        }
        Status::Playing if is_alone => td_string!(locale, tictactoe.your_turn, mark),
        Status::Playing => td_string!(locale, tictactoe.turn, mark),
        Status::Won(mark) if !is_alone => {
            td_string!(locale, tictactoe.wins, mark = names::mark(mark))
        }
        Status::Won(mark) if mark == shown.own_mark() => {
            td_string!(locale, tictactoe.you_win).into()
        }
        Status::Won(_) => td_string!(locale, tictactoe.you_lose).into(),
        Status::Draw => td_string!(locale, tictactoe.draw).into(),
    }
}

fn remark(locale: Locale, table: Table) -> String {
    let (shown, place) =
        (table.shown.read(), |square: Square| names::direction(locale, square.index()));
    if let Some(hint) = table.hint.get() {
        td_string!(
            locale,
            tictactoe.play_at,
            square = place(hint.square),
            reason = reason(locale, hint.reason)
        )
    } else if let Some(Mistake { index, played, held }) = shown.mistake() {
        let held = held
            .into_iter()
            .map(place)
            .collect::<Vec<&str>>()
            .join(td_string!(locale, tictactoe.or));
        let mark = shown.game.mark(played).map_or("", names::mark);
        td_string!(
            locale,
            tictactoe.losing_move,
            number = index + 1,
            mark,
            square = place(played),
            held
        )
    } else if shown.result().is_none() {
        td_string!(locale, tictactoe.no_winner).into()
    } else {
        String::new()
    }
}

fn reason(locale: Locale, reason: Reason) -> &'static str {
    match reason {
        Reason::Wins => td_string!(locale, tictactoe.reason_wins),
        Reason::Blocks => td_string!(locale, tictactoe.reason_blocks),
        Reason::Forks => td_string!(locale, tictactoe.reason_forks),
        Reason::ForcesWin => td_string!(locale, tictactoe.reason_forces_win),
        Reason::StopsFork => td_string!(locale, tictactoe.reason_stops_fork),
        Reason::HoldsDraw => td_string!(locale, tictactoe.reason_holds_draw),
        Reason::Delays => td_string!(locale, tictactoe.reason_delays),
    }
}

pub fn notes(locale: Locale, table: Table) -> [Option<Note>; 9] {
    let (shown, mut notes) = (table.shown.read(), [None; 9]);
    let mut note = |square: Square, kind, words| notes[square.index()] = Some(Note { kind, words });
    for square in Square::all().filter(|_| table.shows_outcomes.get() && shown.takes_move()) {
        match outcome(&shown.game, square).map(|outcome| outcome.value) {
            Some(Value::Win) => note(square, "win", td_string!(locale, tictactoe.square_wins)),
            Some(Value::Draw) => note(square, "draw", td_string!(locale, tictactoe.square_draws)),
            Some(Value::Loss) => note(square, "loss", td_string!(locale, tictactoe.square_loses)),
            None => {}
        }
    }
    if let Some(hint) = table.hint.get() {
        note(hint.square, "hint", td_string!(locale, tictactoe.play_here));
    }
    if let Some(Mistake { played, held, .. }) = shown.mistake() {
        note(played, "mistake", td_string!(locale, tictactoe.mistake));
        held.into_iter()
            .for_each(|square| note(square, "held", td_string!(locale, tictactoe.held)));
    }
    notes
}
