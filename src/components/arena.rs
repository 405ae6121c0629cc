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
    let style = move || {
        let (size, zoom) = (viewport.size, viewport.zoom_px().map(|px| format!("--zoom:{px}px")));
        format!("--width:{};--height:{};{}", size.width(), size.height(), zoom.unwrap_or_default())
    };
    view! {
        <div class="arena" style=style>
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
                icon=icons::ZOOM_OUT
                class="bare"
                key=Key::ZoomOut
                on_press=move || viewport.zoom(1.0 / ZOOM_STEP, None)
            />
            <Button
                label=text!(i18n, board.zoom_in)
                icon=icons::ZOOM_IN
                class="bare"
                key=Key::ZoomIn
                on_press=move || viewport.zoom(ZOOM_STEP, None)
            />
            <Button
                label=text!(i18n, board.zoom_fit)
                icon=icons::FIT
                class="bare"
                key=Key::Fit
                enabled=move || viewport.zoomed.read().is_some()
                on_press=move || viewport.fit()
            />
        </div>
    }
    .into_any()
}
