//! The grid, its keys, and the nine small boards that are drawn behind its rows.

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use ninesquare_engine::tictactoe::ultimate::{Cell, Game};
use ninesquare_engine::tictactoe::{Square, Status};
use ninesquare_player::input::keys::Key;

use super::aim::Aim;
use super::cell::{Look, UltimateCell};
use crate::browser::focus::focus_first;
use crate::components::tictactoe_board::{Note, WinningLine, focus_index, mark_key, status_key};
use crate::hooks::keys::{claim, index_at};
use crate::providers::notices::use_notices;
use crate::providers::settings::use_settings;
use crate::text::{text, tictactoe, use_i18n};

const CENTRE: usize = 40;

#[component]
pub fn UltimateBoard(
    /// The position to show.
    game: Memo<Game>,
    /// Of the whole game, which may have gone on from that position.
    #[prop(into)]
    status: Signal<Status>,
    /// Whether a move may be made.
    takes_move: Memo<bool>,
    /// The keyboard's cursor goes to the first.
    notes: Memo<Vec<(Cell, Note)>>,
    #[prop(into)] on_play: Callback<usize>,
) -> impl IntoView {
    let (i18n, settings, notices) = (use_i18n(), use_settings(), use_notices());
    let (aim, cursor) = (Aim::default(), RwSignal::new(CENTRE));
    let legal =
        Memo::new(move |_| if takes_move.get() { game.read().legal_moves() } else { Vec::new() });
    let aimed =
        Memo::new(move |_| aim.index().and_then(Cell::new).filter(|it| legal.read().contains(it)));
    // The cursor goes where the next move must be, which saves up to a dozen arrow keys a move.
    Effect::new(move || {
        aim.held.set(None);
        let (legal, at) = (legal.get(), cursor.get_untracked());
        let nearest = legal.iter().min_by_key(|it| (it.index() != at, it.square().index() != 4));
        if let Some(cell) = nearest.map(|&it| notes.read().first().map_or(it, |noted| noted.0)) {
            cursor.set(cell.index());
            if matches!(document().query_selector(".nine :focus-visible"), Ok(Some(_))) {
                focus_index(cell.index());
            }
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let Some(at) = index_at(&event).and_then(Cell::new) else { return };
        let index = at.index();
        match claim(&event, settings, |key| {
            matches!(key, Key::Go(_) | Key::Activate | Key::Around | Key::Jump)
        }) {
            Some(Key::Go(step)) => {
                let (column, row) = step.from((index % 9, index / 9), (9, 9));
                focus_index(row * 9 + column);
            }
            Some(Key::Jump) => {
                let next = legal.get().into_iter().min_by_key(|&it| it <= at);
                if !focus_first("[data-note=hint]:not(:focus)") {
                    next.inspect(|cell| focus_index(cell.index()));
                }
            }
            Some(Key::Around) => {
                notices.announce(tictactoe::boards(i18n.locale(), &game.read(), at.board()))
            }
            Some(_) => on_play.run(index),
            None => {}
        }
    };
    let cell = move |cell: Cell| {
        let look = Memo::new(move |_| {
            let game = game.read();
            Look {
                mark: game.mark(cell),
                board: game.board_status(cell.board()),
                destination: game.destination(cell).filter(|_| takes_move.get()),
                note: notes.read().iter().find(|it| it.0 == cell).map(|it| it.1),
                is_last: game.moves().last() == Some(&cell),
                is_aimed: aimed.get() == Some(cell),
                has_cursor: cursor.get() == cell.index(),
            }
        });
        view! { <UltimateCell cell look /> }
    };
    let row = move |row: usize| view! { <div role="row">{Cell::all().skip(row * 9).take(9).map(cell).collect_view()}</div> };
    view! {
        <div class="nine" data-mover=move || mark_key(Some(game.read().turn()))>
            <SmallBoards game aimed />
            <div
                role="grid"
                aria-label=text!(i18n, ultimate.board)
                data-status=move || status_key(status.get())
                data-turn=move || mark_key(Some(game.read().turn()))
                on:keydown=on_key
                on:focusin=move |event: FocusEvent| {
                    index_at(&event).inspect(|&index| cursor.set(index));
                    aim.focus(&event);
                }
                on:focusout=move |_| aim.leave()
                on:pointerover=move |event| aim.enter(event)
                on:pointerleave=move |_| aim.leave()
                on:pointerdown=move |event| aim.press(event)
                on:pointerup=move |event| aim.lift(event)
                on:click=move |event: MouseEvent| {
                    index_at(&event).filter(|_| aim.held.get().is_none()).inspect(|&index| on_play.run(index));
                }
            >
                {(0..9).map(row).collect_view()}
            </div>
            <WinningLine lines=move || game.read().winning_lines() />
            <Show when=move || aim.held.get().is_some()>
                <p class="again">{text!(i18n, ultimate.tap_again)}</p>
            </Show>
        </div>
    }
    .into_any()
}

/// Who has each small board, where the next move may be, and where the one after it would be.
#[component]
fn SmallBoards(game: Memo<Game>, aimed: Memo<Option<Cell>>) -> impl IntoView {
    let onward = Memo::new(move |_| {
        let mut game = game.get();
        if aimed.get().is_some_and(|cell| game.play(cell)) {
            game.legal_boards()
        } else {
            Vec::new()
        }
    });
    let board = move |board: Square| {
        let sign = move || match game.read().board_status(board) {
            Status::Playing => "",
            Status::Won(mark) => mark_key(Some(mark)),
            Status::Draw => "draw",
        };
        view! {
            <div
                data-sign=sign
                class:due=move || game.read().legal_boards().contains(&board)
                class:onward=move || onward.read().contains(&board)
            />
        }
    };
    view! { <div class="boards">{Square::all().map(board).collect_view()}</div> }
}
