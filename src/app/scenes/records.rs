//! The records of each level and deal, the history, and the backup.

use std::fmt::Write;

use leptos::prelude::*;

use crate::app::browser::focus_soon;
use crate::app::browser::{spawn, time};
use crate::app::components::backup::Backup;
use crate::app::components::controls::{Button, Link, card, facts, group, paragraph, views};
use crate::app::components::page::page;
use crate::app::components::plot::{SIDE, plot, position, scaled};
use crate::app::live::Handler;
use crate::app::live::{Words, dynamic, effect, nothing, when, words};
use crate::app::routes::Route;
use crate::app::state::app;
use crate::app::store::{Best, Category, Record, Summary, Tally, history, local};
use crate::app::tag::tag;
use crate::app::text::{Text, common, figures, names, noughts, records as t};
use crate::engine::tictactoe::Opponent;

const PAGE: usize = 20;

pub fn scene() -> AnyView {
    let stored = RwSignal::new(None::<(Vec<Summary>, Vec<Record>)>);
    effect(move || {
        app().stored.track();
        spawn(async move {
            let both = (history::summaries().await, history::page(None, None, PAGE + 1).await);
            stored.try_set(Some(both));
        });
    });
    // Nothing shows until the games are in, so that no button moves from under the pointer.
    let all = dynamic(move || {
        let Some((summaries, latest)) = stored.get() else {
            return paragraph("late centred", common::LOADING);
        };
        let mut cards: Vec<AnyView> = summaries.into_iter().map(standings).collect();
        let history = if cards.is_empty() {
            cards.push(card(common::MINESWEEPER, vec![paragraph("quiet", t::NONE_YET)]));
            nothing()
        } else {
            card(t::HISTORY, vec![group("list", games(latest))])
        };
        cards.push(card(noughts::NAME, vec![facts("pairs", Opponent::ALL.map(tally).into())]));
        views![group("cards", cards), history, view! { <Backup /> }].into_any()
    });
    page("wide", common::RECORDS.into(), vec![all])
}

fn tally(opponent: Opponent) -> (Text, Words) {
    let Tally { won, drawn, lost } = local::tally(Some(opponent));
    (names::opponent(opponent), words(move || t::TALLY.with(&[&won, &drawn, &lost])))
}

fn seconds(ms: u32) -> String {
    figures::time(ms, app().lang.get())
}

fn standings(summary: Summary) -> AnyView {
    let Summary { category, played, won, avoidable, judged, .. } = summary;
    let share = |part: u32, whole: u32| {
        words(move || figures::or_dash((whole > 0).then(|| t::SHARE_OF.with(&[&part, &whole]))))
    };
    let rate = (won * 100 + played / 2)
        .checked_div(played)
        .map(|rate| format!("{rate}% ({won}/{played})"));
    let best = |best: &Option<Best>, show: fn(u32) -> String| {
        figures::or_dash(best.as_ref().map(|it| show(it.value))).into()
    };
    let (streak, best_streak) = match (category, time::today()) {
        (Category::Daily, Some(today)) => {
            (summary.daily_streak(today), summary.best_daily_streak())
        }
        _ => (summary.streak, summary.best_streak),
    };
    let mut all: Vec<(Text, Words)> = vec![
        (t::WIN_RATE, figures::or_dash(rate).into()),
        (t::STREAK, streak.to_string().into()),
        (t::BEST_STREAK, best_streak.to_string().into()),
        (t::BEST_SPEED, best(&summary.best_speed, figures::hundredths)),
        (t::BEST_EFFICIENCY, best(&summary.best_efficiency, |percent| format!("{percent}%"))),
    ];
    all.retain(|_| category != Category::Fixed);
    all.push((t::AVOIDABLE_LOSSES, share(avoidable, judged)));
    all.extend(
        (summary.assisted > 0).then(|| (t::ASSISTED_GAMES, summary.assisted.to_string().into())),
    );
    let mut parts = vec![facts("figures", all), trend(&summary.recent)];
    if !summary.best_times.is_empty() {
        let link = |Best { value, ended_at, key }: Best| {
            view! { <Link to=Route::Recorded(key) label=move || seconds(value) detail=time::stamp(ended_at) /> }.into_any()
        };
        parts.push(tag("h3", "").text(t::BEST_TIMES).into_any());
        parts.push(group("list ranked", summary.best_times.into_iter().map(link).collect()));
    }
    card(move || names::category(category, app().lang.get()), parts)
}

/// A chart of the last winning times; lower is faster.
fn trend(recent: &[Best]) -> AnyView {
    let times = || recent.iter().map(|best| best.value);
    let (Some(least), Some(most), count) = (times().min(), times().max(), recent.len() as u32)
    else {
        return nothing();
    };
    let (mut path, mut dots) = (String::new(), Vec::new());
    for (ms, place) in times().zip(0..) {
        let (x, y) = (scaled(place, count - 1), SIDE - scaled(ms, most));
        let _ = write!(path, "{}{x} {y}", if place == 0 { 'M' } else { 'L' });
        dots.push(
            tag("i", "")
                .live("title", move || seconds(ms))
                .set("style", &position((x, y)))
                .into_any(),
        );
    }
    let caption = words(move || t::RECENT.with(&[&count, &seconds(least), &seconds(most)]));
    if count < 2 {
        return nothing();
    }
    group(
        "",
        vec![group("chart", vec![plot(caption.clone(), path, dots)]), paragraph("quiet", caption)],
    )
}

/// A page of the history. If there is one game too many, a button adds the next page after it.
fn games(mut records: Vec<Record>) -> Vec<AnyView> {
    let more = records.len() > PAGE;
    records.truncate(PAGE);
    let mut rows: Vec<AnyView> = records.iter().map(game).collect();
    if let Some(last) = records.last().filter(|_| more).map(Record::key) {
        let next = RwSignal::new(None::<Vec<Record>>);
        let load = Handler::from(move || {
            let last = last.clone();
            spawn(async move {
                next.try_set(Some(history::page(None, Some(last), PAGE + 1).await));
                focus_soon(&[".page-on:not(:has(.page-on)) > a"]);
            });
        });
        rows.push(when(
            move || next.read().is_none(),
            move || view! { <Button label=t::MORE class="more" press=load.clone() /> }.into_any(),
        ));
        rows.push(dynamic(move || {
            next.get().map_or_else(nothing, |next| group("list page-on", games(next)))
        }));
    }
    rows
}

fn game(record: &Record) -> AnyView {
    let Record { source, outcome, score, assisted, avoidable, ended_at, .. } = *record;
    let label = move || {
        let lang = app().lang.get();
        let mut parts =
            vec![names::source(source, lang), names::outcome(outcome, score.time_ms, lang)];
        let verdict = avoidable.map(|avoidable| if avoidable { t::AVOIDABLE } else { t::UNLUCKY });
        parts.extend(
            [verdict, assisted.then_some(common::ASSISTED)].into_iter().flatten().map(Text::now),
        );
        parts.join(" · ")
    };
    let to = Route::Recorded(record.key());
    view! { <Link to label detail=time::stamp(ended_at) class=outcome.key() action="review" /> }
        .into_any()
}
