//! What the coach says, and a game's figures.

use leptos::prelude::*;

use super::board::Viewer;
use super::controls::{Button, facts, group, paragraph, views};
use super::icons;
use crate::app::browser::events::shortcut;
use crate::app::coach::{Advice, Coach};
use crate::app::input::keys::Key;
use crate::app::live::{Handler, Words, dynamic, effect, nothing, when, words};
use crate::app::state::app;
use crate::app::tag::{Tag, tag};
use crate::app::text::{Piece, Text, Tone, common, figures, mines as t, names};
use crate::engine::minesweeper::{CellId, Score, Size};

/// A chip names at most this many cells to a screen reader.
const MAX_NAMED: usize = 8;

/// The hint or the verdict. Its cell is scrolled into view, and J moves the focus there.
#[component]
pub fn Advised(coach: Coach, viewer: Viewer) -> AnyView {
    effect(move || coach.subject().into_iter().for_each(|cell| viewer.reveal_soon(cell)));
    shortcut(
        Key::Jump,
        (move || coach.subject().into_iter().for_each(|cell| viewer.focus(cell))).into(),
    );
    let advice = dynamic(move || {
        let partial = match *coach.advice.read() {
            Advice::Failed => return alert(t::NO_WORKER.into()),
            Advice::Thinking { .. } => return paragraph("advice late", t::THINKING),
            Advice::Hint { full, .. } => !full,
            _ => false,
        };
        let Some(telling) = coach.telling.get() else { return nothing() };
        let pieces = telling.reason.into_iter().map(|piece| shown(piece, viewer.size));
        let told = pieces
            .fold(tag("p", "").child(tag("strong", "").text(telling.title + " ")), Tag::child);
        let more = if partial { paragraph("quiet", t::PRESS_AGAIN) } else { nothing() };
        group("advice", vec![told.into_any(), more])
    });
    let too_hard = when(move || coach.risks.read().too_hard, || paragraph("advice", t::TOO_HARD));
    vec![advice, too_hard].into_any()
}

/// Hint and Odds. `helped` runs when either is about to tell the player something.
pub fn coach_buttons(coach: Coach, helped: Handler) -> Vec<AnyView> {
    let also_helped = helped.clone();
    let hint = move || {
        if coach.hint() {
            helped.run();
        }
    };
    let odds = move || {
        coach.switch_risks();
        if coach.risks.read().on {
            also_helped.run();
        }
    };
    views![
        view! {
            <Button label=common::HINT icon=icons::HINT action="hint" key=Key::Hint enabled=move || coach.can_hint() press=hint />
        },
        view! {
            <Button label=t::ODDS icon=icons::ODDS action="probabilities" key=Key::Odds on=move || coach.risks.read().on press=odds />
        },
    ]
}

pub fn alert(message: Words) -> AnyView {
    tag("p", "error").set("role", "alert").text(message).into_any()
}

fn shown(piece: Piece, size: Size) -> Tag {
    match piece {
        Piece::Words(words) => tag("span", "").text(words),
        Piece::Chip { words, tone, label, cells } => tag("span", "chip")
            .set("data-tone", tone_key(tone))
            .maybe("data-label", label.map(String::from).as_deref())
            .child(tag("span", "").text(words))
            .child(tag("span", "unseen").text(positions(&cells, size))),
    }
}

fn positions(cells: &[CellId], size: Size) -> String {
    let named =
        cells.iter().take(MAX_NAMED).map(|&cell| names::place(size.locate(cell), app().lang.get()));
    let mut named: Vec<String> = named.collect();
    if cells.len() > MAX_NAMED {
        named.push(t::AND_MORE.with(&[&(cells.len() - MAX_NAMED)]));
    }
    format!(" ({})", named.join("; "))
}

pub fn tone_key(tone: Tone) -> &'static str {
    match tone {
        Tone::Clue => "clue",
        Tone::Blue => "blue",
        Tone::Purple => "purple",
        Tone::Known => "known",
        Tone::Safe => "safe",
        Tone::Mine => "mine",
        Tone::Guess => "guess",
    }
}

/// The figures of a game; for one that was not won, also how far it got.
#[component]
pub fn Figures(score: Score, won: bool) -> AnyView {
    let percent = |percent: Option<u32>| figures::or_dash(percent.map(|it| format!("{it}%")));
    let time = |ms: Option<u32>| {
        words(move || figures::or_dash(ms.map(|ms| figures::time(ms, app().lang.get()))))
    };
    let bbbv =
        if won { score.bbbv.to_string() } else { format!("{}/{}", score.solved, score.bbbv) };
    let mut all: Vec<(Text, Words)> = vec![
        (t::TIME, time(Some(score.time_ms))),
        (t::BBBV, bbbv.into()),
        (t::SPEED, figures::or_dash(score.speed_hundredths().map(figures::hundredths)).into()),
        (t::CLICKS, score.clicks.to_string().into()),
        (t::EFFICIENCY, percent(score.efficiency_percent()).into()),
    ];
    if !won {
        all.push((t::PROGRESS, percent((score.solved * 100).checked_div(score.bbbv)).into()));
        all.push((t::ESTIMATE, time(score.estimated_ms())));
    }
    facts("figures", all)
}
