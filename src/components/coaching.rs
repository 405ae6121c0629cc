//! What the coach says, and its buttons.

use crate::text::explanation::{Explanation, Piece};
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{CellId, Game, Rules, Size};
use ninesquare_player::input::keys::Key;

use super::board::{Look, Viewport};
use super::button::Button;
use super::icons;
use super::later::later;
use super::work::WorkReport;
use crate::hooks::coach::Coach;
use crate::hooks::keys::use_shortcut;
use crate::text::{Locale, names, say, text, use_i18n};

/// A chip names at most this many cells to a screen reader.
const MAX_NAMED: usize = 8;

impl Coach {
    /// The cells of a game, with the coach's colours and odds on them.
    pub fn looks(self, game: &Game) -> Vec<Look> {
        self.paint(game.size(), Look::of_game(game))
    }

    /// Adds the coach's colours and odds to the cells of any board.
    pub fn paint(self, size: Size, mut looks: Vec<Look>) -> Vec<Look> {
        // Old odds keep their tint for the moment that new ones take, so the board does not flicker.
        if let Some(Ok(odds)) = self.odds.last().as_deref() {
            let is_stale = self.odds.get().is_none();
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
    view! {
        <WorkReport work=coach.advice.work waiting=text!(i18n, coach.thinking) />
        <WorkReport work=coach.odds.work />
        <Show when=move || coach.explanation.read().is_some() || coach.odds.last().is_some()>
            {later!(coach: Coach, viewport: Viewport => view! { <Remark coach viewport /> })}
        </Show>
    }
    .into_any()
}

#[component]
fn Remark(coach: Coach, viewport: Viewport) -> impl IntoView {
    let i18n = use_i18n();
    let is_too_hard = move || coach.odds.last().is_some_and(|odds| odds.is_err());
    let about_odds = move || {
        view! {
            <Show when=move || !is_too_hard()>
                <p class="quiet">{if coach.rules == Rules::NoLuck { text!(i18n, no_luck.about_odds) } else { text!(i18n, coach.about_odds) }}</p>
            </Show>
        }
    };
    view! {
        <Show when=move || coach.explanation.read().is_some() fallback=about_odds>
            <div class="advice">
                <ShowCell explanation=coach.explanation viewport />
                <OtherLayout explanation=coach.explanation is_flipped=coach.is_flipped />
                {move || coach.explanation.get().map(|explanation| view! { <Explained explanation size=viewport.size is_turned=viewport.is_turned.get() /> })}
                <Show when=move || coach.holds_back.get()>
                    <p class="quiet">{text!(i18n, coach.press_again)}</p>
                </Show>
            </div>
        </Show>
        <Show when=is_too_hard>
            <p class="advice">{text!(i18n, coach.too_hard)}</p>
        </Show>
    }
}

/// The way to the cell that an explanation is about: J, and a button while it is out of view.
#[component]
pub fn ShowCell(explanation: Memo<Option<Explanation>>, viewport: Viewport) -> impl IntoView {
    let (i18n, subject) = (use_i18n(), move || explanation.read().as_ref()?.subject());
    let go_there = Callback::new(move |()| _ = subject().inspect(|&cell| viewport.focus(cell)));
    use_shortcut(Key::Jump, go_there);
    view! {
        <Show when=move || subject().is_some_and(|cell| !viewport.shows(cell))>
            <Button label=text!(i18n, board.show_cell) class="show" on_press=go_there />
        </Show>
    }
    .into_any()
}

/// The switch between the two layouts of a cell that could be either.
#[component]
pub fn OtherLayout(
    explanation: Memo<Option<Explanation>>,
    is_flipped: RwSignal<bool>,
) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Show when=move || explanation.read().as_ref().is_some_and(|it| it.other_layout.is_some())>
            <Button label=text!(i18n, thinking.other_layout) class="layout" action="other-layout" on_press=move || is_flipped.update(|it| *it = !*it) />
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
                </span>
                <span class="unseen">{named}</span>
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
    let more = (rest > 0).then(|| say!(locale, coach.and_more, cells = rest));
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
