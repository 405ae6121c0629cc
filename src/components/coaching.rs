//! What the coach says, and its buttons.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Game, Size};
use ninesquare_player::input::keys::Key;
use ninesquare_worker::explanation::{Explanation, Piece};

use super::board::{Look, Viewport};
use super::button::Button;
use super::icons;
use super::layout::Alert;
use crate::hooks::coach::{Coach, Remark, Solved};
use crate::hooks::keys::use_shortcut;
use crate::text::errors::Describe;
use crate::text::{Locale, names, td_string, text, use_i18n};

/// A chip names at most this many cells to a screen reader.
const MAX_NAMED: usize = 8;

impl Coach {
    /// The cells of a game, with the coach's colours and odds on them.
    pub fn looks(self, game: &Game) -> Vec<Look> {
        self.paint(game.size(), Look::of_game(game))
    }

    /// Adds the coach's colours and odds to the cells of any board.
    pub fn paint(self, size: Size, mut looks: Vec<Look>) -> Vec<Look> {
        if let Some(Solved { position, odds: Some(odds) }) = &*self.solved.read() {
            let is_stale = self.position.read().as_ref() != Some(position);
            for (cell, look) in size.cells().zip(&mut looks).filter(|(_, look)| !look.is_open()) {
                (look.risk, look.is_stale) = (odds.risk(cell), is_stale);
            }
        }
        for paint in self.explanation.read().iter().flat_map(|explanation| &explanation.paints) {
            let look = &mut looks[paint.cell.index()];
            (look.tone, look.label) = (Some(paint.tone), paint.label);
        }
        looks
    }
}

/// The hint or the verdict. It never moves the board: J or a button goes to its cell.
#[component]
pub fn CoachRemark(coach: Coach, viewport: Viewport) -> impl IntoView {
    let i18n = use_i18n();
    let go_there =
        Callback::new(move |()| _ = coach.subject().inspect(|&cell| viewport.focus(cell)));
    use_shortcut(Key::Jump, go_there);
    let is_partial = move || matches!(*coach.remark.read(), Remark::Hint { in_full: false, .. });
    let error = move || match *coach.remark.read() {
        Remark::Failed(error) => Some(view! { <Alert message=error.describe(i18n.locale()) /> }),
        _ => None,
    };
    view! {
        {error}
        <Show when=move || matches!(*coach.remark.read(), Remark::Thinking { .. })>
            <p class="advice late">{text!(i18n, coach.thinking)}</p>
        </Show>
        <Show when=move || coach.explanation.read().is_some()>
            <div class="advice">
                <Show when=move || coach.subject().is_some_and(|cell| !viewport.shows(cell))>
                    <Button label=text!(i18n, board.show_cell) class="show" on_press=go_there />
                </Show>
                {move || coach.explanation.get().map(|explanation| view! { <Explained explanation size=viewport.size is_turned=viewport.is_turned.get() /> })}
                <Show when=is_partial>
                    <p class="quiet">{text!(i18n, coach.press_again)}</p>
                </Show>
            </div>
        </Show>
        <Show when=move || coach.solved.read().as_ref().is_some_and(|solved| solved.odds.is_none())>
            <p class="advice">{text!(i18n, coach.too_hard)}</p>
        </Show>
    }
    .into_any()
}

/// An explanation's title and reason, with a chip for each group of cells that it names.
#[component]
pub fn Explained(
    explanation: Explanation,
    size: Size,
    #[prop(optional)] is_turned: bool,
) -> impl IntoView {
    let i18n = use_i18n();
    let piece = move |piece: Piece| match piece {
        Piece::Words(words) => view! { <span>{words}</span> }.into_any(),
        Piece::Chip { words, tone, label, cells } => {
            let named = i18n.text(move |locale| places(locale, &cells, size, is_turned));
            view! {
                <span class="chip" data-tone={<&str>::from(tone)} data-label=label.map(String::from)>
                    <span>{words}</span>
                    <span class="unseen">{named}</span>
                </span>
            }
            .into_any()
        }
    };
    view! {
        <p>
            <strong>{explanation.title + " "}</strong>
            {explanation.reason.into_iter().map(piece).collect_view()}
        </p>
    }
    .into_any()
}

fn places(locale: Locale, cells: &[CellId], size: Size, is_turned: bool) -> String {
    let as_seen = |(column, row)| if is_turned { (row, column) } else { (column, row) };
    let named =
        cells.iter().take(MAX_NAMED).map(|&cell| names::place(locale, as_seen(size.locate(cell))));
    let rest = cells.len().saturating_sub(MAX_NAMED);
    let more = (rest > 0).then(|| td_string!(locale, coach.and_more, cells = rest));
    format!(" ({})", named.chain(more).collect::<Vec<String>>().join("; "))
}

/// Hint and Odds.
#[component]
pub fn CoachButtons(
    #[prop(into)] can_hint: Signal<bool>,
    #[prop(into)] on_hint: Callback<()>,
    #[prop(into)] shows_odds: Signal<bool>,
    #[prop(into)] on_odds: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Button label=text!(i18n, common.hint) icon=icons::HINT action="hint" key=Key::Hint enabled=can_hint on_press=on_hint />
        <Button
            label=text!(i18n, coach.odds)
            icon=icons::ODDS
            action="probabilities"
            key=Key::Odds
            pressed=shows_odds
            on_press=on_odds
        />
    }
    .into_any()
}
