//! The list of the games in progress.

use leptos::prelude::*;
use ninesquare_player::profile::{InProgress, Profile};

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::link::Link;
use crate::browser::focus::focus_first;
use crate::browser::time;
use crate::hooks::undo::{Undoable, use_undoable};
use crate::providers::profile::use_profile;
use crate::text::{Locale, figures, names, say, text, tictactoe, use_i18n};

#[component]
pub fn Unfinished() -> impl IntoView {
    let (i18n, profile) = (use_i18n(), use_profile());
    let games = Memo::new(move |_| profile.with(Profile::in_progress));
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
fn Row(game: InProgress, discarding: Undoable) -> impl IntoView {
    let i18n = use_i18n();
    let (to, game) = (game.address(), StoredValue::new(game));
    let label = i18n.text(move |locale| name(locale, &game.read_value()));
    let discard = move || {
        discarding.update(|profile| profile.discard_game(&game.read_value(), time::now().unix_ms));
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
