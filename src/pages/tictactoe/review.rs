//! After a game of Ultimate: who was ahead, the turning point, and the way back into the game.

use leptos::prelude::*;
use ninesquare_engine::tictactoe::ultimate::{Review, TurningPoint};
use ninesquare_player::input::keys::Key;
use ninesquare_player::tictactoe::Event;
use ninesquare_worker::jobs::UltimateReview;

use super::chart::Chart;
use super::table::Table;
use super::tools::focus_board;
use crate::browser::focus::after_render;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::inputs::Slider;
use crate::components::layout::Card;
use crate::components::work::WorkReport;
use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::hooks::keys::use_shortcut;
use crate::text::{Locale, names, say, text, tictactoe, use_i18n};

#[derive(Clone, Copy)]
pub struct Reviewing {
    review: Answer<Review>,
    /// The number of moves on show, if that is not all of them.
    pub viewed: Signal<Option<usize>>,
}

impl Reviewing {
    pub fn turning_point(self) -> Option<TurningPoint> {
        self.review.get()?.turning_point
    }
}

/// Has each game reviewed as it ends.
pub fn use_review(table: Table) -> Reviewing {
    let viewed = Signal::derive(move || table.viewed());
    let ended =
        Memo::new(move |_| table.shown.with(|it| it.result().and(it.game.ultimate().cloned())));
    Reviewing { review: use_job(move || ended.get().map(UltimateReview)), viewed }
}

#[component]
pub fn ReviewPanel(table: Table, reviewing: Reviewing) -> impl IntoView {
    let title = text!(use_i18n(), ultimate.who_was_ahead);
    let Reviewing { review, viewed } = reviewing;
    view! {
        <Show when=move || table.shown.read().result().is_some()>
            <Card title>
                <Show when=move || review.work.is_pending.get()>
                    <progress max="100" value=move || review.work.percent.get().to_string() aria-label=title />
                </Show>
                <WorkReport work=review.work />
                {move || review.get().map(|review| view! { <Findings table review=Review::clone(&review) viewed /> })}
            </Card>
        </Show>
    }
}

#[component]
fn Findings(table: Table, review: Review, viewed: Signal<Option<usize>>) -> impl IntoView {
    let (i18n, point, total) = (use_i18n(), review.turning_point, review.outlooks.len() - 1);
    let move_count = Signal::derive(move || viewed.get().unwrap_or(total).min(total));
    let seek = Callback::new(move |move_count: usize| {
        table.view((move_count < total).then_some(move_count))
    });
    use_shortcut(
        Key::Earlier,
        Callback::new(move |()| seek.run(move_count.get().saturating_sub(1))),
    );
    use_shortcut(Key::Later, Callback::new(move |()| seek.run(move_count.get() + 1)));
    let outlooks = review.outlooks.clone();
    let value_text =
        i18n.text(move |locale| tictactoe::outlook(locale, outlooks[move_count.get()]));
    let turned_at = point.map(|point| point.index);
    let start = move || viewed.get().or(turned_at);
    let play_from = move || {
        start().inspect(|&move_count| table.send(Event::PlayFrom(move_count)));
        after_render(focus_board);
    };
    view! {
        <Chart outlooks=review.outlooks turned_at move_count seek />
        <Slider label=text!(i18n, ultimate.after_move, number = move_count.get()) max=total value=move_count value_text on_input=seek />
        <p class="quiet">{text!(i18n, ultimate.chart_key)}</p>
        <p class="turning">{i18n.text(move |locale| explain(locale, point))}</p>
        <div class="tools">
            <Button
                label=text!(i18n, ultimate.show_turning_point)
                action="review"
                enabled=turned_at.is_some()
                pressed=Signal::derive(move || turned_at.is_some() && viewed.get() == turned_at)
                on_press=move || {
                    table.view(turned_at.filter(|_| viewed.get() != turned_at));
                    focus_board();
                }
            />
            <Button label=text!(i18n, ultimate.play_from_here) icon=icons::PLAY enabled=move || start().is_some() on_press=play_from />
        </div>
    }
}

fn explain(locale: Locale, point: Option<TurningPoint>) -> String {
    let Some(point) = point else { return say!(locale, ultimate.no_turning_point).into() };
    let [played, better] = [point.played, point.better].map(|cell| tictactoe::cell(locale, cell));
    let [before, after] =
        [point.before, point.after].map(|outlook| tictactoe::outlook(locale, outlook));
    let (number, mark) = (point.index + 1, names::mark(point.mark));
    say!(locale, ultimate.turning_point, number, mark, played, better, before, after)
}
