//! Which series an address opens, and which part of it shows.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Level;
use ninesquare_player::address::{Address, LinkError, RaceParams};
use ninesquare_player::game::id::GameId;
use ninesquare_player::race::{Course, Series};

use super::deal::NewBoard;
use super::play::Racing;
use super::summary::Summary;
use crate::browser::device::random_seed;
use crate::browser::focus::{BOARD, after_render, focus_first, rescue};
use crate::browser::time;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::pages::dead_end::{DeadEnd, bad_link};
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::text::{text, use_i18n};

#[component]
pub fn RacePage(params: RaceParams) -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let key = match params {
        RaceParams::New => return view! { <Start /> }.into_any(),
        RaceParams::Series(key) => key.ok_or(text!(i18n, race.elsewhere)),
        RaceParams::Letter(text) => match text.parse() {
            Ok(letter) => profile
                .update(|it| it.open_letter(&letter, random_seed(), time::now().unix_ms))
                .ok_or(text!(i18n, race.of_others)),
            Err(error) => return bad_link(LinkError::Race(error)),
        },
    };
    match key {
        Ok(key) => view! { <SeriesPage key /> }.into_any(),
        Err(cause) => no_series(cause),
    }
}

fn no_series(cause: Signal<String>) -> AnyView {
    let i18n = use_i18n();
    view! {
        <DeadEnd title=text!(i18n, errors.bad_link) cause>
            <Link to=Address::Race(RaceParams::New) label=text!(i18n, race.challenge) />
        </DeadEnd>
    }
    .into_any()
}

#[component]
fn Start() -> impl IntoView {
    let (i18n, profile, navigator) = (use_i18n(), use_profile(), use_navigator());
    let begin = move |course: Course| {
        let key = profile.update(|it| it.begin_series(course, random_seed(), time::now().unix_ms));
        navigator.go(&Address::Race(RaceParams::Series(Some(key))));
    };
    view! {
        <Page class="narrow" title=text!(i18n, race.name)>
            <div class="card">
                <p>{text!(i18n, race.rule)}</p>
                <NewBoard level=Level::Beginner label=text!(i18n, common.play) class="primary" on_dealt=begin />
                <p class="quiet">{text!(i18n, race.trust)}</p>
            </div>
        </Page>
    }
    .into_any()
}

/// The game under way, or else how the series stands.
#[component]
fn SeriesPage(key: GameId) -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let stored = Memo::new(move |_| profile.with(|profile| profile.series(key)));
    let scene =
        Memo::new(move |_| stored.read().as_ref().map(|it| it.playing.as_ref().map(|it| it.id)));
    let refocus = || {
        if !focus_first(BOARD) {
            rescue();
        }
    };
    Effect::watch(move || scene.get(), move |_, _, _| after_render(refocus), false);
    let show = move |_| {
        let Some(first) = stored.get_untracked() else {
            return no_series(text!(i18n, race.elsewhere));
        };
        match first.playing.clone() {
            Some(save) => view! { <Racing key save raced=first.raced().map(|it| it.run.clone()) friend=first.friend_name().to_owned() /> }.into_any(),
            None => {
                let series: Memo<Series> = Memo::new(move |_| stored.get().unwrap_or_else(|| first.clone()));
                view! { <Summary series /> }.into_any()
            }
        }
    };
    view! { <For each=move || [scene.get()] key=|&scene| scene children=show /> }.into_any()
}
