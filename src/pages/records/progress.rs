//! The charts of one category over time, and its luck.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::LuckTotal;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::trends::{Point, ROLLING_GAMES, ROLLING_WINS, Series, Trends};
use ninesquare_player::storage::json::Stored;
use ninesquare_worker::jobs::{CategoryQuery, ChartProgress, WeighLuck};

use super::select::CategorySelect;
use crate::browser::time;
use crate::components::inputs::Choice;
use crate::components::layout::Card;
use crate::components::plot::{Axis, Plot};
use crate::components::work::WorkReport;
use crate::hooks::answer::Answer;
use crate::hooks::job::use_job;
use crate::providers::history::use_history;
use crate::text::figures::{self, hundredths};
use crate::text::{Locale, say, text, use_i18n};

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;
/// How many weeks back the charts may go.
const RANGES: [Option<u64>; 3] = [Some(4), Some(26), None];

fn range_name(locale: Locale, weeks: Option<u64>) -> &'static str {
    match weeks {
        Some(4) => say!(locale, records.four_weeks),
        Some(_) => say!(locale, records.half_year),
        None => say!(locale, records.all_time),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Time,
    Speed,
    Efficiency,
    WinRate,
}

#[component]
pub fn ProgressCard(
    /// Those that have games that count.
    categories: Memo<Vec<Category>>,
    chosen: Memo<Option<Category>>,
    #[prop(into)] on_pick: Callback<Option<Category>>,
) -> impl IntoView {
    let (i18n, history, weeks) = (use_i18n(), use_history(), RwSignal::new(None));
    let now = time::now().unix_ms;
    let query = move || {
        let (pending, revision) =
            (history.pending().iter().map(Stored::to_json).collect(), history.revision());
        Some(CategoryQuery { category: chosen.get()?, pending, revision })
    };
    let progress = use_job(move || {
        let since = weeks.get().map_or(0, |weeks: u64| now.saturating_sub(weeks * 7 * DAY_MS));
        Some(ChartProgress { query: query()?, since })
    });
    // The charts are quick and the luck is slow, so they go first.
    let luck = use_job(move || progress.get().and(query()).map(WeighLuck));
    let chart = move |measure: Measure| view! { <Chart measure progress /> };
    view! {
        <Card title=text!(i18n, records.progress)>
            <div class="filters">
                <CategorySelect categories chosen on_pick />
                <Choice name="range" legend=text!(i18n, records.range) options=&RANGES label=range_name chosen=weeks on_pick=move |it| weeks.set(it) />
            </div>
            <WorkReport work=progress.work />
            <div class="charts">{[Measure::Time, Measure::Speed, Measure::Efficiency, Measure::WinRate].into_iter().map(chart).collect_view()}</div>
            <p class="quiet">{text!(i18n, records.rolling, wins = ROLLING_WINS, games = ROLLING_GAMES)}</p>
            <p class="luck">{move || luck.get().filter(|it| it.games > 1).map(|it| luck_words(i18n.locale(), *it))}</p>
        </Card>
    }
}

fn luck_words(locale: Locale, luck: LuckTotal) -> String {
    let (due, games, won) = ((luck.expected_wins() + 0.5) as u32, luck.games, luck.wins);
    let verdict = match luck.is_unusual() {
        true if won > due => say!(locale, records.good_luck),
        true if won < due => say!(locale, records.bad_luck),
        _ => say!(locale, records.usual_luck),
    };
    say!(locale, records.luck, due, games, won, verdict)
}

#[component]
fn Chart(measure: Measure, progress: Answer<Trends>) -> impl IntoView {
    let i18n = use_i18n();
    let name = match measure {
        Measure::Time => text!(i18n, figures.time),
        Measure::Speed => text!(i18n, figures.speed),
        Measure::Efficiency => text!(i18n, figures.efficiency),
        Measure::WinRate => text!(i18n, records.win_rate),
    };
    let latest = move || {
        let value = measure.series(&*progress.last()?).line.last()?.1;
        Some(measure.figure(i18n.locale(), value))
    };
    let plot = move || {
        let (progress, locale) = (progress.last(), i18n.locale());
        let (span, series) = progress.as_ref().map(|it| (it.span, measure.series(it)))?;
        let Some((first, last)) = series.line.first().zip(series.line.last()) else {
            let words = if measure == Measure::WinRate {
                say!(locale, records.no_games)
            } else {
                say!(locale, records.no_wins)
            };
            return Some(view! { <p class="quiet">{words}</p> }.into_any());
        };
        let [from, to] = [first, last]
            .map(|&(at, value)| format!("{} ({})", measure.figure(locale, value), time::stamp(at)));
        let label = say!(locale, records.trend, name = name.get(), from, to);
        let (dates, values) =
            (Axis { from: span.0, to: span.1, step: (span.1 - span.0) / 2 }, measure.axis(series));
        let place = |&(at, value): &Point| format!("{} {}", dates.place(at), values.place(value));
        let dots = series.dots.iter().filter(|dot| u64::from(dot.1) <= values.to);
        let trim: String = dots.map(|dot| format!("M{}h0", place(dot))).collect();
        let line =
            format!("M{}h0", series.line.iter().map(place).collect::<Vec<String>>().join("L"));
        let up = values.ticks(|value| measure.tick(locale, value));
        Some(
            view! { <Plot label across=dates.ticks(|at| date(at, span)) up line trim /> }
                .into_any(),
        )
    };
    view! {
        <div>
            <h3>{name} <span>{latest}</span></h3>
            <div class="chart">{plot}</div>
        </div>
    }
}

/// A date; or over a few days, the day and the time.
fn date(at: u64, (from, to): (u64, u64)) -> String {
    let stamp = time::stamp(at);
    let part =
        if to - from < 3 * DAY_MS { "2026-".len()..stamp.len() } else { 0.."2026-03-09".len() };
    stamp.get(part).unwrap_or_default().into()
}

impl Measure {
    fn series(self, progress: &Trends) -> &Series {
        match self {
            Measure::Time => &progress.time,
            Measure::Speed => &progress.speed,
            Measure::Efficiency => &progress.efficiency,
            Measure::WinRate => &progress.win_rate,
        }
    }

    /// One game that was left running must not flatten the rest, so dots far above the line are cut.
    fn axis(self, series: &Series) -> Axis {
        let limit = series.line.iter().map(|point| point.1.saturating_mul(2)).max().unwrap_or(0);
        let values = || {
            series.dots.iter().chain(&series.line).map(|point| point.1).filter(|&it| it <= limit)
        };
        let (least, most) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        match self {
            Measure::Time => Axis::covering(least, most, 1_000, 4),
            Measure::WinRate => Axis::covering(0, most, 5, 4),
            _ => Axis::covering(least, most, 1, 4),
        }
    }

    fn figure(self, locale: Locale, value: u32) -> String {
        match self {
            Measure::Time => figures::time(locale, value),
            Measure::Speed => hundredths(value),
            _ => format!("{value}%"),
        }
    }

    fn tick(self, locale: Locale, value: u64) -> String {
        match self {
            Measure::Time => say!(locale, figures.seconds, seconds = value / 1_000),
            _ => self.figure(locale, value as u32),
        }
    }
}
