//! What is said of the position: the hint or the conflict, and what the estimates assume.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Cut, Density, Face};

use super::editor::use_editor;
use crate::browser::focus::{BOARD, after_render, focus_first};
use crate::components::board::Viewport;
use crate::components::button::Button;
use crate::components::coaching::{Explained, OtherLayout, ShowCell};
use crate::components::inputs::Slider;
use crate::components::work::WorkReport;
use crate::text::{say, text, use_i18n};

/// For a button that goes once it is pressed.
pub fn pass_focus_on() {
    after_render(|| _ = [".doubt .button", BOARD].into_iter().any(focus_first));
}

#[component]
pub fn Remarks(viewport: Viewport) -> impl IntoView {
    let (i18n, editor) = (use_i18n(), use_editor());
    let may_go_on = Memo::new(move |_| editor.may_go_on());
    let has_suggestion = move || may_go_on.get().is_some_and(|cut| cut != Cut::NONE);
    let is_too_hard = move || {
        may_go_on.get().is_none()
            && editor.found.last().is_some_and(|it| it.examination.risks.is_none())
    };
    let explained = move || {
        editor.explanation.get().map(|explanation| view! { <Explained explanation size=viewport.size is_turned=viewport.is_turned.get() /> })
    };
    let is_untouched = move || {
        editor.is_blank() && editor.earlier.read().is_empty() && !editor.questions.is_asking()
    };
    let invitation = move || {
        view! {
            <p>
                <strong>{text!(i18n, analysis.stuck)} " "</strong>
                {text!(i18n, analysis.invitation)}
            </p>
        }
    };
    let go_on = move || {
        editor.edit(|sketch| sketch.cut = sketch.cut.union(may_go_on.get().unwrap_or_default()));
        pass_focus_on();
    };
    view! {
        <WorkReport work=editor.found.work />
        {editor.questions.works.map(|work| view! { <WorkReport work /> })}
        <Show when=move || may_go_on.get().is_some()>
            <Show when=has_suggestion>
                <Button label=text!(i18n, analysis.goes_on) class="primary" on_press=go_on />
            </Show>
            <div class="advice" class:error=move || !has_suggestion()>
                <ShowCell explanation=editor.explanation viewport />
                <div role="alert">{explained}</div>
            </div>
        </Show>
        <Show when=move || may_go_on.get().is_none() && editor.explanation.read().is_some()>
            <div class="advice">
                <ShowCell explanation=editor.explanation viewport />
                <OtherLayout explanation=editor.explanation is_flipped=editor.questions.is_flipped />
                <Show when=is_untouched fallback=move || explained>
                    {invitation}
                </Show>
            </div>
        </Show>
        <Show when=is_too_hard>
            <p class="advice">{text!(i18n, coach.too_hard)}</p>
        </Show>
        <Show when=move || editor.is_estimate() && may_go_on.get().is_none()>
            <p class="quiet">{i18n.text(move |locale| {
                let sketch = editor.sketch.read();
                let cause = match sketch.cells_with(Face::Question).next() {
                    Some(_) => say!(locale, analysis.has_unread),
                    None if sketch.cut != Cut::NONE => say!(locale, analysis.is_part),
                    None => say!(locale, analysis.lacks_total),
                };
                say!(locale, analysis.estimates, cause, percent = editor.density.get().percent())
            })}</p>
        </Show>
    }
    .into_any()
}

#[component]
pub fn DensitySlider() -> impl IntoView {
    let (i18n, editor) = (use_i18n(), use_editor());
    let percent = Signal::derive(move || editor.density.get().percent());
    view! {
        <Show when=move || editor.is_estimate()>
            <div class="aside">
                <Slider
                    label=text!(i18n, analysis.density)
                    min=*Density::PERCENTS.start()
                    max=*Density::PERCENTS.end()
                    value=percent
                    value_text=Signal::derive(move || format!("{}%", percent.get()))
                    on_input=move |percent: usize| editor.set_density(Density::from_percent(percent).unwrap_or_default())
                />
            </div>
        </Show>
    }
    .into_any()
}
