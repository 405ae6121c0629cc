//! One puzzle on the board: its counter, the player's answer, and the coach's proof.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::{Goal, Puzzle};
use ninesquare_engine::minesweeper::{CellId, Face};
use ninesquare_player::input::{Controls, Intent};
use ninesquare_player::trainer::{Answer, PuzzleStatus, Response};
use ninesquare_worker::jobs::{Posed, Refute};

use super::queue::PuzzleQueue;
use super::remarks::{ProofState, Remarks};
use crate::browser::time::steady_ms;
use crate::components::board::{Board, BoardStatus, Look, use_viewport};
use crate::components::button::Button;
use crate::components::counter::Counter;
use crate::components::icons;
use crate::components::work::WorkReport;
use crate::hooks::task::use_task;
use crate::providers::navigator::use_navigator;
use crate::providers::notices::use_notices;
use crate::providers::settings::use_settings;
use crate::providers::worker::use_workers;
use crate::text::explanation::Tone;
use crate::text::{names, text, use_i18n};

/// A puzzle that has just been decided.
pub(super) struct Answered {
    pub puzzle: Puzzle,
    pub is_solved: bool,
    /// Since it was shown.
    pub ms: u32,
}

/// When the coach's proof shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ProofTiming {
    #[default]
    AfterAnswer,
    FromTheStart,
    Never,
}

/// The queue's puzzle, laid out afresh for each one. The buttons stay from one to the next.
#[component]
pub(super) fn PuzzleTable(
    queue: PuzzleQueue,
    #[prop(into)] on_answer: Callback<Answered>,
    #[prop(optional, into)] proof: Signal<ProofTiming>,
    /// What stands opposite the counter.
    #[prop(optional, into)]
    gauge: ViewFn,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let (is_flagging, is_first_visit) = (RwSignal::new(false), use_navigator().is_first_visit());
    let table = move |(number, posed): (u32, Posed)| {
        let (gauge, proof) = (gauge.clone(), proof.get_untracked());
        // A lesson's first board comes after words, and a page that has just loaded takes no focus.
        let takes_focus = number > 0 || (!is_first_visit && proof != ProofTiming::FromTheStart);
        view! { <Table queue posed proof is_flagging takes_focus on_answer gauge /> }
    };
    view! {
        <For each=move || queue.posed.get() key=|posed| posed.0 children=table />
        <WorkReport work=queue.task.work />
        <div class="row moves">{children()}</div>
    }
    .into_any()
}

#[component]
fn Table(
    queue: PuzzleQueue,
    posed: Posed,
    proof: ProofTiming,
    is_flagging: RwSignal<bool>,
    takes_focus: bool,
    on_answer: Callback<Answered>,
    gauge: ViewFn,
) -> impl IntoView {
    let (i18n, settings, notices) = (use_i18n(), use_settings(), use_notices());
    let (workers, refuting) = (use_workers(), use_task());
    let puzzle = posed.puzzle.clone();
    let (size, goal) = (puzzle.diagram().size(), puzzle.goal());
    let first = middle_clue(&puzzle);
    let (viewport, answer) = (use_viewport(size), RwSignal::new(Answer::new(puzzle)));
    let outcome = Memo::new(move |_| answer.read().outcome());
    let shows_proof = move || match proof {
        ProofTiming::AfterAnswer => outcome.get() != PuzzleStatus::Open,
        _ => proof == ProofTiming::FromTheStart,
    };
    let told = ProofState::new(posed, Signal::derive(shows_proof));
    match takes_focus {
        true => viewport.focus(first),
        false => viewport.begin_at(first),
    }
    Effect::new(move || {
        _ = told.subject(i18n.locale()).inspect(|&cell| viewport.reveal_soon(cell))
    });

    let refute = move |puzzle: Puzzle, cell: CellId| {
        let job = Refute { puzzle, cell };
        refuting.run(async move || {
            if let Some(refutation) = workers.run(&job).await? {
                answer.write().refute(refutation.layout);
                told.miss.set(Some(refutation.risk));
                told.mine_proof.set(refutation.proof);
            }
            Ok(())
        });
    };
    let apply = move |intent: Intent| {
        let controls =
            Controls { click_chords: settings.get_untracked().click_chords, questions: false };
        let response = answer.write().play(intent, controls);
        told.response.set(Some(response));
        if response == Response::Decided {
            if let PuzzleStatus::Failed(cell) = outcome.get_untracked() {
                refute(answer.get_untracked().puzzle().clone(), cell);
            }
            queue.outcome.set(outcome.get_untracked());
        }
        response
    };
    // What was done before a reload is shown again, and not counted again.
    queue.place.get_untracked().intents.into_iter().for_each(|intent| _ = apply(intent));
    let play = move |intent: Intent| {
        queue.place.write().intents.push(intent);
        match (apply(intent), intent) {
            (Response::Decided, _) => on_answer.run(Answered {
                puzzle: answer.get_untracked().puzzle().clone(),
                is_solved: outcome.get_untracked() == PuzzleStatus::Solved,
                ms: (steady_ms() - queue.place.get_untracked().shown_at_ms) as u32,
            }),
            (Response::Undecided, Intent::Mark(cell)) => {
                notices.announce(
                    names::face(i18n.locale(), answer.read_untracked().face(cell)).into(),
                );
            }
            _ => {}
        }
    };
    let looks = Memo::new(move |_| {
        let face = |cell| match answer.read().face(cell) {
            Face::Mine if told.hides_mines.get() => Face::Covered,
            face => face,
        };
        let mut looks = Vec::from_iter(size.cells().map(|cell| Look::plain(face(cell))));
        let answered = answer.read();
        if answered.outcome() == PuzzleStatus::Open {
            answered
                .puzzle()
                .area()
                .iter()
                .for_each(|it| looks[it.index()].tone = Some(Tone::Blue));
            let right = if goal == Goal::Flag { Tone::Mine } else { Tone::Safe };
            answered.also_right().iter().for_each(|it| looks[it.index()].tone = Some(right));
        } else if let Some(look) =
            answered.puzzle().focus().and_then(|it| looks.get_mut(it.played.index()))
        {
            look.is_latest = true;
        }
        if let Some((explanation, found)) = told.step(i18n.locale()) {
            for mine in found {
                let look = &mut looks[mine.index()];
                look.face = if look.face == Face::Exploded { look.face } else { Face::Flag };
            }
            for paint in explanation.paints {
                let look = &mut looks[paint.cell.index()];
                (look.tone, look.label) = (Some(paint.tone), paint.label);
            }
        }
        looks
    });
    let status = move || match outcome.get() {
        PuzzleStatus::Open => BoardStatus::Playing,
        PuzzleStatus::Solved => BoardStatus::Won,
        PuzzleStatus::Failed(_) => BoardStatus::Lost,
    };
    view! {
        <div class="table" style=format!("--width:{};--height:{}", size.width(), size.height())>
            <div class="hud">
                <div>
                    <Counter mines_left=move || Some(answer.read().mines_left()) />
                </div>
                <Button
                    label=text!(i18n, minesweeper.flag_mode)
                    icon=icons::FLAG
                    class="bare"
                    pressed=is_flagging
                    on_press=move || is_flagging.update(|it| *it = !*it)
                />
                <div>{gauge.run()}</div>
            </div>
            <div class="own" data-more=viewport.hidden_sides>
                <Board viewport looks status on_intent=play is_flagging puzzle=move || { <&str>::from(outcome.get()) } />
            </div>
        </div>
        <Remarks told goal size outcome />
        <WorkReport work=refuting.work />
    }
    .into_any()
}

/// Where the cursor begins: on the number nearest the middle, or a drill's area, that has a covered cell beside it. That
/// gives no answer away, and a board too large for the screen opens on something to read.
fn middle_clue(puzzle: &Puzzle) -> CellId {
    let (diagram, area) = (puzzle.diagram(), puzzle.area());
    let size = diagram.size();
    let middle = area.get(area.len() / 2).copied().unwrap_or(size.centre());
    let is_clue = |&cell: &CellId| {
        matches!(diagram.face(cell), Face::Open(_))
            && size.neighbours(cell).any(|near| diagram.face(near).can_open())
    };
    let clues = size.cells().filter(is_clue);
    clues.min_by_key(|&cell| size.distance(cell, middle)).unwrap_or(middle)
}
