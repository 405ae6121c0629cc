//! The buttons beside the board.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Event, Request};
use ninesquare_player::input::keys::Key;

use super::boards::{Dealt, OtherBoards};
use super::export::ExportDialog;
use super::play::use_play;
use crate::components::button::Button;
use crate::components::coaching::CoachButtons;
use crate::components::dialog::Dialog;
use crate::components::flag_switch::FlagSwitch;
use crate::components::icons;
use crate::components::later::later;
use crate::providers::navigator::use_navigator;
use crate::text::{text, use_i18n};

#[derive(Clone, Copy)]
enum Opened {
    More,
    Export,
}

#[component]
pub fn Tools() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let (attempt, opened) = (play.attempt, RwSignal::new(None));
    let is_over = move || play.status.get().is_over();
    let shows_odds = Memo::new(move |_| attempt.read().shows_odds());
    let switch_odds = move || match shows_odds.get() {
        true => play.send(Event::HideOdds),
        false => play.request(Request::Odds),
    };
    let dialog = move |kind: Opened| later!(kind: Opened, opened: RwSignal<Option<Opened>> => view! { <ToolDialog kind opened /> });
    view! {
        // Undo is first, so that it keeps its place when a phone swaps the rest at the end.
        <div class="tools" class:over=is_over>
            <Button
                label=text!(i18n, common.undo)
                icon=icons::UNDO
                action="undo"
                key=Key::Undo
                enabled=move || attempt.read().can_undo()
                on_press=move || play.request(Request::Undo)
            />
            <CoachButtons
                can_hint=Memo::new(move |_| attempt.read().takes_moves())
                on_hint=move || play.request(Request::Hint)
                shows_odds
                on_odds=switch_odds
            />
            <ShareButtons opened />
            <Button label=text!(i18n, minesweeper.more) icon=icons::MORE action="more" on_press=move || opened.set(Some(Opened::More)) />
        </div>
        <Show when=move || !is_over()>
            <FlagSwitch is_flagging=play.is_flagging />
        </Show>
        {move || opened.get().map(dialog)}
    }
}

#[component]
fn ToolDialog(kind: Opened, opened: RwSignal<Option<Opened>>) -> impl IntoView {
    let (play, close) = (use_play(), move || opened.set(None));
    let dealt = Dealt::of(play.attempt.read_untracked().save().source);
    // The lit level starts a new game on this very page.
    Effect::watch(move || play.id.get(), move |_, _, _| close(), false);
    match kind {
        Opened::More => view! {
            <Dialog title=text!(use_i18n(), minesweeper.more) on_close=close>
                <ShareButtons opened />
                {dealt.map(|shown| view! { <OtherBoards shown /> })}
            </Dialog>
        }
        .into_any(),
        Opened::Export => view! { <ExportDialog on_close=close /> }.into_any(),
    }
}

/// Share and Export.
#[component]
fn ShareButtons(opened: RwSignal<Option<Opened>>) -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let share = move || {
        opened.set(None);
        play.request(Request::Share);
    };
    view! {
        <Button label=text!(i18n, sharing.share) icon=icons::SHARE action="share" on_press=share />
        <Button
            label=text!(i18n, sharing.export)
            icon=icons::SAVE
            action="export"
            enabled=move || play.attempt.read().game().layout().is_some()
            on_press=move || opened.set(Some(Opened::Export))
        />
    }
}

/// The ways on from a game that is over.
#[component]
pub fn NextSteps() -> impl IntoView {
    let (i18n, play, navigator) = (use_i18n(), use_play(), use_navigator());
    let again = match play.attempt.read_untracked().save().source.is_dealt() {
        true => text!(i18n, minesweeper.new_game),
        false => text!(i18n, minesweeper.play_again),
    };
    let review = move || {
        let save = play.attempt.read().save().clone();
        navigator.go_with(&Address::of_replay(&save), &save);
    };
    view! {
        <div class="row next">
            <Button label=text!(i18n, minesweeper.review) icon=icons::CHART action="review" on_press=review />
            <Button label=again class="primary" on_press=move || play.request(Request::NewGame) />
        </div>
    }
}
