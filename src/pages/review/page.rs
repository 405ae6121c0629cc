//! Finding the game to review, and the page round it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Score, Status};
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::assist::Assist;
use ninesquare_player::clock::Clock;
use ninesquare_player::id::GameId;
use ninesquare_player::record::RecordKey;
use ninesquare_player::save::Save;
use ninesquare_player::source::Source;
use ninesquare_player::start;

use super::chart::Chart;
use super::grades::{CurrentMove, Overview};
use super::replay::{provide_replay, use_replay};
use super::transport::Transport;
use crate::browser::device::random_seed;
use crate::browser::time;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus};
use crate::components::button::Button;
use crate::components::coaching::{CoachButtons, CoachRemark};
use crate::components::counter::Counter;
use crate::components::figures::Figures;
use crate::components::icons;
use crate::components::layout::LiveRegion;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::components::timer::Timer;
use crate::components::training::PractiseThis;
use crate::pages::dead_end::{DeadEnd, Waiting};
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::providers::sharing::use_sharing;
use crate::providers::storage::use_storage;
use crate::text::{names, td_string, text, use_i18n};

#[component]
pub fn ReviewPage(params: ReviewParams) -> impl IntoView {
    match params {
        ReviewParams::Recorded(key) => view! { <RecordedReview key /> }.into_any(),
        ReviewParams::Replay { game, safe_start, assists } => {
            // Someone else's game opens before its first move, so that its board can be played fairly.
            let is_own = use_navigator().bookmark().is_some_and(|it| it.save.game == game);
            let start = start::first_safe_cell(&game).filter(|_| safe_start);
            let save =
                Save { assists, ..Save::new(GameId(random_seed()), Source::Fixed, game, start) };
            view! { <Review save at_end=is_own /> }.into_any()
        }
    }
}

#[component]
fn RecordedReview(key: Option<RecordKey>) -> impl IntoView {
    let (i18n, history) = (use_i18n(), use_history());
    let found = LocalResource::new(move || async move { history.open(key?).await });
    let title = text!(i18n, minesweeper.review);
    move || match found.get() {
        None => view! { <Waiting title /> }.into_any(),
        Some(None) => view! { <DeadEnd title cause=text!(i18n, review.not_stored) /> }.into_any(),
        Some(Some(save)) => view! { <Review save at_end=true /> }.into_any(),
    }
}

#[component]
fn Review(save: Save, at_end: bool) -> impl IntoView {
    let (i18n, replay) = (use_i18n(), provide_replay(save, at_end));
    let (game, viewport) = (replay.game, replay.viewport);
    let looks = Memo::new(move |_| {
        let game = game.read();
        let mut looks = replay.coach.looks(&game);
        game.moves().last().inspect(|step| looks[step.cell.index()].is_latest = true);
        looks
    });
    let mines_left = Signal::derive(move || {
        let game = game.read();
        Some(game.layout()?.mine_count() as isize - game.flag_count() as isize)
    });
    let hud = move || {
        view! {
            <div>
                <Counter mines_left />
            </div>
            <Zoom viewport />
            <div>
                <Timer clock=move || Clock::stopped_at(replay.now_ms.get()) />
            </div>
        }
    };
    view! {
        <Page class="play review" title=text!(i18n, minesweeper.review)>
            <Arena viewport hud panel=Panel>
                <Board viewport looks status=move || BoardStatus::from(game.read().status()) />
            </Arena>
        </Page>
    }
    .into_any()
}

#[component]
fn Panel() -> impl IntoView {
    let (i18n, replay, sharing) = (use_i18n(), use_replay(), use_sharing());
    let save = replay.save.get_value();
    let (score, is_won) = (Score::of(&save.game), save.game.status() == Status::Won);
    let assists = save.assists - Assist::Known;
    let help = i18n.text(move |locale| match names::assists(locale, assists) {
        help if help.is_empty() => td_string!(locale, common.assisted).into(),
        help => td_string!(locale, review.assisted_with, help),
    });
    let share = move || {
        sharing.share(
            &Address::of_replay(&save),
            |it| td_string!(it, sharing.replay_copied),
            Box::new(|| {}),
        );
    };
    view! {
        <div class="messages">
            <Transport />
            <Chart />
            <LiveRegion class="told">
                <CurrentMove />
                <CoachRemark coach=replay.coach viewport=replay.viewport />
            </LiveRegion>
            <div class="tools">
                <CoachButtons
                    can_hint=move || replay.is_playable()
                    on_hint=move || replay.hint()
                    shows_odds=replay.shows_odds
                    on_odds=move || replay.switch_odds()
                />
                <Button label=text!(i18n, sharing.share) icon=icons::SHARE action="share" on_press=share />
            </div>
            <PractiseThis save=replay.save.get_value() made=replay.made />
            <WaysToPlay />
            {(!assists.is_empty()).then(|| view! { <p class="quiet assisted">{help}</p> })}
            <Figures score is_won />
            <Overview />
        </div>
    }
}

/// Playing on from the position on show, or the whole board against this time.
#[component]
fn WaysToPlay() -> impl IntoView {
    let (i18n, replay, storage, navigator) =
        (use_i18n(), use_replay(), use_storage(), use_navigator());
    let save = replay.save.read_value();
    let label = match save.game.status() {
        Status::Won if (save.assists - Assist::Known).is_empty() => text!(i18n, review.beat),
        Status::Won => text!(i18n, review.beat_assisted),
        _ => text!(i18n, review.play_board),
    };
    let challenge = Address::of_challenge(&save);
    let start = start::first_safe_cell(&save.game);
    let play_on = move || {
        let practice = Save::practice(GameId(random_seed()), replay.game.get(), start);
        let practice = storage.with(|profile| profile.prepare(practice, time::now().unix_ms));
        navigator.go_with(&Address::of_save(&practice), &practice);
    };
    view! {
        <div class="row next">
            <Button label=text!(i18n, review.play_from_here) icon=icons::PLAY enabled=move || replay.is_playable() on_press=play_on />
            {challenge.map(|to| view! { <Link to label icon=icons::CUP class="primary" /> })}
        </div>
    }
}
