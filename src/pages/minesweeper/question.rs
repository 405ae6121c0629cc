//! What the player is asked before something that has a cost.

use leptos::prelude::*;
use ninesquare_player::attempt::{Event, Question, Request};
use ninesquare_player::game::source::Category;

use super::play::{Play, use_play};
use crate::browser::time;
use crate::components::dialog::Confirm;
use crate::components::later::later;
use crate::hooks::summary::use_summary;
use crate::providers::profile::use_profile;
use crate::text::{say, text, use_i18n};

#[component]
pub fn QuestionDialog() -> impl IntoView {
    let play = use_play();
    view! { <Show when=move || play.question.read().is_some()>{later!(=> view! { <Asking /> })}</Show> }
}

#[component]
fn Asking() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let close = move || play.question.set(None);
    let dialog = move |(question, request): (Question, Request)| {
        let (title, message, yes) = match question {
            Question::CostsStreak => (
                text!(i18n, daily.costs_streak_title),
                cost_of_help(play),
                text!(i18n, daily.use_help),
            ),
            Question::ShowsMines => (
                text!(i18n, sharing.shows_mines_title),
                text!(i18n, sharing.link_shows_mines),
                text!(i18n, sharing.share_anyway),
            ),
            Question::GivesUpDay => (
                text!(i18n, daily.give_up_title),
                text!(i18n, daily.first_attempt),
                text!(i18n, daily.give_up),
            ),
        };
        view! { <Confirm title message yes on_yes=move || play.send(Event::Confirmed(request)) on_close=close /> }
    };
    move || play.question.get().map(dialog)
}

/// What help costs on a day's board.
pub fn cost_of_help(play: Play) -> Signal<String> {
    let (profile, summary) = (use_profile(), use_summary(Category::Daily));
    let days = play.attempt.read_untracked().save().source.date().zip(time::now().today);
    use_i18n().text(move |locale| {
        let summary = summary.get().unwrap_or_default();
        match days
            .is_some_and(|(date, today)| profile.with(|it| it.holds_streak(&summary, date, today)))
        {
            true => say!(locale, daily.costs_streak),
            false => say!(locale, daily.costs_day),
        }
    })
}
