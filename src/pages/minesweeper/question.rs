//! What the player is asked before something that has a cost.

use leptos::prelude::*;
use ninesquare_player::attempt::{Event, Question, Request};

use super::play::{Play, use_play};
use crate::browser::time;
use crate::components::dialog::Confirm;
use crate::components::later::later;
use crate::text::{text, use_i18n};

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

/// What help costs on a day's board. Only today's can end the streak.
pub fn cost_of_help(play: Play) -> Signal<String> {
    match play.attempt.read_untracked().save().source.date() == time::now().today {
        true => text!(use_i18n(), daily.costs_streak),
        false => text!(use_i18n(), daily.costs_day),
    }
}
