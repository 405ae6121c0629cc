//! What is said of a puzzle: the task, the result, why an answer is wrong, and the proof.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Goal;
use ninesquare_engine::minesweeper::{CellId, Size};
use ninesquare_player::language::Language;
use ninesquare_player::trainer::PuzzleStatus;
use ninesquare_worker::explanation::{Explanation, Explanations};

use crate::components::button::Button;
use crate::components::coaching::Explained;
use crate::components::layout::LiveRegion;
use crate::text::{td_string, text, use_i18n};

#[derive(Clone, Copy)]
pub(super) struct ProofState {
    /// Why the answer is wrong.
    pub miss: RwSignal<Option<Explanations>>,
    /// Whether its mines are hidden, since a proof that supposes others is easier to follow so.
    pub hides_mines: RwSignal<bool>,
    /// Whether the last move was not of the kind that the lesson asks for.
    pub is_other_move: RwSignal<bool>,
    steps: StoredValue<Vec<(Explanations, Vec<CellId>)>>,
    /// The step on show, if the proof is.
    at: RwSignal<usize>,
    shows_proof: Signal<bool>,
}

impl ProofState {
    pub fn new(steps: Vec<(Explanations, Vec<CellId>)>, shows_proof: Signal<bool>) -> ProofState {
        let (miss, hides_mines, is_other_move, at) = Default::default();
        ProofState {
            miss,
            hides_mines,
            is_other_move,
            steps: StoredValue::new(steps),
            at,
            shows_proof,
        }
    }

    /// The step on show, and the mines that were found before it.
    pub fn step(self, language: Language) -> Option<(Explanation, Vec<CellId>)> {
        let steps = self.steps.read_value();
        let (words, found) = steps.get(self.at.get()).filter(|_| self.shows_proof.get())?;
        Some((words[language as usize].clone(), found.clone()))
    }

    /// A cell that the step on show decides.
    pub fn subject(self, language: Language) -> Option<CellId> {
        self.step(language)?
            .0
            .paints
            .iter()
            .find(|paint| paint.tone.is_answer())
            .map(|paint| paint.cell)
    }
}

#[component]
pub(super) fn Remarks(
    told: ProofState,
    goal: Goal,
    size: Size,
    outcome: Memo<PuzzleStatus>,
) -> impl IntoView {
    let (i18n, steps) = (use_i18n(), told.steps.read_value().len());
    let headline = i18n.text(move |locale| match (outcome.get(), goal) {
        (PuzzleStatus::Solved, _) => td_string!(locale, trainer.solved),
        (PuzzleStatus::Failed(_), _) => td_string!(locale, trainer.failed),
        (_, Goal::Flag) => td_string!(locale, trainer.task_flag),
        (_, Goal::Chord) => td_string!(locale, trainer.task_chord),
        (_, Goal::Guess) => td_string!(locale, trainer.task_guess),
        _ => td_string!(locale, trainer.task_open),
    });
    let explained = move |explanation: Explanation| view! { <Explained explanation size /> };
    view! {
        <div class="remarks">
            <LiveRegion class="advice">
                <p class="task" data-outcome=move || { <&str>::from(outcome.get()) }>
                    {headline}
                </p>
                <Show when=move || goal == Goal::Flag && outcome.get() == PuzzleStatus::Open>
                    <p class="for-mouse">{text!(i18n, trainer.flag_by_mouse)}</p>
                    <p class="for-touch">{text!(i18n, trainer.flag_by_touch)}</p>
                </Show>
                <Show when=move || told.is_other_move.get()>
                    <p class="nudge">
                        {if goal == Goal::Flag { text!(i18n, trainer.not_a_flag) } else { text!(i18n, trainer.not_a_chord) }}
                    </p>
                </Show>
                {move || told.miss.get().map(|miss| explained(miss[i18n.language() as usize].clone()))}
                {move || told.step(i18n.language()).map(|(step, _)| explained(step))}
            </LiveRegion>
            <Show when=move || told.miss.read().is_some() && told.shows_proof.get()>
                <Button
                    label=text!(i18n, trainer.hide_mines)
                    pressed=told.hides_mines
                    on_press=move || told.hides_mines.update(|it| *it = !*it)
                />
            </Show>
            <Show when=move || { steps > 1 && told.shows_proof.get() }>
                <Button
                    label=i18n.text(move |locale| match told.at.get() + 1 {
                        step if step < steps => td_string!(locale, trainer.next_step, step = step + 1, steps),
                        _ => td_string!(locale, trainer.first_step).into(),
                    })
                    action="step"
                    on_press=move || told.at.update(|at| *at = (*at + 1) % steps)
                />
            </Show>
        </div>
    }
    .into_any()
}
