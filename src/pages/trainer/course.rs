//! The list of lessons, with how far the player has come.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Lesson;
use ninesquare_player::address::{Address, LearnParams};
use ninesquare_player::trainer::IN_A_ROW;

use super::lesson::LessonPage;
use super::names;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::hooks::training::use_training;
use crate::text::{say, text, use_i18n};

#[component]
pub fn LearnPage(params: LearnParams) -> impl IntoView {
    match params.lesson {
        Some(lesson) => view! { <LessonPage lesson /> }.into_any(),
        None => view! { <Course /> }.into_any(),
    }
}

#[component]
fn Course() -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let progress = Memo::new(move |_| training.progress());
    let item = move |&lesson: &Lesson| {
        let is_next = move || progress.read().next_lesson() == Some(lesson);
        let standing = i18n.text(move |locale| match progress.read().has_passed(lesson) {
            true => say!(locale, trainer.passed),
            false if is_next() => say!(locale, trainer.up_next),
            false => "",
        });
        view! {
            <li class:passed=move || progress.read().has_passed(lesson) class:upcoming=is_next>
                <Link
                    to=Address::Learn(LearnParams { lesson: Some(lesson) })
                    label=i18n.text(move |locale| names::lesson(locale, lesson))
                    detail=standing
                />
            </li>
        }
    };
    let passed = text!(
        i18n,
        trainer.lessons_passed,
        passed = progress.read().passed(),
        all = Lesson::ALL.len()
    );
    view! {
        <Page class="narrow" title=text!(i18n, trainer.learn)>
            <div class="card">
                <p>{text!(i18n, trainer.about_course, count = IN_A_ROW)}</p>
                <label class="field">
                    {passed}
                    <progress max=Lesson::ALL.len().to_string() value=move || progress.read().passed().to_string() />
                </label>
                <ol class="course">{Lesson::ALL.iter().map(item).collect_view()}</ol>
            </div>
        </Page>
    }
}
