//! What goes with the board: whose turn it is, the rival, the score and the review.

use leptos::prelude::*;
use ninesquare_engine::Side;
use ninesquare_player::hunt::{Match, Rival};
use ninesquare_player::input::keys::Key;

use super::table::Table;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::{Choice, Slider};
use crate::components::layout::LiveRegion;
use crate::components::work::WorkReport;
use crate::text::{Locale, duels, say, text, use_i18n};

#[component]
pub fn Panel(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    let is_over = Memo::new(move |_| table.game.read().is_over());
    view! {
        <div class="tools">
            <Choice
                name="opponent"
                legend=text!(i18n, ultimate.opponent)
                options=&Rival::ALL
                label=duels::rival
                chosen=table.rival
                on_pick=move |rival| table.choose_rival(rival)
            />
        </div>
        <div class="messages" tabindex="0">
            <LiveRegion class="told">
                <p class="headline">
                    {i18n.text(move |locale| headline(locale, &table.game.read()))}
                    <small>{i18n.text(move |locale| score(locale, table))}</small>
                </p>
                <p class="advice">{i18n.text(move |locale| remark(locale, table))}</p>
            </LiveRegion>
            <WorkReport work=table.computer.work />
            <WorkReport work=table.review.work />
            <Show when=move || is_over.get()>
                <Steps table />
            </Show>
        </div>
        <div class="row next">
            <Button
                label=text!(i18n, minesweeper.new_game)
                icon=icons::RETRY
                action="new"
                key=Key::New
                on_press=move || table.restart()
            />
        </div>
    }
    .into_any()
}

fn headline(locale: Locale, game: &Match) -> String {
    let (side, name) = (game.hunt.turn(), duels::hunter(locale, game, game.hunt.turn()));
    match (game.is_over(), game.computer.map(|computer| computer == side)) {
        (false, Some(false)) => say!(locale, duels.your_turn).into(),
        (false, Some(true)) => say!(locale, hunt.computers_turn).into(),
        (false, None) => say!(locale, hunt.turn, name),
        (true, Some(false)) => say!(locale, tictactoe.you_win).into(),
        (true, Some(true)) => say!(locale, tictactoe.you_lose).into(),
        (true, None) => say!(locale, tictactoe.wins, mark = name),
    }
}

/// The rule; after the game, the certain mines that were left.
fn remark(locale: Locale, table: Table) -> String {
    let game = table.game.get();
    let (picks, name) = (game.hunt.picks(), |side| duels::hunter(locale, &game, side));
    match (table.review.get(), table.viewed()) {
        _ if !game.is_over() => say!(locale, hunt.rule).into(),
        (None, _) | (_, Some(0)) => String::new(),
        (Some(_), Some(count)) => match table.mines_left().len() {
            0 => duels::pick(locale, &game, picks[count - 1]),
            mines => say!(locale, hunt.left_here, name = name(picks[count - 1].side), mines),
        },
        (Some(left), None) => {
            let [first, second] = Side::ALL.map(|side| {
                let own = picks.iter().zip(left.iter()).filter(|(pick, _)| pick.side == side);
                let mut cells: Vec<_> = own.flat_map(|(_, cells)| cells).collect();
                cells.sort();
                cells.dedup();
                say!(locale, hunt.left_by, count = cells.len(), name = name(side))
            });
            say!(locale, hunt.left_in_all, first, second)
        }
    }
}

fn score(locale: Locale, table: Table) -> String {
    let rivalry = table.rivalry.get();
    match (rivalry.won, rivalry.lost) {
        (0, 0) => String::new(),
        (won, lost) if rivalry.rival == Rival::Friend => say!(locale, hunt.score_of_two, won, lost),
        (won, lost) => say!(locale, hunt.score, won, lost),
    }
}

/// How many picks are on show, and how many there are.
fn progress(table: Table) -> (usize, usize) {
    let total = table.game.read().hunt.picks().len();
    (table.viewed().unwrap_or(total), total)
}

#[component]
fn Steps(table: Table) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <div class="stepping">
            <Button
                label=text!(i18n, review.step_back)
                icon=icons::BACK
                class="bare"
                action="review"
                key=Key::Earlier
                enabled=move || progress(table).0 != 0
                on_press=move || table.view(progress(table).0 - 1)
            />
            <Scrubber table />
            <Button
                label=text!(i18n, review.step_on)
                icon=icons::ONWARD
                class="bare"
                action="step"
                key=Key::Later
                enabled=move || table.viewed().is_some()
                on_press=move || table.view(progress(table).0 + 1)
            />
        </div>
    }
    .into_any()
}

#[component]
fn Scrubber(table: Table) -> impl IntoView {
    let (i18n, total) = (use_i18n(), Memo::new(move |_| progress(table).1));
    move || {
        view! {
            <Slider
                label=text!(i18n, review.scrubber)
                max=total.get()
                value=move || progress(table).0
                value_text=text!(i18n, review.move_of, move_count = progress(table).0, total = total.get())
                on_input=move |pick_count| table.view(pick_count)
            />
        }
    }
}
