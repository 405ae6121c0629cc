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
use crate::hooks::keys::use_shortcut;
use crate::providers::worker::use_job_slot;
use crate::text::{Locale, names, td_string, text, tictactoe, use_i18n};

#[derive(Clone, Copy)]
pub struct Reviewing {
    review: RwSignal<Option<Review>>,
    progress: RwSignal<u8>,
    /// The number of moves on show, if that is not all of them.
    pub viewed: RwSignal<Option<usize>>,
}

impl Reviewing {
    pub fn turning_point(self) -> Option<TurningPoint> {
        self.review.read().as_ref()?.turning_point
    }
}

/// Has each game reviewed as it ends.
pub fn use_review(table: Table) -> Reviewing {
    let (job, review, viewed) = (use_job_slot(), RwSignal::new(None), RwSignal::new(None));
    let ended =
        Memo::new(move |_| table.shown.with(|it| it.result().and(it.game.ultimate().cloned())));
    Effect::new(move || {
        table.retry.track();
        job.cancel();
        review.set(None);
        viewed.set(None);
        if let Some(game) = ended.get() {
            job.start(UltimateReview(game), move |answer| match answer {
                Ok(found) => review.set(Some(found)),
                Err(error) => table.failure.set(Some(error)),
            });
        }
    });
    Reviewing { review, progress: job.progress, viewed }
}

#[component]
pub fn ReviewPanel(table: Table, reviewing: Reviewing) -> impl IntoView {
    let title = text!(use_i18n(), ultimate.who_was_ahead);
    let content = move || {
        match reviewing.review.get() {
        Some(review) => view! { <Findings table review viewed=reviewing.viewed /> }.into_any(),
        None => view! { <progress max="100" value=move || reviewing.progress.get().to_string() aria-label=title /> }.into_any(),
    }
    };
    view! {
        <Show when=move || table.shown.read().result().is_some() && table.failure.read().is_none()>
            <Card title>{content}</Card>
        </Show>
    }
}

#[component]
fn Findings(table: Table, review: Review, viewed: RwSignal<Option<usize>>) -> impl IntoView {
    let (i18n, point, total) = (use_i18n(), review.turning_point, review.outlooks.len() - 1);
    let made = Signal::derive(move || viewed.get().unwrap_or(total));
    let seek = Callback::new(move |made: usize| viewed.set((made < total).then_some(made)));
    use_shortcut(Key::Earlier, Callback::new(move |()| seek.run(made.get().saturating_sub(1))));
    use_shortcut(Key::Later, Callback::new(move |()| seek.run(made.get() + 1)));
    let outlooks = review.outlooks.clone();
    let value_text = i18n.text(move |locale| tictactoe::outlook(locale, outlooks[made.get()]));
    let turned_at = point.map(|point| point.index);
    let start = move || viewed.get().or(turned_at);
    let play_from = move || {
        start().inspect(|&made| table.send(Event::PlayFrom(made)));
        after_render(focus_board);
    };
    view! {
        <Chart outlooks=review.outlooks turned_at made seek />
        <Slider label=text!(i18n, ultimate.after_move, number = made.get()) max=total value=made value_text on_input=seek />
        <p class="quiet">{text!(i18n, ultimate.chart_key)}</p>
        <p class="turning">{i18n.text(move |locale| explain(locale, point))}</p>
        <div class="tools">
            <Button
                label=text!(i18n, ultimate.show_turning_point)
                action="review"
                enabled=turned_at.is_some()
                pressed=Signal::derive(move || turned_at.is_some() && viewed.get() == turned_at)
                on_press=move || {
                    viewed.update(|it| *it = turned_at.filter(|_| *it != turned_at));
                    focus_board();
                }
            />
            <Button label=text!(i18n, ultimate.play_from_here) icon=icons::PLAY enabled=move || start().is_some() on_press=play_from />
        </div>
    }
}

fn explain(locale: Locale, point: Option<TurningPoint>) -> String {
    let Some(point) = point else { return td_string!(locale, ultimate.no_turning_point).into() };
    let [played, better] = [point.played, point.better].map(|cell| tictactoe::cell(locale, cell));
    let [before, after] =
        [point.before, point.after].map(|outlook| tictactoe::outlook(locale, outlook));
    let (number, mark) = (point.index + 1, names::mark(point.mark));
    td_string!(locale, ultimate.turning_point, number, mark, played, better, before, after)
}
