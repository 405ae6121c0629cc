//! The games in progress: the one to continue, and a list of them all.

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
use crate::providers::profile::use_profile;
use crate::text::{I18n, Locale, duels, figures, names, say, text, tictactoe, use_i18n};

#[derive(Clone, PartialEq)]
enum Listed {
    Own(InProgress),
    ForTwo(ForTwo),
}

impl Listed {
    fn all(profile: &Profile) -> Vec<Listed> {
        let own = profile.in_progress().into_iter().map(Listed::Own);
        own.chain(profile.games_for_two().into_iter().map(Listed::ForTwo)).collect()
    }

    /// Whether the player can go on with it, and need not wait for a friend.
    fn is_due(&self) -> bool {
        !matches!(self, Listed::ForTwo(game) if game.standing() == Some(Standing::Waiting))
    }

    fn address_and_name(self, i18n: I18n) -> (Address, Signal<String>) {
        match self {
            Listed::Own(game) => (game.address(), i18n.text(move |locale| name(locale, &game))),
            Listed::ForTwo(game) => {
                (game.address(), i18n.text(move |locale| duels::game(locale, &game)))
            }
        }
    }
}

/// The menu's large action, if there is a game to go on with.
#[component]
pub fn Continue(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    move || match profile.with(Listed::all).into_iter().find(Listed::is_due) {
        Some(game) => {
            let (to, detail) = game.address_and_name(i18n);
            view! { <Link to label=text!(i18n, common.continue_game) detail icon=icons::PLAY class="tile primary" action="play" /> }.into_any()
        }
        None => fallback.run(),
    }
}

#[component]
pub fn Unfinished() -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let games = Memo::new(move |_| profile.with(Listed::all));
    // Continue already leads to a lone game for one.
    let is_needed = move || !matches!(games.read()[..], [] | [Listed::Own(_)]);
    let (shows_all, discarding) =
        (RwSignal::new(false), use_undoable(|locale| say!(locale, common.discarded)));
    view! {
        <Show when=is_needed>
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
    let (to, label) = game.clone().address_and_name(i18n);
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

fn name(locale: Locale, game: &InProgress) -> String {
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
