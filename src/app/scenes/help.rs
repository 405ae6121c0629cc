//! The rules and the controls, and the common patterns on small boards that can be played.

use leptos::prelude::*;

use crate::app::components::board::{Board, Viewer};
use crate::app::components::controls::{Button, card, facts, group, paragraph, status, views};
use crate::app::components::{icons, overlays::key_list, page::page};
use crate::app::input::Intent;
use crate::app::lesson::Lesson;
use crate::app::live::words;
use crate::app::session::Session;
use crate::app::tag::tag;
use crate::app::text::{Text, common, help as t, noughts};
use crate::engine::minesweeper::Status;

pub fn scene() -> AnyView {
    let terms = |terms: &[(Text, Text)]| {
        facts("terms", terms.iter().map(|&(term, told)| (term, told.into())).collect())
    };
    let mut rules: Vec<AnyView> = t::RULES.map(|rule| paragraph("", rule)).into();
    rules.push(terms(&t::CONTROLS));
    page(
        "wide",
        common::HELP.into(),
        vec![
            card(common::MINESWEEPER, rules),
            card(
                t::PATTERNS,
                vec![group("lessons", t::LESSONS.iter().filter_map(lesson).collect())],
            ),
            group(
                "cards",
                vec![
                    group(
                        "stack",
                        vec![
                            card(t::FIGURES_TITLE, vec![terms(&t::FIGURES)]),
                            card(noughts::NAME, vec![paragraph("", t::NOUGHTS)]),
                        ],
                    ),
                    card(common::KEYS, vec![key_list()]),
                ],
            ),
        ],
    )
}

fn lesson(lesson: &'static Lesson) -> Option<AnyView> {
    let start = Session::showing(lesson.game()?);
    let viewer = Viewer::new(start.game().size());
    let session = RwSignal::new(start.clone());
    let play = move |intent: Intent| {
        let (action, cell) = intent.action(session.read().game(), true, false);
        session.write().play(action, cell, 0.0);
    };
    let remark = words(move || match session.read().game() {
        game if game.status() == Status::Lost => t::HIT.now(),
        game if lesson.is_solved(game) => t::SOLVED.now(),
        _ => String::new(),
    });
    let again = view! {
        <Button label=common::TRY_AGAIN icon=icons::RETRY class="bare" press=move || session.set(start.clone()) />
    };
    Some(group(
        "lesson",
        views![
            tag("h3", "").text(lesson.title),
            paragraph("", lesson.text),
            group(
                "row",
                views![group("table", views![view! { <Board session viewer play /> }]), again]
            ),
            status("", vec![paragraph("target", remark)]),
        ],
    ))
}
