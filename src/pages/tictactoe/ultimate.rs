//! Ultimate's page, with its lesson and its hints in words.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::ultimate::{Cell, Game, Reason, Suggestion};
use ninesquare_player::tictactoe::{Event, Match};

use super::by_link;
use super::frame::{Message, Side};
use super::review::{ReviewPanel, Reviewing, use_review};
use super::table::{Hint, Table};
use crate::components::page::Page;
use crate::components::tictactoe_board::Note;
use crate::components::ultimate_board::UltimateBoard;
use crate::providers::worker::use_workers;
use crate::text::tictactoe::{self, place};
use crate::text::{Locale, names, say, text, use_i18n};

#[component]
pub fn UltimateTable(
    table: Table,
    /// The mode's own options.
    children: Children,
) -> impl IntoView {
    let (i18n, reviewing) = (use_i18n(), use_review(table));
    use_workers().warm_up();
    let game = Memo::new(move |_| {
        let game = table.shown.read().game.rewound(reviewing.viewed.get().unwrap_or(usize::MAX));
        game.ultimate().cloned().unwrap_or_default()
    });
    view! {
        <Page class="tictactoe ultimate" title=text!(i18n, ultimate.name) has_back=false>
            <Message table remark=i18n.text(move |locale| remark(locale, table, reviewing, &game.read())) />
            <div class="own">
                <UltimateBoard
                    game
                    status=move || table.shown.read().game.status()
                    takes_move=Memo::new(move |_| table.shown.read().takes_move())
                    notes=Memo::new(move |_| notes(i18n.locale(), table, reviewing))
                    on_play=move |index| table.send(Event::Play(index))
                />
            </div>
            <Side table review=view! { <ReviewPanel table reviewing /> }.into_any()>
                {children()}
                <details>
                    <summary>{text!(i18n, ultimate.how)}</summary>
                    <p>{text!(i18n, ultimate.rules)}</p>
                    <p>{text!(i18n, ultimate.signs)}</p>
                </details>
            </Side>
        </Page>
    }
    .into_any()
}

fn remark(locale: Locale, table: Table, reviewing: Reviewing, game: &Game) -> String {
    let shown = table.shown.read();
    match (table.hint(), reviewing.viewed.get(), table.lesson_step()) {
        (Some(Hint::Ultimate(suggestion)), ..) => hint(locale, suggestion),
        (Some(_), ..) => say!(locale, ultimate.thinking).into(),
        (_, Some(move_count), _) => say!(locale, ultimate.looking_back, number = move_count + 1),
        _ if shown.awaits_sending() => by_link::remark(locale, table).unwrap_or_default().into(),
        _ if game.moves().is_empty() && !shown.takes_move() => String::new(),
        (.., Some(step)) => lesson(locale, step, game),
        _ => match (game.moves().last(), &game.legal_boards()[..]) {
            (_, []) => reviewing.turning_point().map_or_else(String::new, |point| {
                say!(locale, ultimate.turned_at, number = point.index + 1)
            }),
            (None, _) => say!(locale, ultimate.anywhere).into(),
            (Some(last), &[board]) if board == last.square() => {
                say!(
                    locale,
                    ultimate.must_play,
                    mark = names::mark(game.turn()),
                    board = place(locale, board)
                )
            }
            (Some(&last), _) => free_move(locale, last),
        },
    }
}

fn free_move(locale: Locale, last: Cell) -> String {
    say!(locale, ultimate.free_move, board = place(locale, last.square()))
}

/// The rule, told of the move that was just made.
fn lesson(locale: Locale, step: usize, game: &Game) -> String {
    let words = match game.moves().last() {
        None => say!(locale, ultimate.lesson_first).into(),
        Some(last) if game.legal_boards() != [last.square()] => free_move(locale, *last),
        Some(last) if step == Match::LESSON_STEPS => {
            say!(locale, ultimate.lesson_last, place = place(locale, last.square()))
        }
        Some(last) => {
            let [mark, other] = [game.turn().other(), game.turn()].map(names::mark);
            say!(locale, ultimate.lesson_sent, mark, other, place = place(locale, last.square()))
        }
    };
    say!(locale, ultimate.lesson, step, steps = Match::LESSON_STEPS, words)
}

fn hint(locale: Locale, suggestion: Suggestion) -> String {
    let reason: String = match suggestion.reason {
        Reason::WinsGame => say!(locale, ultimate.wins_game).into(),
        Reason::ForcesWin { moves } => say!(locale, ultimate.forces_win, moves),
        Reason::OnlyMove => say!(locale, ultimate.only_move).into(),
        Reason::HoldsDraw => say!(locale, ultimate.holds_draw).into(),
        Reason::Lost => say!(locale, ultimate.lost).into(),
        Reason::WinsBoard => say!(locale, ultimate.wins_board).into(),
        Reason::Blocks => say!(locale, ultimate.blocks).into(),
        Reason::AvoidsFreeMove => say!(locale, ultimate.avoids_free_move).into(),
        _ => say!(locale, ultimate.did_best).into(),
    };
    say!(locale, ultimate.play_at, cell = tictactoe::cell(locale, suggestion.cell), reason)
}

fn notes(locale: Locale, table: Table, reviewing: Reviewing) -> Vec<(Cell, Note)> {
    let point =
        reviewing.turning_point().filter(|point| reviewing.viewed.get() == Some(point.index));
    match (table.hint(), point) {
        (Some(Hint::Ultimate(suggestion)), _) => {
            vec![(suggestion.cell, Note { kind: "hint", words: say!(locale, tictactoe.play_here) })]
        }
        (_, Some(point)) => vec![
            (point.better, Note { kind: "better", words: say!(locale, ultimate.better) }),
            (point.played, Note { kind: "mistake", words: say!(locale, ultimate.played) }),
        ],
        _ => Vec::new(),
    }
}
