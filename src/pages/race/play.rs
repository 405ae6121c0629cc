//! The player's one attempt at a board, with the friend's progress beside the clock.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_engine::minesweeper::{CellId, Metrics, Rules, Run, Status};
use ninesquare_player::attempt::{Announcement, Attempt, Effect as Outcome, Event, Phase};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::live::seen_bbbv;
use ninesquare_player::game::save::Save;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;
use ninesquare_worker::jobs::Solve;

use crate::browser::focus::{after_render, focus_first};
use crate::browser::time;
use crate::components::arena::{Arena, Zoom};
use crate::components::board::{Board, BoardStatus, Look, Viewport, use_viewport};
use crate::components::button::Button;
use crate::components::counter::Counter;
use crate::components::flag_switch::{FlagSwitch, use_flag_mode};
use crate::components::icons;
use crate::components::page::Page;
use crate::components::timer::Timer;
use crate::components::work::WorkReport;
use crate::hooks::answer::Work;
use crate::hooks::job::use_job;
use crate::hooks::listener::use_listener;
use crate::hooks::sounds::use_sounds;
use crate::providers::notices::use_notices;
use crate::providers::profile::use_profile;
use crate::providers::settings::use_settings;
use crate::text::explanation::Tone;
use crate::text::{duels, names, say, text, use_i18n};

/// How often the clock is stored.
const TICK_MS: u64 = 1_000;
/// How often the friend's bar moves.
const FRAME_MS: u64 = 100;

#[derive(Clone, Copy)]
struct Play {
    attempt: RwSignal<Attempt>,
    send: Callback<Event>,
    viewport: Viewport,
    is_flagging: RwSignal<bool>,
    wants_hint: RwSignal<bool>,
}

fn use_play(key: GameId, save: Save) -> Play {
    let (i18n, profile, notices) = (use_i18n(), use_profile(), use_notices());
    let (settings, sounds, viewport) =
        (use_settings(), use_sounds(), use_viewport(save.game.size()));
    save.start.inspect(|&cell| viewport.begin_at(cell));
    let (attempt, wants_hint) = (RwSignal::new(Attempt::new(save, key.0)), RwSignal::new(false));
    let carry_out = move |outcome: Outcome| match outcome {
        Outcome::BoardChanged => {
            wants_hint.set(false);
            if settings.get().sounds {
                sounds.play(attempt.read().game());
            }
        }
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
    use_listener(window(), ev::pagehide, move |_| send.run(Event::Pause));
    use_listener(document(), ev::visibilitychange, move |_| {
        if document().hidden() {
            send.run(Event::Pause);
        }
    });
    use_interval_fn(move || _ = send.try_run(Event::Tick), TICK_MS);
    on_cleanup(move || {
        profile.update(|it| {
            it.play_race(key, &mut attempt.write_untracked(), Event::Pause, time::now())
        });
    });
    Play { attempt, send, viewport, is_flagging: use_flag_mode(), wants_hint }
}

/// The safe cell nearest to the last move, once it is asked for. It counts as help when it shows.
fn use_hint(
    Play { attempt, send, viewport, wants_hint, .. }: Play,
) -> (Memo<Option<CellId>>, Work) {
    let odds = use_job(move || {
        wants_hint
            .get()
            .then(|| attempt.read().game().position())?
            .map(|position| Solve(position, Rules::default()))
    });
    let hint = Memo::new(move |_| {
        let (odds, near) = (odds.get()?, attempt.read_untracked().game().moves().last()?.cell);
        (*odds).as_ref().ok()?.safe().min_by_key(|&cell| viewport.size.distance(near, cell))
    });
    Effect::new(move || {
        if let Some(cell) = hint.get() {
            send.run(Event::Helped(Assist::Hint));
            viewport.reveal_soon(cell);
        }
    });
    (hint, odds.work)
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
    let (Play { attempt, send, viewport, is_flagging, .. }, (hint, hinting)) =
        (play, use_hint(play));
    let looks = Memo::new(move |_| {
        let (hint, attempt) = (hint.get(), attempt.read());
        let mut looks = Look::of_game(attempt.game());
        attempt.marked_start().inspect(|start| looks[start.index()].is_start = true);
        hint.inspect(|cell| looks[cell.index()].tone = Some(Tone::Safe));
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
            <Arena viewport hud=move || view! { <Hud play status /> } panel=move || view! { <Panel play status hinting>{bars}</Panel> }>
                <Board viewport looks status on_intent is_flagging />
                <Show when=move || status.get() == BoardStatus::Paused>
                    <div class="curtain">
                        <p>{text!(i18n, minesweeper.paused)}</p>
                        <Button label=text!(i18n, minesweeper.resume) icon=icons::PLAY class="primary" on_press=move || send.run(Event::Resume) />
                    </div>
                </Show>
            </Arena>
        </Page>
    }
    .into_any()
}

#[component]
fn Hud(play: Play, status: Memo<BoardStatus>) -> impl IntoView {
    let is_paused = move || status.get() == BoardStatus::Paused;
    view! {
        <div>
            <Counter mines_left=Signal::derive(move || play.attempt.read().mines_left()) />
        </div>
        <Button
            label=text!(use_i18n(), minesweeper.pause)
            icon=icons::PAUSE
            class="bare"
            action="pause"
            key=Key::Pause
            pressed=is_paused
            enabled=move || status.get() != BoardStatus::Ready
            on_press=move || play.send.run(if is_paused() { Event::Resume } else { Event::Pause })
        />
        <div>
            <Timer clock=move || play.attempt.read().clock() />
        </div>
    }
    .into_any()
}

#[component]
fn Panel(
    play: Play,
    status: Memo<BoardStatus>,
    hinting: Work,
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let tip = i18n.text(move |locale| match status.get() {
        BoardStatus::Ready => say!(locale, minesweeper.start_tip),
        _ if play.attempt.with(|it| (it.save().assists - Assist::Known).is_empty()) => {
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
                on_press=move || play.wants_hint.set(true)
            />
        </div>
        <FlagSwitch is_flagging=play.is_flagging />
        <div class="messages">
            <WorkReport work=hinting />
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
