//! One lesson: its idea on a worked example, and then exercises until the player has it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::{Lesson, Order};
use ninesquare_engine::minesweeper::{Deal, Level};
use ninesquare_player::address::place::PuzzleSource;
use ninesquare_player::address::{Address, LearnParams};
use ninesquare_player::input::keys::Key;
use ninesquare_player::trainer::{IN_A_ROW, PuzzleStatus};

use super::modes::Next;
use super::names;
use super::queue::use_puzzle_queue;
use super::table::{Answered, ProofTiming, PuzzleTable};
use crate::components::button::Button;
use crate::components::layout::LiveRegion;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::hooks::training::use_training;
use crate::text::explanation::explain_lesson;
use crate::text::{say, text, use_i18n};

#[component]
pub(super) fn LessonPage(lesson: Lesson) -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let queue = use_puzzle_queue(|queue| queue.set(PuzzleSource::Example(lesson)));
    let is_exercise = matches!(queue.place.read_untracked().puzzle, Some(PuzzleSource::Made(..)));
    let is_example = RwSignal::new(!is_exercise);
    let in_a_row = Memo::new(move |_| training.progress().in_a_row(lesson));
    let next = move || {
        // The example leaves at once, so that an answer to it can't count as an exercise.
        if is_example.get_untracked() {
            queue.clear();
            is_example.set(false);
        }
        queue.next(Order::Lesson(lesson));
    };
    let count = move |Answered { is_solved, .. }| {
        if !is_example.get_untracked() {
            training.change_progress(|progress| progress.count_exercise(lesson, is_solved));
        }
    };
    let gauge = move || match is_example.get_untracked() {
        true => {
            view! { <p class="gauge"><small>{text!(i18n, trainer.example)}</small></p> }.into_any()
        }
        false => view! { <Streak in_a_row /> }.into_any(),
    };
    let proof =
        move || if is_example.get() { ProofTiming::FromTheStart } else { ProofTiming::AfterAnswer };
    let number = Lesson::ALL.iter().position(|&it| it == lesson).unwrap_or(0) + 1;
    let title = i18n.text(move |locale| {
        say!(locale, trainer.lesson_title, number, name = names::lesson(locale, lesson))
    });
    let idea =
        move || view! { <p class="idea">{i18n.text(move |it| explain_lesson(lesson, it))}</p> };
    let has_passed = move || !is_example.get() && in_a_row.get() == IN_A_ROW;
    let practise = move || {
        let label = text!(i18n, trainer.on_your_own);
        view! { <Button label action="next" key=Key::New on_press=next class:primary=move || !queue.is_open() /> }
    };
    let until_passed = move || {
        view! {
            <Link to=Address::Learn(LearnParams::default()) label=text!(i18n, trainer.all_lessons) />
            <Show when=move || !is_example.get() fallback=practise>
                <Next queue on_press=next />
            </Show>
        }
    };
    view! {
        <Page class="trainer" title>
            <Show when=move || is_example.get()>{idea}</Show>
            <PuzzleTable queue on_answer=count proof gauge>
                <LiveRegion class="praise">
                    <Show when=move || has_passed() && queue.outcome.get() == PuzzleStatus::Solved>
                        <p class="target">{text!(i18n, trainer.lesson_passed)}</p>
                    </Show>
                </LiveRegion>
                <Show when=has_passed fallback=until_passed>
                    <Button label=text!(i18n, trainer.one_more) action="next" key=Key::New on_press=next />
                    <Onward next=Lesson::ALL.get(number).copied() />
                </Show>
            </PuzzleTable>
            <Show when=move || !is_example.get()>{idea}</Show>
        </Page>
    }
}

/// A dot for each right answer in a row.
#[component]
fn Streak(in_a_row: Memo<u8>) -> impl IntoView {
    let label = text!(use_i18n(), trainer.in_a_row, count = in_a_row.get(), all = IN_A_ROW);
    let dot = move |at: u8| view! { <i class:lit=move || { at < in_a_row.get() } /> };
    view! {
        <p class="streak" role="img" aria-label=label>
            {(0..IN_A_ROW).map(dot).collect_view()}
        </p>
    }
}

/// Where to go from a lesson that is passed.
#[component]
fn Onward(next: Option<Lesson>) -> impl IntoView {
    let i18n = use_i18n();
    let (to, label) = match next {
        Some(lesson) => (
            Address::Learn(LearnParams { lesson: next }),
            i18n.text(move |it| say!(it, trainer.next_lesson, name = names::lesson(it, lesson))),
        ),
        None => {
            (Address::of_level(Level::Beginner, Deal::NoGuess), text!(i18n, trainer.play_a_game))
        }
    };
    view! { <Link to label class="primary" /> }
}
