//! What is said of a puzzle: the task, the result, why an answer is wrong, and the proof.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Goal;
use ninesquare_engine::minesweeper::{CellId, Hint, Size};
use ninesquare_player::trainer::{PuzzleStatus, Response};
use ninesquare_worker::jobs::Posed;

use crate::components::button::Button;
use crate::components::coaching::Explained;
use crate::components::layout::LiveRegion;
use crate::text::explanation::{Explanation, explain_hint, explain_miss, explain_step};
use crate::text::{Locale, say, text, use_i18n};

#[derive(Clone, Copy)]
pub(super) struct ProofState {
    /// The risk of the cell that was wrongly chosen, once a layout shows why.
    pub miss: RwSignal<Option<f64>>,
    /// Whether its mines are hidden, since a proof that supposes others is easier to follow so.
    pub hides_mines: RwSignal<bool>,
    /// Why that cell is a mine, if it must be one.
    pub mine_proof: RwSignal<Option<Hint>>,
    /// Whether that is on show in place of the solution.
    asks_why: RwSignal<bool>,
    /// What came of the last gesture.
    pub response: RwSignal<Option<Response>>,
    posed: StoredValue<Posed>,
    /// The step on show, if the proof is.
    at: RwSignal<usize>,
    shows_proof: Signal<bool>,
}

impl ProofState {
    pub fn new(posed: Posed, shows_proof: Signal<bool>) -> ProofState {
        let (miss, hides_mines, mine_proof, asks_why, response, at) = Default::default();
        let posed = StoredValue::new(posed);
        ProofState { miss, hides_mines, mine_proof, asks_why, response, posed, at, shows_proof }
    }

    /// The step on show, and the mines that were found before it.
    pub fn step(self, locale: Locale) -> Option<(Explanation, Vec<CellId>)> {
        let (posed, at) = (self.posed.read_value(), self.shows_proof.get().then(|| self.at.get())?);
        if let Some(proof) = self.mine_proof.read().as_ref().filter(|_| self.asks_why.get()) {
            return Some((explain_hint(proof, posed.puzzle.diagram().size(), locale), Vec::new()));
        }
        let found = posed.solution.iter().take(at).flat_map(|step| step.mines()).copied();
        Some((explain_step(&posed, at, locale), found.collect()))
    }

    /// A cell that the step on show decides.
    pub fn subject(self, locale: Locale) -> Option<CellId> {
        self.step(locale)?.0.subject()
    }
}

#[component]
pub(super) fn Remarks(
    told: ProofState,
    goal: Goal,
    size: Size,
    outcome: Memo<PuzzleStatus>,
) -> impl IntoView {
    let (i18n, steps) = (use_i18n(), told.posed.read_value().solution.len());
    let is_drill = told.posed.read_value().puzzle.focus().is_some();
    let nudge = move || {
        let locale = i18n.locale();
        let words = match (told.response.get()?, goal) {
            (Response::AlsoRight, _) => say!(locale, trainer.also_right),
            (Response::OtherMove, Goal::Flag) => say!(locale, trainer.not_a_flag),
            (Response::OtherMove, Goal::Chord) => say!(locale, trainer.not_a_chord),
            (Response::OtherMove, _) => say!(locale, trainer.no_chords),
            _ => return None,
        };
        Some(view! { <p class="nudge">{words}</p> })
    };
    let headline = i18n.text(move |locale| match (outcome.get(), goal) {
        (PuzzleStatus::Solved, _) => say!(locale, trainer.solved),
        (PuzzleStatus::Failed(_), _) => say!(locale, trainer.failed),
        (_, Goal::Flag) if is_drill => say!(locale, trainer.task_flag_here),
        _ if is_drill => say!(locale, trainer.task_open_here),
        (_, Goal::Flag) => say!(locale, trainer.task_flag),
        (_, Goal::Chord) => say!(locale, trainer.task_chord),
        (_, Goal::Guess) => say!(locale, trainer.task_guess),
        _ => say!(locale, trainer.task_open),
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
                {nudge}
                {move || told.miss.get().map(|risk| explained(explain_miss(&told.posed.read_value().puzzle, risk, i18n.locale())))}
                {move || told.step(i18n.locale()).map(|(step, _)| explained(step))}
            </LiveRegion>
            <Show when=move || told.miss.read().is_some() && told.shows_proof.get()>
                <Button
                    label=text!(i18n, trainer.hide_mines)
                    pressed=told.hides_mines
                    on_press=move || told.hides_mines.update(|it| *it = !*it)
                />
            </Show>
            <Show when=move || told.mine_proof.read().is_some() && told.shows_proof.get()>
                <Button label=text!(i18n, thinking.why) action="why" pressed=told.asks_why on_press=move || told.asks_why.update(|it| *it = !*it) />
            </Show>
            <Show when=move || { steps > 1 && told.shows_proof.get() && !told.asks_why.get() }>
                <Button
                    label=i18n.text(move |locale| match told.at.get() + 1 {
                        step if step < steps => say!(locale, trainer.next_step, step = step + 1, steps),
                        _ => say!(locale, trainer.first_step).into(),
                    })
                    action="step"
                    on_press=move || told.at.update(|at| *at = (*at + 1) % steps)
                />
            </Show>
        </div>
    }
    .into_any()
}
