//! One cell. It knows how it looks, and nothing of the game.

use crate::text::explanation::Tone;
use crate::text::figures::percent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Face;
use wasm_bindgen::intern;

use super::look::Look;
use crate::text::{Locale, figures, names, say};

/// A cell's look, with what the board itself adds.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellState {
    pub look: Look,
    pub is_pressed: bool,
    /// Whether it is the board's tab stop.
    pub is_cursor: bool,
    /// Whether it is a number to dim.
    pub is_done: bool,
    /// Whether the board is shown turned, so that its rows are seen as columns.
    pub is_turned: bool,
    pub locale: Locale,
}

/// One closure makes all its attributes, and Leptos patches those that differ. A closure for each
/// would wake eleven effects in every cell of a flood.
#[component]
pub(super) fn Cell(
    index: usize,
    /// Its column and row.
    place: (usize, usize),
    state: ArcReadSignal<CellState>,
) -> impl IntoView {
    // Decoding a string for JavaScript costs more than setting the attribute.
    let _ = ["data-cell", "aria-label"].map(intern);
    move || {
        let CellState { look, is_pressed, is_cursor, is_done, is_turned, locale } = state.get();
        let tone: Option<&str> = look.tone.map(Into::into);
        let percent = look.risk.map(percent);
        view! {
            <div
                role="gridcell"
                data-index=index
                aria-colindex=place.0 + 1
                aria-label=label(locale, if is_turned { (place.1, place.0) } else { place }, look)
                tabindex=if is_cursor { "0" } else { "-1" }
                data-cell=intern(face_key(look.face))
                data-pressed=is_pressed
                data-done=is_done
                data-start=look.is_start
                data-latest=look.is_latest
                data-owner=look.owner().map(|side| names::digit(side.number()))
                data-last=look.side.filter(|_| look.is_latest).map(|side| names::digit(side.number()))
                data-pencil=look.pencil.map(|is_mine| if is_mine { "mine" } else { "safe" })
                data-tone=tone
                data-hint=tone.filter(|_| look.tone.is_some_and(Tone::is_answer))
                data-label=look.label.map(String::from)
                data-risk=look.risk.filter(|_| !look.is_stale).map(figures::chance)
                data-percent=percent.map(|percent| percent.to_string())
                style=percent.map(|percent| format!("--risk:{percent}"))
            />
        }
    }
}

fn face_key(face: Face) -> &'static str {
    match face {
        Face::Open(number) => names::digit(number),
        Face::Covered => "covered",
        Face::Flag => "flag",
        Face::Question => "question",
        Face::Mine => "mine",
        Face::Exploded => "exploded",
        Face::WrongFlag => "wrong-flag",
    }
}

fn label(locale: Locale, place: (usize, usize), look: Look) -> String {
    let (name, value) = (names::place(locale, place), names::face(locale, look.face));
    let mut label = say!(locale, names.pair, name, value);
    label += match look.tone {
        Some(Tone::Safe) => say!(locale, board.hinted_safe),
        Some(Tone::Mine) => say!(locale, board.hinted_mine),
        Some(Tone::Guess) => say!(locale, board.hinted_guess),
        _ => "",
    };
    if let Some(side) = look.owner() {
        label += &say!(locale, hunt.found_by, number = side.number());
    }
    label += match look.pencil {
        Some(true) => say!(locale, board.pencilled_mine),
        Some(false) => say!(locale, board.pencilled_safe),
        None => "",
    };
    if look.is_start {
        label += say!(locale, board.start_cell);
    }
    if let Some(risk) = look.risk {
        label += &say!(locale, board.cell_risk, percent = percent(risk));
    }
    label
}
