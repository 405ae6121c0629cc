//! What is said beside the board: how to begin, the coach's remark, and the result.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Status;
use ninesquare_player::attempt::{Attempt, Event};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::save::Challenge;

use super::play::use_play;
use super::result::{Outcome, Suggestion};
use crate::components::button::Button;
use crate::components::coaching::CoachRemark;
use crate::components::icons;
use crate::components::later::later;
use crate::components::layout::LiveRegion;
use crate::components::live_figures::LiveFigures;
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::{Locale, figures, names, say, text, use_i18n};

#[component]
pub fn Messages() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let (attempt, status, settings) = (play.attempt, play.status, use_settings());
    let challenge = Memo::new(move |_| attempt.read().save().challenge);
    view! {
        <LiveRegion class="told">
            <Show when=move || status.get().is_over()>
                <Headline />
            </Show>
            <CoachRemark coach=play.coach viewport=play.viewport />
            <Show when=move || status.get().is_over()>{later!(=> view! { <Outcome /> })}</Show>
        </LiveRegion>
        {move || challenge.get().map(|challenge| view! { <p class="target">{to_beat(i18n.locale(), challenge)}</p> })}
        <Show when=move || settings.get().live_figures && status.get() == Status::Playing>
            {later!(attempt: RwSignal<Attempt> => view! {
                <LiveFigures game=move || attempt.read().game().clone() clock=move || attempt.read().clock() />
            })}
        </Show>
        <Restore />
        <Tips />
        <AssistedNote />
    }
    .into_any()
}

/// How the game ended, its time, and the switch for its figures.
#[component]
fn Headline() -> impl IntoView {
    let (i18n, play, settings) = (use_i18n(), use_play(), use_settings());
    let is_won = play.status.get_untracked() == Status::Won;
    let time_ms = play.attempt.read_untracked().game().time_ms();
    view! {
        <div class="headline" class:won=is_won>
            <p>{if is_won { text!(i18n, minesweeper.won) } else { text!(i18n, minesweeper.lost) }}</p>
            <p class="time">{i18n.text(move |locale| figures::time(locale, time_ms))}</p>
            {later!(=> view! { <Suggestion /> })}
            <Button
                label=text!(i18n, minesweeper.figures)
                action="figures"
                pressed=Signal::derive(move || settings.get().result_figures)
                on_press=move || settings.update(|it| it.result_figures ^= true)
            />
        </div>
    }
}

fn to_beat(locale: Locale, Challenge { time_ms, assists }: Challenge) -> String {
    let (time, help) = (figures::time(locale, time_ms), names::assists(locale, assists));
    match assists.is_empty() {
        true => say!(locale, minesweeper.to_beat, time),
        false if help.is_empty() => {
            say!(locale, minesweeper.to_beat_assisted, time, help = say!(locale, common.assisted))
        }
        false => say!(locale, minesweeper.to_beat_assisted, time, help),
    }
}

/// The way back to a game that was just given up.
#[component]
fn Restore() -> impl IntoView {
    let (i18n, play, profile) = (use_i18n(), use_play(), use_profile());
    let given_up = Memo::new(move |_| {
        play.id.read();
        let is_ready = play.status.get() == Status::Ready;
        is_ready.then(|| profile.with(|it| it.restorable(play.attempt.read_untracked().save())))?
    });
    let restore =
        move || given_up.get().into_iter().for_each(|save| play.send(Event::Restore(save)));
    view! {
        <Show when=move || given_up.read().is_some()>
            <Button label=text!(i18n, common.restore) icon=icons::UNDO action="restore" on_press=restore />
        </Show>
    }
}

#[component]
fn Tips() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let settings = use_settings();
    let mouse_tip =
        i18n.text(move |locale| match (play.is_flagging.get(), settings.get().click_chords) {
            (true, _) => say!(locale, minesweeper.mouse_tip_flagging),
            (_, true) => say!(locale, minesweeper.mouse_tip),
            (_, false) => say!(locale, minesweeper.mouse_tip_no_chord),
        });
    let touch_tip = i18n.text(move |locale| match play.is_flagging.get() {
        true => say!(locale, minesweeper.touch_tip_flagging),
        false => say!(locale, minesweeper.touch_tip),
    });
    let first_id = play.id.get_untracked();
    let is_due =
        move || play.status.get() == Status::Ready && play.coach.explanation.read().is_none();
    view! {
        <Show when=move || is_due() && play.attempt.read().marked_start().is_some()>
            <p class="quiet">{text!(i18n, minesweeper.start_tip)}</p>
        </Show>
        <Show when=move || is_due() && play.attempt.read().has_unsafe_start()>
            <p class="quiet">{text!(i18n, minesweeper.no_start_tip)}</p>
        </Show>
        // The controls are told once, before the first game.
        <Show when=move || is_due() && play.id.get() == first_id>
            <div class="quiet">
                <p class="for-mouse">{mouse_tip}</p>
                <p class="for-touch">{touch_tip}</p>
            </div>
        </Show>
    }
}

/// Which help the game has had.
#[component]
fn AssistedNote() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let assists = Memo::new(move |_| play.attempt.read().save().assists);
    // On a fixed board it goes without saying until the end.
    let is_plain = move || !assists.get().is_disjoint(Assist::Known | Assist::Practice);
    let is_due = move || !assists.get().is_empty() && (play.status.get().is_over() || !is_plain());
    let note = i18n.text(move |locale| match names::assists(locale, assists.get()) {
        help if help.is_empty() => say!(locale, minesweeper.sets_no_record).into(),
        help => say!(locale, minesweeper.sets_no_record_with, help),
    });
    view! {
        <Show when=is_due>
            <p class="quiet assisted">{note}</p>
        </Show>
    }
}
