//! The message line, and what the coach adds to it and to the squares.

use leptos::prelude::*;

use super::table::Table;
use crate::app::components::controls::{paragraph, status};
use crate::app::components::tic_tac_toe_board::Note;
use crate::app::text::{names, noughts as t};
use crate::engine::tictactoe::{Mistake, Square, Status, Value, losing_move, outcome};

pub fn message(table: Table) -> AnyView {
    let lines =
        vec![paragraph("headline", move || headline(table)), paragraph("", move || remark(table))];
    status("message", lines)
}

fn headline(table: Table) -> String {
    let (game, alone) = (table.game(), table.save.read().opponent.is_some());
    let (text, mark) = match game.status() {
        Status::Playing if table.is_computers_turn() => (t::COMPUTERS_TURN, game.turn()),
        Status::Playing => (if alone { t::YOUR_TURN } else { t::TURN }, game.turn()),
        Status::Won(mark) if !alone => (t::WINS, mark),
        Status::Won(mark) => {
            (if mark == table.own_mark() { t::YOU_WIN } else { t::YOU_LOSE }, mark)
        }
        Status::Draw => return t::DRAW.now(),
    };
    text.with(&[&names::mark(mark)])
}

/// The move that lost the game, if a person lost it.
fn mistake(table: Table) -> Option<Mistake> {
    let beat_computer = table.save.read().opponent.is_some()
        && table.game().status() == Status::Won(table.own_mark());
    losing_move(&table.game()).filter(|_| !beat_computer)
}

fn remark(table: Table) -> String {
    let (game, place) = (table.game(), |square: Square| names::direction(square).now());
    if let Some(advice) = table.advice.get() {
        t::PLAY_AT.with(&[&place(advice.square), &t::reason(advice.reason).now()])
    } else if let Some(Mistake { index, played, held }) = mistake(table) {
        let held: Vec<String> = held.into_iter().map(place).collect();
        let mark = game.mark(played).map_or("", names::mark);
        t::LOSING_MOVE.with(&[&(index + 1), &mark, &place(played), &held.join(&t::OR.now())])
    } else if game.status() == Status::Playing {
        t::NO_WINNER.now()
    } else {
        String::new()
    }
}

pub fn notes(table: Table) -> [Option<Note>; 9] {
    let (game, mut notes) = (table.game(), [None; 9]);
    for square in Square::all().filter(|_| table.outcomes.get() && table.takes_move()) {
        notes[square.index()] = outcome(&game, square).map(|outcome| {
            let key = match outcome.value {
                Value::Win => "win",
                Value::Draw => "draw",
                Value::Loss => "loss",
            };
            Note { key, text: t::value(outcome.value) }
        });
    }
    if let Some(advice) = table.advice.get() {
        notes[advice.square.index()] = Some(Note { key: "hint", text: t::PLAY_HERE });
    }
    if let Some(Mistake { played, held, .. }) = mistake(table) {
        notes[played.index()] = Some(Note { key: "mistake", text: t::MISTAKE });
        held.iter()
            .for_each(|square| notes[square.index()] = Some(Note { key: "held", text: t::HELD }));
    }
    notes
}
