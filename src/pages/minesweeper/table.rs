//! The page: the board, its strip and its panel.

use leptos::prelude::*;
use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Level, Rules, Status};
use ninesquare_player::address::GameParams;
use ninesquare_player::attempt::{Attempt, Event, Phase, Request, Trial};
use ninesquare_player::game::source::Source;
use ninesquare_player::input::keys::Key;

use super::boards::{BoardTypes, Dealt, OtherBoards, Promise, TooDense};
use super::dealing::DealReport;
use super::messages::Messages;
use super::path::record_path;
use super::play::{Judge, Play, WARM_UP_MS, provide_play, use_play};
use super::question::QuestionDialog;
use super::standing::Standing;
use super::thinking::Thinking;
use super::tools::{NextSteps, Tools};
use crate::browser::device::random_seed;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus, Look};
use crate::components::button::Button;
use crate::components::counter::Counter;
use crate::components::icons;
use crate::components::later::later;
use crate::components::page::Page;
use crate::components::pause::{Curtain, PauseButton};
use crate::components::timer::Timer;
use crate::hooks::alarm::use_alarm;
use crate::hooks::keys::use_shortcut;
use crate::parts::from_part;
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

#[component]
pub fn GamePage(params: GameParams) -> impl IntoView {
    let bookmark = use_navigator().bookmark();
    let attempt =
        use_profile().with(|profile| profile.open(&params, bookmark.clone(), random_seed()));
    let resumes = bookmark.is_some_and(|bookmark| bookmark.hands_over(&attempt));
    if attempt.save().source.rules() == Rules::Standard {
        return view! { <GameTable attempt resumes /> }.into_any();
    }
    let attempt = StoredValue::new(attempt);
    later!(attempt: StoredValue<Attempt> => view! { <GameTable attempt=attempt.get_value() judge=Trial::judge /> })
}

#[component]
pub fn GameTable(
    attempt: Attempt,
    #[prop(optional)] resumes: bool,
    #[prop(optional)] judge: Option<Judge>,
) -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let (source, play) = (attempt.save().source, provide_play(attempt, judge));
    if resumes {
        play.send(Event::Resume);
    }
    record_path_soon(play);
    let (attempt, viewport) = (play.attempt, play.viewport);
    let title = i18n
        .text(move |locale| names::game(locale, source, attempt.read_untracked().save().assists));
    let looks = Memo::new(move |_| {
        let attempt = attempt.read();
        let mut looks = play.feedback.looks(attempt.game());
        attempt.save().start.inspect(|start| looks[start.index()].show_as_safe());
        attempt.marked_start().inspect(|start| looks[start.index()].is_start = true);
        Look::add_pencil(&mut looks, &play.pencil.read());
        looks
    });
    let status = Memo::new(move |_| match attempt.read().phase() {
        Phase::Live => play.status.get().into(),
        Phase::Paused => BoardStatus::Paused,
        Phase::Dealing(_) => BoardStatus::Dealing,
    });
    let on_intent =
        move |intent| play.send(attempt.with(|it| it.event_for(intent, &settings.get())));
    let is_custom = matches!(source, Source::Dealt { level: Level::Custom(_), .. });
    let class = if is_custom { "play game own-size" } else { "play game" };
    view! {
        <Page class title tools=move || view! { <Zoom viewport /> }>
            <Arena viewport hud=move || view! { <Hud status /> } panel=move || view! { <Panel source /> }>
                <Board viewport looks status on_intent is_flagging=play.is_flagging />
                <Curtain status send=move |event| play.send(event) />
            </Arena>
        </Page>
        <QuestionDialog />
    }
    .into_any()
}

/// The recorder is in the part that a board fetches once it is painted. Without it, a game only
/// lacks its path.
fn record_path_soon(play: Play) {
    let owner = Owner::current().map(|owner| owner.downgrade());
    use_alarm().set(WARM_UP_MS, move || {
        let owner = owner.clone();
        leptos::task::spawn_local(async move {
            let record = from_part!(extras, fn(Play), record_path).await;
            if let (Ok(record), Some(owner)) = (record, owner.and_then(|owner| owner.upgrade()))
                && !play.attempt.is_disposed()
            {
                owner.with(|| record(play));
            }
        });
    });
}

#[component]
fn Hud(status: Memo<BoardStatus>) -> impl IntoView {
    let (i18n, play, settings) = (use_i18n(), use_play(), use_settings());
    view! {
        <div>
            <Counter mines_left=Signal::derive(move || play.attempt.read().mines_left()) />
            <Button
                label=text!(i18n, minesweeper.retry)
                icon=icons::RETRY
                class="bare"
                action="retry"
                key=Key::Retry
                on_press=move || play.request(Request::Retry)
            />
        </div>
        <Smiley />
        <div class:clock-hidden=move || settings.get().hide_clock && !play.status.get().is_over()>
            <PauseButton status send=move |event| play.send(event) />
            <Timer clock=move || play.attempt.read().clock() />
        </div>
    }
}

/// The face, which starts a new game.
#[component]
fn Smiley() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let mood = move || match play.status.get() {
        Status::Won => "won",
        Status::Lost => "lost",
        _ if play.viewport.press.get().is_some() => "tense",
        _ => "smiling",
    };
    use_shortcut(Key::New, Callback::new(move |()| play.request(Request::NewGame)));
    let label = text!(i18n, minesweeper.new_game);
    view! {
        <button
            type="button"
            class="face"
            data-action="new"
            data-mood=mood
            aria-label=label
            title=label
            on:click=move |_| play.request(Request::NewGame)
        />
    }
}

#[component]
fn Panel(source: Source) -> impl IntoView {
    let (play, settings) = (use_play(), use_settings());
    let cancel = move || {
        play.dealer.stop();
        play.send(Event::DealStopped);
        play.viewport.keep_focus();
    };
    let dealt = Dealt::of(source);
    let before = move |shown: Dealt| {
        let too_dense = (!shown.level.fits(settings.get_untracked().deal))
            .then(|| later!(shown: Dealt => view! { <TooDense shown /> }));
        view! { {too_dense} <BoardTypes shown /> <Promise shown /> }
    };
    view! {
        <Tools />
        // A result may be longer than its strip, and the keyboard must be able to scroll it.
        <div class="messages" tabindex=move || play.status.get().is_over().then_some("0")>
            {dealt.map(|it| view! { <DealReport dealer=play.dealer level=it.level on_cancel=cancel /> })}
            <Messages />
            <Show when=move || play.status.get() == Status::Playing>{later!(=> view! { <Thinking /> })}</Show>
            <Show when=move || play.status.get() == Status::Ready>{dealt.map(before)}</Show>
            {source.date().map(|date| later!(date: Date => view! { <Standing date /> }))}
        </div>
        <Show when=move || play.status.get().is_over()>
            <NextSteps />
        </Show>
        {dealt.map(|shown| view! { <OtherBoards shown /> })}
    }
}
