//! The player's one attempt at a board, with the friend's progress beside the clock.

use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_engine::minesweeper::{Metrics, Rules, Run, Status};
use ninesquare_player::attempt::{Announcement, Attempt, Effect as Outcome, Event, Phase, Request};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::live::seen_bbbv;
use ninesquare_player::game::save::Save;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;

use crate::browser::focus::{after_render, focus_first};
use crate::browser::time;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus, Viewport, use_viewport};
use crate::components::button::Button;
use crate::components::coaching::CoachRemark;
use crate::components::counter::Counter;
use crate::components::flag_switch::{FlagSwitch, use_flag_mode};
use crate::components::icons;
use crate::components::layout::LiveRegion;
use crate::components::page::Page;
use crate::components::pause::{Curtain, PauseButton};
use crate::components::timer::Timer;
use crate::hooks::clock::use_clock;
use crate::hooks::coach::{Coach, Topic, use_coach};
use crate::hooks::sounds::use_sounds;
use crate::providers::notices::use_notices;
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::{duels, names, say, text, use_i18n};

/// How often the friend's bar moves.
const FRAME_MS: u64 = 100;

#[derive(Clone, Copy)]
struct Play {
    attempt: RwSignal<Attempt>,
    send: Callback<Event>,
    viewport: Viewport,
    is_flagging: RwSignal<bool>,
    coach: Coach,
}

fn use_play(key: GameId, save: Save) -> Play {
    let (i18n, profile, notices) = (use_i18n(), use_profile(), use_notices());
    let (settings, sounds, viewport) =
        (use_settings(), use_sounds(), use_viewport(save.game.size()));
    save.start.inspect(|&cell| viewport.begin_at(cell));
    let attempt = RwSignal::new(Attempt::new(save, key.0));
    let coach = use_coach(viewport.size, Rules::Standard, Memo::new(|_| None));
    let carry_out = move |outcome: Outcome| match outcome {
        Outcome::BoardChanged => {
            coach.speak_of(Topic::Nothing);
            if settings.get().sounds {
                sounds.play(attempt.read().game());
            }
        }
        Outcome::Replaced => coach.speak_of(Topic::Nothing),
        Outcome::Hint => coach.hint(attempt.read().game()),
        Outcome::PointOut(cell) => coach.point_out(cell),
        Outcome::Announce(Announcement::Paused) => {
            after_render(|| _ = focus_first(".curtain button"))
        }
        Outcome::Announce(Announcement::Resumed) => viewport.keep_focus(),
        Outcome::Announce(Announcement::Cell(face)) => {
            notices.announce(names::face(i18n.locale(), face).into())
        }
        Outcome::Announce(Announcement::Opened(cells)) => {
            notices.announce(say!(i18n.locale(), minesweeper.opened, cells));
        }
        _ => {}
    };
    let send = Callback::new(move |event: Event| {
        let outcomes =
            profile.update(|it| it.play_race(key, &mut attempt.write(), event, time::now()));
        untrack(|| outcomes.into_iter().for_each(carry_out));
    });
    use_clock(attempt, send);
    Effect::new(move || {
        if coach.has_helped() {
            send.run(Event::Helped(Assist::Hint));
        }
    });
    on_cleanup(move || {
        profile.update(|it| {
            it.play_race(key, &mut attempt.write_untracked(), Event::Pause, time::now())
        });
    });
    Play { attempt, send, viewport, is_flagging: use_flag_mode(), coach }
}

#[component]
pub fn Racing(
    /// Of the series.
    key: GameId,
    save: Save,
    /// The friend's game, if they played this board first.
    raced: Option<Run>,
    /// Their name.
    friend: String,
) -> impl IntoView {
    let (i18n, settings, play) = (use_i18n(), use_settings(), use_play(key, save));
    let Play { attempt, send, viewport, is_flagging, coach } = play;
    let looks = Memo::new(move |_| {
        let attempt = attempt.read();
        let mut looks = coach.looks(attempt.game());
        attempt.marked_start().inspect(|start| looks[start.index()].is_start = true);
        looks
    });
    let status = Memo::new(move |_| {
        attempt.with(|it| {
            if it.phase() == Phase::Paused {
                BoardStatus::Paused
            } else {
                it.game().status().into()
            }
        })
    });
    let on_intent =
        move |intent: Intent| send.run(attempt.with(|it| it.event_for(intent, &settings.get())));
    let bars = raced.map(|run| view! { <Bars attempt run friend /> });
    view! {
        <Page class="play game" title=text!(i18n, race.name) tools=move || view! { <Zoom viewport /> }>
            <Arena viewport hud=move || view! { <Hud play status /> } panel=move || view! { <Panel play status>{bars}</Panel> }>
                <Board viewport looks status on_intent is_flagging />
                <Curtain status send />
            </Arena>
        </Page>
    }
    .into_any()
}

#[component]
fn Hud(play: Play, status: Memo<BoardStatus>) -> impl IntoView {
    view! {
        <div>
            <Counter mines_left=Signal::derive(move || play.attempt.read().mines_left()) />
        </div>
        <PauseButton status send=play.send />
        <div>
            <Timer clock=move || play.attempt.read().clock() />
        </div>
    }
    .into_any()
}

#[component]
fn Panel(play: Play, status: Memo<BoardStatus>, children: Children) -> impl IntoView {
    let i18n = use_i18n();
    let tip = i18n.text(move |locale| match status.get() {
        BoardStatus::Ready => say!(locale, minesweeper.start_tip),
        _ if play.attempt.with(|it| it.save().help_to_tell().is_empty()) => {
            say!(locale, race.one_attempt)
        }
        _ => say!(locale, common.assisted),
    });
    view! {
        <div class="tools">
            <Button
                label=text!(i18n, common.hint)
                icon=icons::HINT
                action="hint"
                key=Key::Hint
                enabled=move || status.get() == BoardStatus::Playing
                on_press=move || play.send.run(Event::Request(Request::Hint))
            />
        </div>
        <FlagSwitch is_flagging=play.is_flagging />
        <div class="messages">
            <LiveRegion class="told">
                <CoachRemark coach=play.coach viewport=play.viewport />
            </LiveRegion>
            <p class="quiet">{tip}</p>
            {children()}
        </div>
    }
    .into_any()
}

/// Each side's share of the 3BV at the player's clock. Neither tells of any cell.
#[component]
fn Bars(attempt: RwSignal<Attempt>, run: Run, friend: String) -> impl IntoView {
    let (i18n, frame) = (use_i18n(), Trigger::new());
    use_interval_fn(move || frame.notify(), FRAME_MS);
    let total = attempt.read_untracked().game().layout().map_or(0, |it| Metrics::of(it).bbbv);
    let friends = Memo::new(move |_| {
        frame.track();
        let attempt = attempt.read();
        let ms = attempt.clock().read(time::monotonic_ms());
        if attempt.game().status() == Status::Ready { 0 } else { run.solved_by(ms) as u32 }
    });
    let own = Memo::new(move |_| seen_bbbv(attempt.read().game()));
    let bar = move |name: Signal<String>, solved: Memo<u32>| {
        view! {
            <label>
                <bdi>{name}</bdi>
                <progress max=total.to_string() value=move || solved.get().to_string() />
            </label>
        }
        .into_any()
    };
    view! {
        <div class="bars">
            {bar(i18n.text(move |locale| duels::friend(locale, &friend)), friends)}
            {bar(text!(i18n, tictactoe.you), own)}
        </div>
    }
    .into_any()
}
