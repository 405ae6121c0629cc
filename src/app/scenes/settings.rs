//! The settings.

use leptos::prelude::*;

use crate::app::components::backup::Backup;
use crate::app::components::controls::{Slider, Switch, card, choose, views};
use crate::app::components::{menu::deal_choice, page::page};
use crate::app::state::{app, change_settings, choose_language, settings};
use crate::app::store::{CellSize, Settings, Theme};
use crate::app::text::{Lang, Text, common, settings as t};

const LONG_PRESS_STEP_MS: usize = 50;

pub fn scene() -> AnyView {
    let language = |lang: Lang| {
        if lang == Lang::En { Text("English", "English") } else { Text("中文", "中文") }
    };
    let looks = vec![
        choose(t::LANGUAGE, &[Lang::En, Lang::Zh], language, || app().lang.get(), choose_language),
        choose(
            t::THEME,
            &Theme::ALL,
            t::theme,
            || settings().theme,
            |theme| change_settings(|it| it.theme = theme),
        ),
        choose(
            t::CELL_SIZE,
            &CellSize::ALL,
            t::cell_size,
            || settings().cell_size,
            |size| {
                change_settings(|it| it.cell_size = size);
            },
        ),
        switch(t::TURN_BOARD, |it| &mut it.turn_board),
    ];
    let (least, most) = Settings::LONG_PRESS_MS.into_inner();
    let controls = views![
        deal_choice(),
        switch(t::QUESTIONS, |it| &mut it.questions),
        switch(t::CLICK_CHORDS, |it| &mut it.click_chords),
        switch(t::LETTER_KEYS, |it| &mut it.letter_keys),
        view! {
            <Slider
                label=t::LONG_PRESS
                range=(least.into(), most.into(), LONG_PRESS_STEP_MS)
                value=|| usize::from(settings().long_press_ms)
                told=|| t::MILLISECONDS.with(&[&settings().long_press_ms])
                set=|ms: usize| change_settings(|it| it.long_press_ms = ms as u16)
            />
        },
    ];
    let cards = views![card(t::LOOKS, looks), card(t::CONTROLS, controls), view! { <Backup /> }];
    page("narrow", common::SETTINGS.into(), cards)
}

fn switch(label: Text, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let set = move |on: bool| change_settings(|settings| *field(settings) = on);
    view! { <Switch label on=move || *field(&mut settings()) set /> }.into_any()
}
