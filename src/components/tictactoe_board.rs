//! The 3 × 3 board.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use ninesquare_engine::tictactoe::{Game, Mark, Square, Status};
use ninesquare_player::input::keys::Key;

use crate::browser::focus::focus_first;
use crate::hooks::keys::claim;
use crate::providers::notices::use_notices;
use crate::providers::settings::use_settings;
use crate::text::{names, say, text, use_i18n};

/// What the coach has to say about one square.
#[derive(Clone, Copy, PartialEq)]
pub struct Note {
    /// Its `data-note`.
    pub kind: &'static str,
    pub words: &'static str,
}

#[component]
pub fn TicTacToeBoard(
    #[prop(into)] game: Signal<Game>,
    #[prop(into)] notes: Signal<[Option<Note>; 9]>,
    #[prop(into)] on_play: Callback<Square>,
) -> impl IntoView {
    let (i18n, settings, notices) = (use_i18n(), use_settings(), use_notices());
    let cursor = RwSignal::new(0_usize);
    let on_key = move |event: KeyboardEvent| {
        let at = cursor.get();
        match claim(&event, settings, |key| matches!(key, Key::Go(_) | Key::Activate | Key::Around))
        {
            Some(Key::Go(step)) => {
                let (column, row) = step.from((at % 3, at / 3), (3, 3));
                focus_index(row * 3 + column);
            }
            Some(Key::Around) => notices.announce(names::squares(i18n.locale(), &game.read())),
            Some(_) => Square::new(at).into_iter().for_each(|square| on_play.run(square)),
            None => {}
        }
    };
    let row = move |row: usize| {
        let cell = |square: Square| view! { <SquareCell square game notes cursor on_play /> };
        view! { <div role="row">{Square::all().skip(row * 3).take(3).map(cell).collect_view()}</div> }
    };
    view! {
        <div class="squares">
            <div
                role="grid"
                aria-label=text!(i18n, tictactoe.board)
                data-status=move || status_key(game.read().status())
                data-turn=move || mark_key(Some(game.read().turn()))
                on:keydown=on_key
            >
                {(0..3).map(row).collect_view()}
            </div>
            <WinningLine lines=move || game.read().winning_lines() />
        </div>
    }
    .into_any()
}

#[component]
fn SquareCell(
    square: Square,
    game: Signal<Game>,
    notes: Signal<[Option<Note>; 9]>,
    cursor: RwSignal<usize>,
    on_play: Callback<Square>,
) -> impl IntoView {
    let index = square.index();
    let note = move || notes.get()[index];
    let label = use_i18n().text(move |locale| {
        let noted = note().map(|note| say!(locale, tictactoe.noted, note = note.words));
        names::square(locale, index, game.read().mark(square)) + &noted.unwrap_or_default()
    });
    view! {
        <div
            role="gridcell"
            data-index=index.to_string()
            data-mark=move || mark_key(game.read().mark(square))
            data-note=move || note().map_or("", |note| note.kind)
            aria-label=label
            tabindex=move || if cursor.get() == index { "0" } else { "-1" }
            on:focus=move |_| cursor.set(index)
            on:click=move |_| on_play.run(square)
        >
            <span>{move || note().map(|note| note.words)}</span>
        </div>
    }
}

/// A stroke through each of the winner's lines of squares, or of small boards.
#[component]
pub fn WinningLine(#[prop(into)] lines: Signal<Vec<[Square; 3]>>) -> impl IntoView {
    view! {
        <Show when=move || !lines.read().is_empty()>
            <svg class="winning-line" viewBox="0 0 60 60" aria-hidden="true">
                <path d=move || path_through(lines.get()) pathLength="1" />
            </svg>
        </Show>
    }
    .into_any()
}

/// Focuses the square or cell with this index.
pub fn focus_index(index: usize) {
    focus_first(&format!("[data-index=\"{index}\"]"));
}

/// The value of `data-status`.
pub fn status_key(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won(Mark::X) => "x-won",
        Status::Won(Mark::O) => "o-won",
        Status::Draw => "draw",
    }
}

/// The value of `data-mark` and `data-turn`.
pub fn mark_key(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::X) => "x",
        Some(Mark::O) => "o",
        None => "empty",
    }
}

/// An SVG path through the middles of the winning squares, and a little beyond.
fn path_through(lines: Vec<[Square; 3]>) -> String {
    let middle =
        |square: Square| [square.index() % 3, square.index() / 3].map(|at| at as i32 * 20 + 10);
    let line = |[first, _, last]: [Square; 3]| {
        let ([x, y], [far_x, far_y]) = (middle(first), middle(last));
        let (across, down) = ((far_x - x) / 8, (far_y - y) / 8);
        format!("M{} {}L{} {}", x - across, y - down, far_x + across, far_y + down)
    };
    lines.into_iter().map(line).collect()
}
