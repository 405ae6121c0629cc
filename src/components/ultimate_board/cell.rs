//! One of the 81 cells. It knows how it looks, and nothing of the game.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::ultimate::{Cell, Destination};
use ninesquare_engine::tictactoe::{Mark, Status};

use crate::components::tictactoe_board::{Note, mark_key};
use crate::text::{Locale, names, say, tictactoe, use_i18n};

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub mark: Option<Mark>,
    /// Of its small board.
    pub board: Status,
    /// Where it sends the other side, if it may be played.
    pub destination: Option<Destination>,
    pub note: Option<Note>,
    pub is_last: bool,
    pub is_aimed: bool,
    /// Whether Tab leads to it.
    pub has_cursor: bool,
}

#[component]
pub fn UltimateCell(cell: Cell, look: Memo<Look>) -> impl IntoView {
    view! {
        <div
            role="gridcell"
            data-index=cell.index().to_string()
            data-mark=move || mark_key(look.get().mark)
            data-legal=move || look.get().destination.map(|_| "true")
            data-note=move || look.get().note.map_or("", |note| note.kind)
            class=move || classes(look.get())
            aria-label=use_i18n().text(move |locale| label(locale, cell, look.get()))
            tabindex=move || if look.get().has_cursor { "0" } else { "-1" }
        />
    }
}

fn classes(look: Look) -> String {
    let all = [
        (look.is_last, "last "),
        (look.is_aimed, "aimed "),
        (look.board != Status::Playing, "closed "),
        (look.destination == Some(Destination::Anywhere), "frees "),
    ];
    all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

fn label(locale: Locale, cell: Cell, look: Look) -> String {
    let value = look.mark.map_or(say!(locale, names.empty_square), names::mark);
    let mut parts = vec![say!(locale, names.pair, name = tictactoe::cell(locale, cell), value)];
    parts.extend(look.is_last.then(|| say!(locale, ultimate.last_move).into()));
    parts.extend(look.note.map(|note| note.words.into()));
    parts.extend(match look.destination {
        Some(Destination::Board(board)) => {
            Some(say!(locale, ultimate.sends_to, board = tictactoe::place(locale, board)))
        }
        Some(Destination::Anywhere) => Some(say!(locale, ultimate.frees).into()),
        Some(_) => Some(say!(locale, ultimate.ends).into()),
        None if look.board != Status::Playing => Some(tictactoe::board_status(locale, look.board)),
        None => look.mark.is_none().then(|| say!(locale, ultimate.not_now).into()),
    });
    parts.join(say!(locale, common.comma))
}
