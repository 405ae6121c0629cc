//! What the reader is unsure of, asked one question at a time.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Face;
use ninesquare_screenshot::{Area, Doubt, Reading, Sign};

use super::editor::{Question, use_editor};
use super::picture::excerpt;
use super::reader::use_reader;
use super::remarks::pass_focus_on;
use crate::components::button::Button;
use crate::text::{Locale, names, say, text, use_i18n};

#[component]
pub fn Doubts() -> impl IntoView {
    let question = use_editor().question;
    move || {
        Some(match question.get()? {
            Question::Grid => view! { <GridQuestion /> }.into_any(),
            Question::Cells(doubt) => view! { <CellQuestion doubt /> }.into_any(),
        })
    }
}

#[component]
fn GridQuestion() -> impl IntoView {
    let (i18n, editor, reader) = (use_i18n(), use_editor(), use_reader());
    let size = move || editor.sketch.read().size();
    let confirm = move || {
        editor.revise(Reading::confirm_grid);
        pass_focus_on();
    };
    view! {
        <div class="doubt stack">
            <p class="target">{text!(i18n, screenshot.is_grid_right, width = size().width(), height = size().height())}</p>
            <div class="row next">
                <Button label=text!(i18n, screenshot.yes) class="primary" on_press=confirm />
                <Button label=text!(i18n, screenshot.no) on_press=move || reader.crop() />
            </div>
        </div>
    }
}

#[component]
fn CellQuestion(doubt: Doubt) -> impl IntoView {
    let (i18n, editor, shows_all) =
        (use_i18n(), use_editor(), RwSignal::new(doubt.signs.len() < 2));
    let (cell, count) = (doubt.cells[0], doubt.cells.len());
    let enlarged = move || {
        let screenshot = editor.screenshot.get()?;
        let reading = &screenshot.scan.reading;
        let Area { left, top, width, height } = reading.cell_area(cell);
        let round = Area {
            left: left - width / 2.0,
            top: top - height / 2.0,
            width: 2.0 * width,
            height: 2.0 * height,
        };
        let place = reading.size().locate(cell);
        Some(excerpt(
            &screenshot,
            round,
            &[cell],
            i18n.text(move |locale| names::place(locale, place)),
        ))
    };
    let answer = move |sign: Sign| {
        let choose = move || {
            editor.revise(|reading| reading.answer(cell, sign));
            pass_focus_on();
        };
        view! { <Button label=i18n.text(move |locale| sign_name(locale, sign)) on_press=choose /> }
    };
    let all = [Sign::Covered, Sign::Flag].into_iter().chain((0..=8).map(Sign::Open));
    let is_likely = |sign: &Sign| doubt.signs.iter().any(|&it| Face::from(it) == Face::from(*sign));
    let (likely, others): (Vec<Sign>, Vec<Sign>) = all.partition(is_likely);
    let show_all = move || {
        shows_all.set(true);
        pass_focus_on();
    };
    view! {
        <div class="doubt">
            {enlarged}
            <p class="target">
                {i18n.text(move |locale| match count {
                    1 => say!(locale, screenshot.which_sign).into(),
                    _ => say!(locale, screenshot.which_sign_for_all, others = count - 1),
                })}
            </p>
            <div class="row next">
                {likely.into_iter().map(answer).collect_view()}
                <Show when=move || shows_all.get() fallback=move || view! { <Button label=text!(i18n, screenshot.other) on_press=show_all /> }>
                    {others.iter().copied().map(answer).collect_view()}
                </Show>
            </div>
        </div>
    }
}

fn sign_name(locale: Locale, sign: Sign) -> &'static str {
    match sign {
        Sign::Open(0) => say!(locale, screenshot.blank),
        Sign::Open(number) => names::digit(number),
        Sign::Covered => say!(locale, analysis.covered),
        Sign::Flag | Sign::Mine => say!(locale, analysis.flag),
    }
}
