//! Tiles for boards that fill this screen.

use leptos::html;
use leptos::prelude::*;
use leptos_use::use_resize_observer;
use ninesquare_engine::minesweeper::{Deal, Field, Level, Logic, Rules};
use ninesquare_player::address::Address;
use ninesquare_player::game::source::Source;
use ninesquare_player::settings::Settings;
use ninesquare_player::settings::screen::Density;
use strum::VariantArray;

use super::link::Link;
use crate::hooks::summary::use_summary;
use crate::providers::settings::use_settings;
use crate::text::{figures, say, text, use_i18n};

/// A board that fills this screen, in each density.
#[component]
pub fn FitTiles() -> impl IntoView {
    let settings = use_settings();
    let (room, cell) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let measured = RwSignal::new(None);
    // The style sheet gives the two the sizes of a game's room and of a cell.
    let measure = move || {
        let (room, cell) = (room.try_get_untracked()??, cell.try_get_untracked()??);
        let (bounds, side) = (room.get_bounding_client_rect(), f64::from(cell.offset_width()));
        let cells = ((bounds.width() / side) as usize, (bounds.height() / side) as usize);
        let is_upright =
            window().inner_height().ok()?.as_f64() >= window().inner_width().ok()?.as_f64();
        Some((cells, is_upright))
    };
    use_resize_observer(room, move |_, _| _ = measure().map(|it| measured.set(Some(it))));
    let tile = move |&density: &Density| {
        let board = Memo::new(move |_| {
            let (cells, is_upright) = measured.get()?;
            let Settings { deal, logic, .. } = settings.get();
            Some((density.field(cells, is_upright)?, deal, logic, settings.get().rules()))
        });
        move || {
            board.get().map(
                |(field, deal, logic, rules)| view! { <FitTile density field deal logic rules /> },
            )
        }
    };
    view! {
        <div class="fit">{Density::VARIANTS.iter().map(tile).collect_view()}</div>
        <div node_ref=room class="room">
            <div node_ref=cell />
        </div>
    }
    .into_any()
}

#[component]
fn FitTile(
    density: Density,
    field: Field,
    deal: Deal,
    logic: Option<Logic>,
    rules: Rules,
) -> impl IntoView {
    let (i18n, level) = (use_i18n(), Level::Custom(field));
    let label = match density {
        Density::Light => text!(i18n, common.fit_light),
        Density::Medium => text!(i18n, common.fit_medium),
        Density::Dense => text!(i18n, common.fit_dense),
    };
    let summary = use_summary(Source::dealt(level, deal, logic).under(rules).category());
    let detail = i18n.text(move |locale| {
        match summary.get().and_then(|it| it.best_times.first().copied()) {
            Some(best) => {
                say!(locale, common.fit_best, time = figures::time(locale, best.value))
            }
            None => say!(locale, common.fit_mines, mines = field.mines()),
        }
    });
    view! { <Link to=Address::of_deal(level, deal, logic).under(rules) label detail class="tile" /> }
}
