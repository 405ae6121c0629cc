//! What can be done with the position on show, and with the whole game.

use gloo_file::Blob;
use leptos::prelude::*;
use ninesquare_database as database;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Diagram, Rules, Status};
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::start;
use ninesquare_player::history::record::Record;
use ninesquare_worker::jobs::WriteEvf;

use super::playback::{Subject, use_playback};
use crate::browser::device::random_seed;
use crate::browser::{files, time};
use crate::components::button::Button;
use crate::components::coaching::CoachButtons;
use crate::components::icons;
use crate::components::work::WorkReport;
use crate::hooks::task::use_task;
use crate::providers::history::{History, use_history};
use crate::providers::navigator::use_navigator;
use crate::providers::notices::use_notices;
use crate::providers::profile::use_profile;
use crate::providers::sharing::use_sharing;
use crate::providers::worker::use_workers;
use crate::text::{say, text, use_i18n};

/// How many rows of the history are searched for the game in a link.
const RECENT_ROWS: usize = 100;

#[component]
pub fn PositionTools(
    /// More buttons for its rows.
    children: Children,
) -> impl IntoView {
    let (i18n, playback, profile, navigator) =
        (use_i18n(), use_playback(), use_profile(), use_navigator());
    let start = start::first_safe_cell(&playback.subject.read_value().save.game);
    let play_on = move || {
        let practice = Save::practice(GameId(random_seed()), playback.game.get(), start);
        let practice = profile.update(|profile| profile.prepare(practice, time::now().unix_ms));
        navigator.go_with(&Address::of_save(&practice), &practice);
    };
    let analyse = move || {
        let game = playback.game.get();
        // What there is to analyse of a loss is the board before it.
        let game =
            if game.status() == Status::Lost { game.rewound(game.moves().len() - 1) } else { game };
        Diagram::of(&game)
            .into_iter()
            .for_each(|diagram| navigator.go(&Address::of_position(diagram)));
    };
    view! {
        <div class="tools">
            <CoachButtons can_hint=move || playback.is_playable() on_hint=move || playback.hint() shows_odds=playback.shows_odds on_odds=move || playback.switch_odds() />
            <Button label=text!(i18n, review.analyse) icon=icons::LENS enabled=move || playback.game.read().layout().is_some() on_press=analyse />
            <Button label=text!(i18n, review.play_from_here) icon=icons::PLAY enabled=move || playback.is_playable() on_press=play_on />
            {children()}
        </div>
    }
}

/// A link, a file, and for a file that was only opened, a place in the history.
#[component]
pub fn Keeping() -> impl IntoView {
    let (i18n, subject, sharing, notices) =
        (use_i18n(), use_playback().subject, use_sharing(), use_notices());
    let (profile, navigator, workers, saving) =
        (use_profile(), use_navigator(), use_workers(), use_task());
    let history = use_history();
    let share = move || {
        let address = Address::of_replay(&subject.read_value().save);
        sharing.share(&address, |locale| say!(locale, sharing.replay_copied), Box::new(|| {}));
    };
    let save = move || {
        saving.run(async move || {
            let job = evf_job(subject.get_value(), history).await;
            if let Some(bytes) = workers.run(&job).await? {
                // With no type, a phone would name it `.evf.txt`.
                let file = Blob::new_with_options(&bytes[..], Some("application/octet-stream"));
                files::download(&evf_name(&subject.read_value()), file);
            }
            Ok(())
        });
    };
    let is_unsaved = RwSignal::new(subject.read_value().is_unsaved);
    // Another tab may add the game while it is open here.
    let stored = LocalResource::new(move || {
        let record = subject.read_value().record.clone().filter(|_| is_unsaved.get());
        let search = record.map(|record| (record, history.pending()));
        async move {
            let (record, pending) = search?;
            database::find(record, &pending).await
        }
    });
    let can_keep = move || is_unsaved.get() && stored.get().flatten().is_none();
    let keep = move || {
        let Some(record) = subject.read_value().record.clone() else { return };
        profile.update(|profile| {
            profile.post(&record);
            profile.note_order(record.key.order);
        });
        subject.write_value().is_unsaved = false;
        is_unsaved.set(false);
        navigator.rename(&Address::Review(ReviewParams::Recorded(Some(record.key))));
        notices.show_toast(|locale| say!(locale, review.kept));
    };
    let has_mines = subject.read_value().save.game.layout().is_some();
    view! {
        <div class="tools">
            <Button label=text!(i18n, sharing.share) icon=icons::SHARE action="share" on_press=share />
            <Button label=text!(i18n, review.save_evf) icon=icons::SAVE action="export" enabled=has_mines on_press=save />
            {is_unsaved.get_untracked().then(|| view! { <Button label=text!(i18n, review.keep) icon=icons::CUP enabled=can_keep on_press=keep /> })}
        </div>
        <WorkReport work=saving.work />
    }
}

/// A link does not tell when its game was played or how it was dealt, but the history may.
async fn evf_job(subject: Subject, history: History) -> WriteEvf {
    let replay = encode_game(&subject.save.game);
    let pointer = subject.clone().path().await.unwrap_or_default();
    let record = match subject.record {
        Some(record) => Some(record),
        None => history.list(RECENT_ROWS).await.into_iter().find(|it| it.replay == replay),
    };
    let may_have_moved = subject.save.mines_moved || subject.save.source.rules() == Rules::NoLuck;
    let by_link = may_have_moved.then_some(Mode::WeakNoGuess);
    WriteEvf {
        replay,
        pointer,
        started_at: record.as_ref().map(|it| it.ended_at.saturating_sub(it.score.time_ms.into())),
        mode: record.as_ref().and_then(Record::mode).or(by_link),
        assisted: !record.map_or(subject.save.assists, |it| it.assists).is_empty(),
    }
}

fn evf_name(subject: &Subject) -> String {
    let (game, size) = (&subject.save.game, subject.save.game.size());
    match subject.import() {
        Some(import) => {
            format!("{}.evf", import.name.rsplit_once('.').map_or(&*import.name, |parts| parts.0))
        }
        None => format!("ninesquare-{}x{}-{}ms.evf", size.width(), size.height(), game.time_ms()),
    }
}
