//! What surrounds a Minesweeper board.

use leptos::prelude::*;
use ninesquare_player::input::keys::Key;

use super::board::Viewport;
use super::button::Button;
use super::icons;
use crate::text::{text, use_i18n};

const ZOOM_STEP: f64 = 1.25;

/// A board under its strip, and a panel beside or below the two.
#[component]
pub fn Arena(
    viewport: Viewport,
    /// The strip above the board.
    #[prop(into)]
    hud: ViewFnOnce,
    #[prop(into)] panel: ViewFnOnce,
    /// The board.
    children: Children,
) -> impl IntoView {
    let size = viewport.size;
    view! {
        <div class="arena" style=format!("--width:{};--height:{}", size.width(), size.height())>
            <div class="stage">
                <div class="table">
                    <div class="hud">{hud.run()}</div>
                    <div class="own" data-more=viewport.hidden_sides>
                        {children()}
                    </div>
                </div>
            </div>
            <div class="panel">{panel.run()}</div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Zoom(viewport: Viewport) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <div class="zoom">
            <Button
                label=text!(i18n, board.zoom_out)
                icon=icons::MINUS
                class="bare"
                key=Key::ZoomOut
                on_press=move || viewport.zoom(1.0 / ZOOM_STEP, None)
            />
            <Button
                label=text!(i18n, board.zoom_in)
                icon=icons::PLUS
                class="bare"
                key=Key::ZoomIn
                on_press=move || viewport.zoom(ZOOM_STEP, None)
            />
        </div>
    }
    .into_any()
}
