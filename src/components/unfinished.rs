//! The list of the games in progress.

use leptos::prelude::*;
use ninesquare_player::address::Address;
use ninesquare_player::correspondence::Standing;
use ninesquare_player::profile::{ForTwo, InProgress, Profile};

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::link::Link;
use crate::browser::focus::focus_first;
use crate::browser::time;
use crate::hooks::undo::{Undoable, use_undoable};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::text::{I18n, Locale, duels, figures, names, say, text, tictactoe, use_i18n};

#[derive(Clone, PartialEq)]
enum Listed {
    Own(InProgress),
    ForTwo(ForTwo),
}

/// The first game for two that the player can go on with, and its name.
pub(super) fn due_for_two(i18n: I18n, profile: ProfileSignal) -> Option<(Address, Signal<String>)> {
    let mut games = profile.with(Profile::games_for_two).into_iter();
    let game = games.find(|game| game.standing() != Some(Standing::Waiting))?;
    Some((game.address(), i18n.text(move |locale| duels::game(locale, &game))))
}

#[component]
pub fn Unfinished() -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let games = Memo::new(move |_| {
        let own = profile.with(Profile::in_progress).into_iter().map(Listed::Own);
        Vec::from_iter(
            own.chain(profile.with(Profile::games_for_two).into_iter().map(Listed::ForTwo)),
        )
    });
    let (shows_all, discarding) =
        (RwSignal::new(false), use_undoable(|locale| say!(locale, common.discarded)));
    view! {
        <Show when=move || !games.read().is_empty()>
            <div class="row centred unfinished">
                <Button
                    label=text!(i18n, common.all_unfinished, games = games.read().len())
                    on_press=move || shows_all.set(true)
                />
            </div>
        </Show>
        <Show when=move || shows_all.get() && !games.read().is_empty()>
            <Dialog title=text!(i18n, common.unfinished) on_close=move || shows_all.set(false)>
                <p class="quiet">{text!(i18n, common.discard_note)}</p>
                <div class="unfinished-list">
                    {move || games.get().into_iter().map(|game| view! { <Row game discarding /> }).collect_view()}
                </div>
            </Dialog>
        </Show>
    }
    .into_any()
}

#[component]
fn Row(game: Listed, discarding: Undoable) -> impl IntoView {
    let i18n = use_i18n();
    let (to, label) = match game.clone() {
        Listed::Own(game) => (game.address(), i18n.text(move |locale| name(locale, &game))),
        Listed::ForTwo(game) => {
            (game.address(), i18n.text(move |locale| duels::game(locale, &game)))
        }
    };
    let discard = move || {
        discarding.update(|profile| match &game {
            Listed::Own(game) => profile.discard_game(game, time::now().unix_ms),
            Listed::ForTwo(game) => profile.discard_for_two(game),
        });
        // The next row moves into this one's place, and a second press must not discard it.
        focus_first("dialog h2");
    };
    view! {
        <Link to label />
        <Button label=text!(i18n, common.discard, game = label.get()) icon=icons::ERASE class="bare" on_press=discard />
    }
}

pub(super) fn name(locale: Locale, game: &InProgress) -> String {
    match game {
        InProgress::Minesweeper(save) => {
            let time = figures::time(locale, save.elapsed_ms);
            format!("{} · {time}", names::game(locale, save.source, save.assists))
        }
        InProgress::TicTacToe(game) => {
            let variant = tictactoe::variant(locale, game.rival.variant());
            format!("{variant} · {}", tictactoe::rival(locale, game.rival))
        }
    }
}
