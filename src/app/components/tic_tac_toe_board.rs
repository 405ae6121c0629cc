//! The 3 × 3 board.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::app::browser::events::{claim, index_at, key_of};
use crate::app::browser::focus;
use crate::app::input::keys::Key;
use crate::app::live::{Live, Taker, dynamic, nothing, words};
use crate::app::state::{announce, app};
use crate::app::tag::tag;
use crate::app::text::{Text, names, noughts as t};
use crate::engine::tictactoe::{Game, Mark, Square, Status};

/// What the coach has to say about one square.
#[derive(Clone, Copy)]
pub struct Note {
    /// Its `data-note`.
    pub key: &'static str,
    pub text: Text,
}

#[component]
pub fn TicTacToeBoard(
    #[prop(into)] game: Live<Game>,
    #[prop(into)] notes: Live<[Option<Note>; 9]>,
    #[prop(into)] play: Taker<Square>,
) -> AnyView {
    let cursor = RwSignal::new(0_usize);
    let cell = |square: Square| cell(square, game.clone(), notes.clone(), cursor);
    let mut cells = Square::all().map(cell);
    let mut row =
        |_| tag("div", "").set("role", "row").children(cells.by_ref().take(3).collect()).into_any();
    let rows: Vec<AnyView> = (0..3).map(&mut row).collect();

    let (pressed, read) = (play.clone(), game.clone());
    let keydown = move |event: KeyboardEvent| {
        let own = |key: &Key| matches!(key, Key::Go(_) | Key::Activate | Key::Around);
        let at = cursor.get();
        match key_of(&event).filter(|key| own(key) && claim(&event, *key)) {
            Some(Key::Go(step)) => {
                let (column, row) = step.from((at % 3, at / 3), (3, 3));
                focus(&format!("[data-index=\"{}\"]", row * 3 + column));
            }
            Some(Key::Around) => announce(names::squares(&read.get(), app().lang.get())),
            Some(_) => Square::new(at).into_iter().for_each(|square| pressed.run(square)),
            None => {}
        }
    };
    let (ended, turn) = (game.clone(), game.clone());
    let status = words(move || {
        String::from(match ended.get().status() {
            Status::Playing => "playing",
            Status::Won(Mark::X) => "x-won",
            Status::Won(Mark::O) => "o-won",
            Status::Draw => "draw",
        })
    });
    let grid = tag("div", "")
        .set("role", "grid")
        .live("aria-label", t::BOARD)
        .live("data-status", status)
        .live("data-turn", move || mark_key(Some(turn.get().turn())).to_owned())
        .on("focusin", move |event: Event| {
            index_at(&event).into_iter().for_each(|at| cursor.set(at))
        })
        .on("keydown", keydown)
        .on("click", move |event: Event| {
            index_at(&event).and_then(Square::new).into_iter().for_each(|it| play.run(it))
        })
        .children(rows);
    tag("div", "squares").child(grid).with(dynamic(move || lines(&game.get()))).into_any()
}

fn cell(
    square: Square,
    game: Live<Game>,
    notes: Live<[Option<Note>; 9]>,
    cursor: RwSignal<usize>,
) -> AnyView {
    let index = square.index();
    let note = Live::from(move || notes.get()[index]);
    let (read, noted, shown) = (game.clone(), note.clone(), note.clone());
    let label = words(move || {
        let mut label = names::square(&read.get(), square, app().lang.get());
        label.extend(noted.get().map(|note| t::NOTED.with(&[&note.text.now()])));
        label
    });
    tag("div", "")
        .set("role", "gridcell")
        .set("data-index", &index.to_string())
        .live("data-mark", move || mark_key(game.get().mark(square)).to_owned())
        .live("data-note", move || note.get().map_or("", |note| note.key).to_owned())
        .live("aria-label", label)
        .live("tabindex", move || if cursor.get() == index { "0" } else { "-1" }.to_owned())
        .child(
            tag("span", "")
                .text(move || shown.get().map(|note| note.text.now()).unwrap_or_default()),
        )
        .into_any()
}

fn mark_key(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::X) => "x",
        Some(Mark::O) => "o",
        None => "empty",
    }
}

/// The winning lines, each through the middles of its squares and a little beyond.
fn lines(game: &Game) -> AnyView {
    let middle =
        |square: Square| [square.index() % 3, square.index() / 3].map(|at| at as i32 * 20 + 10);
    let line = |[first, _, last]: [Square; 3]| {
        let ([x, y], [far_x, far_y]) = (middle(first), middle(last));
        let (across, down) = ((far_x - x) / 8, (far_y - y) / 8);
        format!("M{} {}L{} {}", x - across, y - down, far_x + across, far_y + down)
    };
    let path: String = game.winning_lines().into_iter().map(line).collect();
    if path.is_empty() {
        return nothing();
    }
    let line = tag("path", "").set("d", &path).set("pathLength", "1");
    tag("svg", "winning-line")
        .set("viewBox", "0 0 60 60")
        .set("aria-hidden", "true")
        .child(line)
        .into_any()
}
