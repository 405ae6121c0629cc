//! The records of one category.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::summary::{Best, MEANS, Summary};

use super::by_bbbv::BestByBbbv;
use crate::browser::time;
use crate::components::glossary::{FIGURES, Glossary};
use crate::components::layout::{Card, Fact};
use crate::components::link::{Link, use_href};
use crate::providers::profile::use_profile;
use crate::text::figures::{self, hundredths, or_dash};
use crate::text::{Locale, names, say, text, use_i18n};

#[component]
pub fn Standings(category: Category, summary: Summary) -> impl IntoView {
    let i18n = use_i18n();
    let Summary { played, won, avoidable, judged, assisted, .. } = summary;
    let rate = (won * 100 + played / 2)
        .checked_div(played)
        .map(|rate| format!("{rate}% ({won}/{played})"));
    let (streak, best_streak) = match (category, time::now().today) {
        (Category::Daily, Some(today)) => {
            (use_profile().with(|it| it.daily_streak(&summary, today)), summary.best_daily_streak())
        }
        _ => (summary.streak, summary.best_streak),
    };
    let (speed, efficiency) = (summary.best_speed, summary.best_efficiency);
    let fastest = summary.best_times.first().copied();
    let means = MEANS.into_iter().zip(summary.best_means).filter_map(|(wins, best)| {
        let latest = summary.mean(wins)?;
        Some(view! {
            <Fact name=text!(i18n, logbook.mean, wins) value=i18n.text(move |locale| figures::time(locale, latest)) />
            <BestFact name=text!(i18n, logbook.best_mean, wins) best figure=figures::time />
        })
    });
    let means = means.collect_view();
    let avoidable = i18n.text(move |locale| {
        or_dash(
            (judged > 0).then(|| say!(locale, records.share_of, part = avoidable, whole = judged)),
        )
    });
    let counted = (category != Category::Fixed).then(|| {
        view! {
            <BestFact name=text!(i18n, records.best_time) best=fastest figure=figures::time />
            <Fact name=text!(i18n, records.win_rate) value=or_dash(rate) />
            <Fact name=text!(i18n, records.streak) value=streak.to_string() />
            <Fact name=text!(i18n, records.best_streak) value=best_streak.to_string() />
            <BestFact name=text!(i18n, records.best_speed) best=speed figure=|_, value| hundredths(value) />
            <BestFact name=text!(i18n, records.best_efficiency) best=efficiency figure=|_, value| format!("{value}%") />
            {means}
        }
    });
    let Summary { best_times, best_flagless, best_by_bbbv, .. } = summary;
    let lists = if best_times == best_flagless {
        vec![(text!(i18n, records.best_times_flagless), best_times)]
    } else {
        vec![
            (text!(i18n, records.best_times), best_times),
            (text!(i18n, records.best_flagless), best_flagless),
        ]
    };
    let lists = lists.into_iter().filter(|(_, times)| !times.is_empty());
    view! {
        <Card title=i18n.text(move |locale| names::category(locale, category))>
            {(category != Category::Fixed).then(|| view! { <Glossary terms=FIGURES /> })}
            <dl class="figures">
                {counted}
                <Fact name=text!(i18n, records.avoidable_losses) value=avoidable />
                {(assisted > 0).then(|| view! { <Fact name=text!(i18n, records.assisted_games) value=assisted.to_string() /> })}
            </dl>
            {lists.map(|(title, best_times)| view! { <BestTimes title best_times /> }).collect_view()}
            {(!best_by_bbbv.is_empty()).then(|| view! { <BestByBbbv bests=best_by_bbbv /> })}
        </Card>
    }
}

/// A figure that opens the game that set it.
#[component]
fn BestFact(
    name: Signal<String>,
    best: Option<Best>,
    figure: fn(Locale, u32) -> String,
) -> impl IntoView {
    let link = |Best { value, key, .. }: Best| {
        let href = use_href(Address::Review(ReviewParams::Recorded(Some(key))));
        view! { <a href=href>{use_i18n().text(move |locale| figure(locale, value))}</a> }.into_any()
    };
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{best.map_or_else(|| or_dash(None).into_any(), link)}</dd>
        </div>
    }
    .into_any()
}

#[component]
fn BestTimes(title: Signal<String>, best_times: Vec<Best>) -> impl IntoView {
    let i18n = use_i18n();
    let link = move |Best { value, ended_at, key }: Best| {
        let label = i18n.text(move |locale| figures::time(locale, value));
        view! { <Link to=Address::Review(ReviewParams::Recorded(Some(key))) label detail=time::stamp(ended_at) /> }
    };
    view! {
        <h3>{title}</h3>
        <div class="list ranked">{best_times.into_iter().map(link).collect_view()}</div>
    }
}
