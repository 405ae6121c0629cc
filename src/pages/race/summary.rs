//! How a series stands: the score, the last race, and what to do next.

use std::cmp::Ordering;

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Level;
use ninesquare_player::address::{Address, RaceParams};
use ninesquare_player::correspondence::Standing;
use ninesquare_player::game::id::GameId;
use ninesquare_player::race::{Course, MAX_NAME, Series};

use super::deal::NewBoard;
use super::watch::{OwnBoard, SideBySide};
use crate::browser::device::random_seed;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::layout::{Fact, LiveRegion};
use crate::components::page::Page;
use crate::providers::profile::use_profile;
use crate::providers::sharing::{Copied, use_sharing};
use crate::text::{Locale, duels, names, say, text, use_i18n};

#[component]
pub fn Summary(series: Memo<Series>) -> impl IntoView {
    let i18n = use_i18n();
    let friend = i18n.text(move |locale| duels::friend(locale, series.read().friend_name()));
    let last = Memo::new(move |_| series.read().last_race());
    let unanswered = Memo::new(move |_| series.read().unanswered().cloned());
    let runs = i18n.text(move |locale| {
        let Some(race) = last.get() else { return String::new() };
        let told =
            |name: &str, run| say!(locale, names.pair, name, value = duels::run(locale, run));
        [told(say!(locale, tictactoe.you), &race.own), told(&friend.get(), &race.friend)]
            .join(say!(locale, names.list))
    });
    view! {
        <Page class="wide race" title=text!(i18n, race.name)>
            <div class="card">
                <LiveRegion class="stack news">
                    <p class="headline">{i18n.text(move |locale| headline(locale, &series.read()))}</p>
                    <Show when=move || last.read().is_some()>
                        <p>{runs}</p>
                        <Score series friend />
                    </Show>
                    <p>{i18n.text(move |locale| next_step(locale, &series.read()))}</p>
                </LiveRegion>
                <Actions series />
                <p class="quiet">{text!(i18n, race.trust)}</p>
            </div>
            {move || unanswered.get().map(|challenge| view! { <OwnBoard challenge /> })}
            {move || last.get().map(|race| view! { <SideBySide race friend /> })}
        </Page>
    }
    .into_any()
}

fn headline(locale: Locale, series: &Series) -> String {
    let number = series.score().races();
    match (series.last_race().map(|it| it.own.against(&it.friend)), series.unanswered()) {
        (Some(Ordering::Greater), _) => say!(locale, race.won, number),
        (Some(Ordering::Less), _) => say!(locale, race.lost, number),
        (Some(Ordering::Equal), _) => say!(locale, race.drawn, number),
        (None, Some(challenge)) => duels::run(locale, &challenge.run),
        (None, None) if series.to_answer().is_none() => say!(locale, race.name).into(),
        (None, None) => {
            say!(locale, race.challenged, name = duels::friend(locale, series.friend_name()))
        }
    }
}

fn next_step(locale: Locale, series: &Series) -> String {
    match (series.to_answer(), series.standing()) {
        (Some(challenge), _) => {
            let level = challenge
                .course
                .level()
                .map_or(say!(locale, common.custom), |it| names::level(locale, it));
            say!(locale, race.to_beat, level, run = duels::run(locale, &challenge.run))
        }
        (None, Standing::ToSend) if series.can_set() => say!(locale, race.send_or_play).into(),
        (None, Standing::ToSend) => say!(locale, tictactoe.now_send).into(),
        (None, Standing::Waiting) => say!(locale, race.sent).into(),
        (None, Standing::YourTurn | Standing::Over) => say!(locale, race.play_next).into(),
    }
}

#[component]
fn Score(series: Memo<Series>, friend: Signal<String>) -> impl IntoView {
    let (i18n, score) = (use_i18n(), Memo::new(move |_| series.read().score()));
    view! {
        <dl class="figures series">
            <Fact name=text!(i18n, tictactoe.you) value=Signal::derive(move || score.get().won.to_string()) />
            <Fact name=text!(i18n, tictactoe.draws) value=Signal::derive(move || score.get().drawn.to_string()) />
            <Fact name=friend value=Signal::derive(move || score.get().lost.to_string()) />
        </dl>
    }
    .into_any()
}

#[component]
fn Actions(series: Memo<Series>) -> impl IntoView {
    let (i18n, profile, key) = (use_i18n(), use_profile(), series.read_untracked().key());
    let answer = move || {
        profile.update(|it| it.change_series(key, |it| it.begin_answer(GameId(random_seed()))))
    };
    let set = move |course: Course| {
        profile.update(|it| {
            it.change_series(key, |it| it.begin_challenge(course, GameId(random_seed())))
        });
    };
    let level = move || {
        series
            .get_untracked()
            .last_race()
            .and_then(|it| it.course.level())
            .unwrap_or(Level::Beginner)
    };
    let has_link =
        move || series.with(|it| it.standing() != Standing::YourTurn || it.unanswered().is_some());
    view! {
        <Show when=move || series.read().to_answer().is_some()>
            <Button label=text!(i18n, race.answer) icon=icons::PLAY class="primary" action="play" on_press=answer />
        </Show>
        <Show when=has_link>
            <Sending series />
        </Show>
        <Show when=move || series.read().can_set()>
            <NewBoard level=level() label=text!(i18n, race.next_board) class="" on_dealt=set />
        </Show>
    }
    .into_any()
}

#[component]
fn Sending(series: Memo<Series>) -> impl IntoView {
    let (i18n, profile, sharing) = (use_i18n(), use_profile(), use_sharing());
    let (key, name) = series.with_untracked(|it| (it.key(), it.name().to_owned()));
    let send = move || {
        let letter = series.read().letter();
        let copied: Copied = |locale| say!(locale, tictactoe.link_copied);
        let address = Address::Race(RaceParams::Letter(letter.to_string()));
        let note = move || profile.update(|it| it.change_series(key, |it| it.note_sent(&letter)));
        sharing.share(&address, copied, Box::new(note));
    };
    let is_due = move || series.read().standing() == Standing::ToSend;
    let label = i18n.text(move |locale| match is_due() {
        true => say!(locale, tictactoe.send_link),
        false => say!(locale, duels.send_again),
    });
    view! {
        <div class="sending" class:due=is_due>
            <label class="field">
                {text!(i18n, race.your_name)}
                <input
                    type="text"
                    maxlength=MAX_NAME.to_string()
                    autocomplete="nickname"
                    value=name
                    on:input=move |event| profile.update(|it| it.change_series(key, |it| it.set_name(&event_target_value(&event))))
                />
            </label>
            <Button label icon=icons::SHARE action="share" on_press=send />
        </div>
    }
    .into_any()
}
