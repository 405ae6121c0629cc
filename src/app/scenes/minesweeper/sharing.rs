//! Handing a board or a game to someone else.

use leptos::prelude::*;

use super::play::Play;
use crate::app::components::controls::{Button, group, paragraph, views};
use crate::app::components::icons;
use crate::app::exchange::{copy, save_file, share_route};
use crate::app::live::Handler;
use crate::app::live::nothing;
use crate::app::routes::Route;
use crate::app::state::{close_dialog, open_dialog};
use crate::app::store::Source;
use crate::app::text::mines as t;
use crate::engine::minesweeper::Game;
use crate::engine::minesweeper::formats::{write_mbf, write_text};

impl Play {
    /// Shares the most that there is: the replay, else the board, else the level. A day's board is
    /// shared by its date, which gives nothing away.
    pub(super) fn share(self) {
        let save = self.session.read().save.clone();
        let over = save.game.status().is_over();
        let (route, copied) = match save.source {
            Source::Dealt { .. } | Source::Fixed { .. } if over => {
                (Some(Route::of_replay(save.game, save.source)), t::REPLAY_COPIED)
            }
            Source::Dealt { .. } if save.game.layout().is_some() => {
                self.assist();
                (Route::of_board(&save.game, None), t::COPIED_MID_GAME)
            }
            _ => (Route::of_save(&save), t::LINK_COPIED),
        };
        route.inspect(|route| share_route(route, copied));
    }

    pub(super) fn offer_board(self) {
        let game = self.session.read().game().clone();
        open_dialog(t::SAVE_BOARD, move || {
            let with_game = |work: fn(&Game) -> Option<()>| {
                let game = game.clone();
                Handler::from(move || {
                    close_dialog();
                    self.assist();
                    work(&game);
                })
            };
            let (save, copy, share) =
                (with_game(save_mbf), with_game(copy_text), with_game(share_board));
            group(
                "stack",
                views![
                    if game.status().is_over() {
                        nothing()
                    } else {
                        paragraph("quiet", t::SHOWS_MINES)
                    },
                    view! { <Button label=t::SAVE_MBF icon=icons::SAVE action="export" press=save /> },
                    view! { <Button label=t::COPY_TEXT icon=icons::COPY press=copy /> },
                    view! { <Button label=t::SHARE_BOARD icon=icons::SHARE action="share" press=share /> },
                ],
            )
        });
    }
}

fn save_mbf(game: &Game) -> Option<()> {
    let name = format!("ninesquare-{}x{}.mbf", game.size().width(), game.size().height());
    game.layout().map(|layout| save_file(&name, &write_mbf(layout)))
}

fn copy_text(game: &Game) -> Option<()> {
    game.layout().map(|layout| copy(write_text(layout), t::TEXT_COPIED))
}

fn share_board(game: &Game) -> Option<()> {
    Route::of_board(game, None).map(|route| share_route(&route, t::BOARD_LINK_COPIED))
}
