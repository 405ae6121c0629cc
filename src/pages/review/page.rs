//! Finding the game to review, and the page round it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{Face, Status};
use ninesquare_player::address::ReviewParams;
use ninesquare_player::address::place::ReviewPlace;
use ninesquare_player::game::clock::Clock;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Source;
use ninesquare_player::game::start;
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::storage::json::Stored;

use super::actions::{Keeping, PositionTools};
use super::chart::Chart;
use super::layers::{LayerSwitches, Layers, Legend};
use super::moments::{CurrentMove, KeyMoments};
use super::playback::{Playback, Subject, provide_playback, use_playback};
use super::summary::Summary;
use super::transport::{Scrubber, Steps};
use crate::browser::device::random_seed;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus};
use crate::components::coaching::CoachRemark;
use crate::components::counter::Counter;
use crate::components::layout::LiveRegion;
use crate::components::page::Page;
use crate::components::practise::PractiseThis;
use crate::components::thinking::ThinkingTools;
use crate::components::timer::Timer;
use crate::pages::dead_end::{DeadEnd, Waiting};
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::text::{text, use_i18n};

#[component]
pub fn ReviewPage(params: ReviewParams) -> impl IntoView {
    let navigator = use_navigator();
    let place = navigator.state::<ReviewPlace>();
    match params {
        ReviewParams::Recorded(key) => view! { <RecordedReview key place /> }.into_any(),
        ReviewParams::Replay { game, safe_start, assists, rules, mines_moved } => {
            let place = place.filter(|place| place.replay == encode_game(&game));
            let record = place.as_ref().and_then(|it| Record::from_json(it.opened.as_ref()?).ok());
            // Someone else's game opens before its first move, so that its board can be played fairly.
            let is_own = navigator.bookmark().is_some_and(|it| it.save.game == game);
            let move_count =
                place.map_or(if is_own { usize::MAX } else { 0 }, |place| place.move_count);
            let start = start::first_safe_cell(&game).filter(|_| safe_start);
            let source = Source::of_replay(&game, rules);
            let save = Save {
                assists,
                mines_moved,
                ..Save::new(GameId(random_seed()), source, game, start)
            };
            view! { <Review subject=Subject { save, is_unsaved: record.is_some(), record } move_count /> }
                .into_any()
        }
    }
}

#[component]
fn RecordedReview(key: Option<RecordKey>, place: Option<ReviewPlace>) -> impl IntoView {
    let (i18n, history) = (use_i18n(), use_history());
    let found = LocalResource::new(move || async move { history.open(key?).await });
    let title = text!(i18n, minesweeper.review);
    move || match found.get() {
        None => view! { <Waiting title /> }.into_any(),
        Some(None) => view! { <DeadEnd title cause=text!(i18n, review.not_stored) /> }.into_any(),
        Some(Some((record, save))) => {
            let move_count = place
                .as_ref()
                .filter(|it| it.replay == record.replay)
                .map_or(usize::MAX, |it| it.move_count);
            view! { <Review subject=Subject { save, record: Some(record), is_unsaved: false } move_count /> }.into_any()
        }
    }
}

#[component]
fn Review(subject: Subject, move_count: usize) -> impl IntoView {
    let file_name = subject.import().map(|import| import.name.clone());
    let (i18n, playback) = (use_i18n(), provide_playback(subject, move_count));
    keep_place(playback);
    note_watched(playback);
    let title = file_name.map_or_else(|| text!(i18n, minesweeper.review), Signal::stored);
    let (game, viewport) = (playback.game, playback.viewport);
    let looks = Memo::new(move |_| {
        let mut looks = playback.coach.looks(&game.read());
        playback.step_on_show().inspect(|(_, step)| looks[step.cell.index()].is_latest = true);
        if let Some(start) = playback.subject.read_value().save.start {
            looks[start.index()].show_as_safe();
        }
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
            <Steps />
            <div>
                <Timer clock=move || Clock::stopped_at(playback.now_ms.get()) />
            </div>
        }
    };
    view! {
        <Page class="play review" title tools=move || view! { <Zoom viewport /> }>
            <Arena viewport hud panel=Panel>
                <Board viewport looks status=move || BoardStatus::from(game.read().status())>
                    <Layers />
                </Board>
            </Arena>
        </Page>
    }
    .into_any()
}

/// Notes each move that the player goes to, for Back and a reload.
fn keep_place(playback: Playback) {
    let navigator = use_navigator();
    let write = move || {
        let Subject { save, record, is_unsaved } = &*playback.subject.read_value();
        let opened = record.as_ref().filter(|_| *is_unsaved).map(Record::to_json);
        let (replay, move_count) = (encode_game(&save.game), playback.move_count.get());
        navigator.set_state(&ReviewPlace { replay, move_count, opened });
    };
    Effect::watch(move || playback.move_count.get(), move |_, _, _| write(), false);
}

/// A board that has been shown is no first try afterwards.
fn note_watched(playback: Playback) {
    let profile = use_profile();
    let is_shown = Memo::new(move |_| playback.game.read().status() != Status::Ready);
    Effect::new(move || {
        if let Some(layout) = playback.subject.read_value().save.game.layout()
            && is_shown.get()
        {
            profile.update(|profile| profile.note_watched(layout));
        }
    });
}

#[component]
fn Panel() -> impl IntoView {
    let playback = use_playback();
    let can_be_judged = playback.subject.read_value().can_be_judged();
    let through = Memo::new(move |_| playback.step_on_show().map_or(0, |(index, _)| index + 1));
    view! {
        <div class="messages" class:helping=move || playback.coach.is_helping()>
            <Summary />
            {can_be_judged.then(|| view! { <KeyMoments /> })}
            <LiveRegion class="told">
                <CurrentMove />
                <CoachRemark coach=playback.coach viewport=playback.viewport />
            </LiveRegion>
            <ThinkingTools
                viewport=playback.viewport
                is_covered=Callback::new(move |cell| !matches!(playback.game.read().face(cell), Face::Open(_)))
                on_ask=Callback::new(move |cell| playback.ask_about(cell))
                on_why=Callback::new(move |()| playback.stop_in_play())
            />
            <PositionTools>
                {can_be_judged.then(|| view! { <PractiseThis save=playback.subject.read_value().save.clone() move_count=through /> })}
            </PositionTools>
            <Keeping />
        </div>
        <div class="timeline">
            <Chart />
            <Scrubber>
                <LayerSwitches />
            </Scrubber>
            <Legend />
        </div>
    }
}
