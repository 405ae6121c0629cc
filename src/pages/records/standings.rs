//! The records of one category.

use leptos::prelude::*;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::source::Category;
use ninesquare_player::summary::{Best, Summary};

use crate::browser::time;
use crate::components::layout::{Card, Fact};
use crate::components::link::Link;
use crate::components::plot::{Plot, SIDE, position, scaled};
use crate::text::figures::{self, hundredths, or_dash};
use crate::text::{names, td_string, text, use_i18n};

#[component]
pub fn Standings(category: Category, summary: Summary) -> impl IntoView {
    let i18n = use_i18n();
    let Summary { played, won, avoidable, judged, assisted, .. } = summary;
    let rate = (won * 100 + played / 2)
        .checked_div(played)
        .map(|rate| format!("{rate}% ({won}/{played})"));
    let (streak, best_streak) = match (category, time::now().today) {
        (Category::Daily, Some(today)) => {
            (summary.daily_streak(today), summary.best_daily_streak())
        }
        _ => (summary.streak, summary.best_streak),
    };
    let speed = or_dash(summary.best_speed.map(|best| hundredths(best.value)));
    let efficiency = or_dash(summary.best_efficiency.map(|best| format!("{}%", best.value)));
    let avoidable = i18n.text(move |locale| {
        or_dash(
            (judged > 0)
                .then(|| td_string!(locale, records.share_of, part = avoidable, whole = judged)),
        )
    });
    let counted = (category != Category::Fixed).then(|| {
        view! {
            <Fact name=text!(i18n, records.win_rate) value=or_dash(rate) />
            <Fact name=text!(i18n, records.streak) value=streak.to_string() />
            <Fact name=text!(i18n, records.best_streak) value=best_streak.to_string() />
            <Fact name=text!(i18n, records.best_speed) value=speed />
            <Fact name=text!(i18n, records.best_efficiency) value=efficiency />
        }
    });
    let Summary { recent, best_times, .. } = summary;
    view! {
        <Card title=i18n.text(move |locale| names::category(locale, category))>
            <dl class="figures">
                {counted}
                <Fact name=text!(i18n, records.avoidable_losses) value=avoidable />
                {(assisted > 0).then(|| view! { <Fact name=text!(i18n, records.assisted_games) value=assisted.to_string() /> })}
            </dl>
            {(recent.len() > 1).then(|| view! { <Trend recent /> })}
            {(!best_times.is_empty()).then(|| view! { <BestTimes best_times /> })}
        </Card>
    }
}

#[component]
fn BestTimes(best_times: Vec<Best>) -> impl IntoView {
    let i18n = use_i18n();
    let link = move |Best { value, ended_at, key }: Best| {
        let label = i18n.text(move |locale| figures::time(locale, value));
        view! { <Link to=Address::Review(ReviewParams::Recorded(Some(key))) label detail=time::stamp(ended_at) /> }
    };
    view! {
        <h3>{text!(i18n, records.best_times)}</h3>
        <div class="list ranked">{best_times.into_iter().map(link).collect_view()}</div>
    }
}

/// A chart of the last winning times; lower is faster.
#[component]
fn Trend(recent: Vec<Best>) -> impl IntoView {
    let (i18n, wins) = (use_i18n(), recent.len() as u32);
    let times = || recent.iter().map(|best| best.value);
    let (least, most) = (times().min().unwrap_or(0), times().max().unwrap_or(0));
    let point = |(ms, place): (u32, u32)| (ms, (scaled(place, wins - 1), SIDE - scaled(ms, most)));
    let points: Vec<(u32, (u32, u32))> = times().zip(0..).map(point).collect();
    let line: Vec<String> = points.iter().map(|(_, (x, y))| format!("{x} {y}")).collect();
    let dot = move |(ms, point): (u32, (u32, u32))| {
        view! { <i title=i18n.text(move |locale| figures::time(locale, ms)) style=position(point) /> }
    };
    let caption = i18n.text(move |locale| {
        let [fastest, slowest] = [least, most].map(|ms| figures::time(locale, ms));
        td_string!(locale, records.recent, wins, fastest, slowest)
    });
    view! {
        <div>
            <div class="chart">
                <Plot label=caption path=format!("M{}", line.join("L"))>
                    {points.into_iter().map(dot).collect_view()}
                </Plot>
            </div>
            <p class="quiet">{caption}</p>
        </div>
    }
}
