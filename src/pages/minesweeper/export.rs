//! Giving the board to someone else: as a file, a text or a link.

use gloo_file::Blob;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Layout;
use ninesquare_engine::minesweeper::formats::{write_mbf, write_text};
use ninesquare_player::address::Address;

use super::play::use_play;
use super::question::cost_of_help;
use crate::browser::files;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::icons;
use crate::providers::sharing::use_sharing;
use crate::text::{say, text, use_i18n};

#[component]
pub fn ExportDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, play, sharing) = (use_i18n(), use_play(), use_sharing());
    let give_away = move |give: &dyn Fn(&Layout)| {
        play.attempt.read().game().layout().inspect(|layout| give(layout));
        play.on_mines_given()();
        on_close.run(());
    };
    let save = move || give_away(&download);
    let copy = move || {
        give_away(&|it| sharing.copy(write_text(it), |locale| say!(locale, sharing.text_copied)))
    };
    let share = move || {
        if let Some(address) = Address::of_board(play.attempt.read().save()) {
            sharing.share(
                &address,
                |locale| say!(locale, sharing.board_link_copied),
                play.on_mines_given(),
            );
        }
        on_close.run(());
    };
    view! {
        <Dialog title=text!(i18n, sharing.save_board) on_close>
            <Show when=move || !play.status.get().is_over()>
                <p class="quiet">{text!(i18n, sharing.shows_mines)}</p>
            </Show>
            <Show when=move || play.attempt.read().save().is_daily_that_counts()>
                <p>{cost_of_help(play)}</p>
            </Show>
            <Button label=text!(i18n, sharing.save_mbf) icon=icons::SAVE action="export" on_press=save />
            <Button label=text!(i18n, sharing.copy_text) icon=icons::COPY on_press=copy />
            <Button label=text!(i18n, sharing.share_board) icon=icons::SHARE action="share" on_press=share />
        </Dialog>
    }
}

fn download(layout: &Layout) {
    let name = format!("ninesquare-{}x{}.mbf", layout.size().width(), layout.size().height());
    // With no type, a phone would name it `.mbf.txt`.
    files::download(
        &name,
        Blob::new_with_options(&write_mbf(layout)[..], Some("application/octet-stream")),
    );
}
