//! The rules and the controls, and the common patterns on small boards that can be played.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Game, Move, Status};
use ninesquare_player::input::{Controls, Intent};
use ninesquare_player::lesson::Lesson;

use crate::components::board::{Board, BoardStatus, Look, use_viewport};
use crate::components::button::Button;
use crate::components::icons;
use crate::components::key_list::KeyList;
use crate::components::layout::{Card, Fact, LiveRegion};
use crate::components::page::Page;
use crate::text::{td_string, text, use_i18n};

#[component]
pub fn HelpPage() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Page class="wide" title=text!(i18n, common.help)>
            <Card title=text!(i18n, common.minesweeper)>
                <p>{text!(i18n, help.rules_open)}</p>
                <p>{text!(i18n, help.rules_flag)}</p>
                <p>{text!(i18n, help.rules_hint)}</p>
                <dl class="terms">
                    <Fact name=text!(i18n, help.mouse) value=text!(i18n, help.mouse_text) />
                    <Fact name=text!(i18n, help.touch) value=text!(i18n, help.touch_text) />
                    <Fact name=text!(i18n, help.face) value=text!(i18n, help.face_text) />
                </dl>
            </Card>
            <Lessons />
            <div class="cards">
                <div class="stack">
                    <Card title=text!(i18n, help.figures_title)>
                        <dl class="terms">
                            <Fact name=text!(i18n, figures.bbbv) value=text!(i18n, help.bbbv) />
                            <Fact name=text!(i18n, figures.speed) value=text!(i18n, help.speed) />
                            <Fact name=text!(i18n, figures.efficiency) value=text!(i18n, help.efficiency) />
                        </dl>
                    </Card>
                    <Card title=text!(i18n, tictactoe.name)>
                        <p>{text!(i18n, help.tictactoe)}</p>
                    </Card>
                </div>
                <Card title=text!(i18n, common.keys)>
                    <KeyList />
                </Card>
            </div>
        </Page>
    }
}

#[component]
fn Lessons() -> impl IntoView {
    let i18n = use_i18n();
    let words = [
        (text!(i18n, help.one_number_title), text!(i18n, help.one_number_text)),
        (text!(i18n, help.chord_title), text!(i18n, help.chord_text)),
        (text!(i18n, help.one_one_title), text!(i18n, help.one_one_text)),
        (text!(i18n, help.one_two_title), text!(i18n, help.one_two_text)),
        (text!(i18n, help.one_two_one_title), text!(i18n, help.one_two_one_text)),
        (text!(i18n, help.one_two_two_one_title), text!(i18n, help.one_two_two_one_text)),
    ];
    let lessons = Lesson::ALL.into_iter().zip(words).filter_map(|(lesson, (title, text))| {
        lesson.game().map(|start| view! { <LessonBoard lesson start title text /> })
    });
    view! {
        <Card title=text!(i18n, help.patterns)>
            <div class="lessons">{lessons.collect_view()}</div>
        </Card>
    }
}

#[component]
fn LessonBoard(
    lesson: Lesson,
    start: Game,
    title: Signal<String>,
    text: Signal<String>,
) -> impl IntoView {
    let (i18n, viewport, game) =
        (use_i18n(), use_viewport(start.size()), RwSignal::new(start.clone()));
    let looks = Memo::new(move |_| Look::of_game(&game.read()));
    let play = move |intent: Intent| {
        let (action, cell) =
            intent.action(&game.read(), Controls { click_chords: true, questions: false });
        game.write().apply(Move { action, cell, at_ms: 0 });
    };
    let remark = i18n.text(move |locale| match &*game.read() {
        game if game.status() == Status::Lost => td_string!(locale, help.hit),
        game if lesson.is_solved(game) => td_string!(locale, help.solved),
        _ => "",
    });
    view! {
        <div class="lesson">
            <h3>{title}</h3>
            <p>{text}</p>
            <div class="row">
                <div class="table">
                    <Board viewport looks status=move || BoardStatus::from(game.read().status()) on_intent=play />
                </div>
                <Button label=text!(i18n, common.try_again) icon=icons::RETRY class="bare" on_press=move || game.set(start.clone()) />
            </div>
            <LiveRegion>
                <p class="target">{remark}</p>
            </LiveRegion>
        </div>
    }
}
