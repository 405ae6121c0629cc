//! The charts of one category over time, and its luck.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_event_listener;
use ninesquare_engine::minesweeper::LuckTotal;
use ninesquare_player::json::Stored;
use ninesquare_player::profile::Profile;
use ninesquare_player::progress::{Point, ROLLING_GAMES, ROLLING_WINS, Series, Trends};
use ninesquare_player::source::Category;
use ninesquare_worker::jobs::{ChartProgress, Shelf, WeighLuck};

use super::select::CategorySelect;
use crate::browser::time;
use crate::components::inputs::Choice;
use crate::components::layout::{Alert, Card};
use crate::components::plot::{Axis, Plot};
use crate::providers::history::use_history;
use crate::providers::storage::use_storage;
use crate::providers::worker::{JobSlot, use_job_slot};
use crate::text::errors::Describe;
use crate::text::figures::{self, hundredths};
use crate::text::{Locale, td_string, text, use_i18n};

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;
/// How many weeks back the charts may go.
const RANGES: [Option<u64>; 3] = [Some(4), Some(26), None];

fn range_name(locale: Locale, weeks: Option<u64>) -> &'static str {
    match weeks {
        Some(4) => td_string!(locale, records.four_weeks),
        Some(_) => td_string!(locale, records.half_year),
        None => td_string!(locale, records.all_time),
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
    let (i18n, history, storage) = (use_i18n(), use_history(), use_storage());
    let (chart_job, luck_job, weeks) = (use_job_slot(), use_job_slot(), RwSignal::new(None));
    let (progress, luck, error) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(None));
    let shelf = move || {
        history.track();
        let pending = storage.with(Profile::pending).iter().map(Stored::to_json).collect();
        Some(Shelf { category: chosen.get()?, pending })
    };
    Effect::new(move || {
        let Some(shelf) = shelf() else { return };
        let since = weeks
            .get()
            .map_or(0, |weeks: u64| time::now().unix_ms.saturating_sub(weeks * 7 * DAY_MS));
        // The charts are quick and the luck is slow, so they go first.
        luck_job.cancel();
        luck.set(None);
        chart_job.start(ChartProgress { shelf: shelf.clone(), since }, move |answer| {
            error.set(answer.as_ref().err().copied());
            if answer.is_ok() {
                luck_job.start(WeighLuck(shelf), move |answer| luck.set(answer.ok()));
            }
            progress.set(answer.ok());
        });
    });
    // WebKit freezes the worker with its page, and its open transaction would block the next page.
    let _ = use_event_listener(window(), ev::pagehide, move |_| {
        [chart_job, luck_job].into_iter().for_each(JobSlot::cancel)
    });
    let chart = move |measure: Measure| view! { <Chart measure progress /> };
    view! {
        <Card title=text!(i18n, records.progress)>
            <div class="filters">
                <CategorySelect categories chosen on_pick />
                <Choice name="range" legend=text!(i18n, records.range) options=&RANGES label=range_name chosen=weeks on_pick=move |it| weeks.set(it) />
            </div>
            {move || error.get().map(|error| view! { <Alert message=error.describe(i18n.locale()) /> })}
            <div class="charts">{[Measure::Time, Measure::Speed, Measure::Efficiency, Measure::WinRate].into_iter().map(chart).collect_view()}</div>
            <p class="quiet">{text!(i18n, records.rolling, wins = ROLLING_WINS, games = ROLLING_GAMES)}</p>
            <p class="luck">{move || luck.get().filter(|it: &LuckTotal| it.games > 1).map(|it| luck_words(i18n.locale(), it))}</p>
        </Card>
    }
}

fn luck_words(locale: Locale, luck: LuckTotal) -> String {
    let (due, games, won) = ((luck.expected_wins() + 0.5) as u32, luck.games, luck.wins);
    let verdict = match luck.is_unusual() {
        true if won > due => td_string!(locale, records.good_luck),
        true if won < due => td_string!(locale, records.bad_luck),
        _ => td_string!(locale, records.usual_luck),
    };
    td_string!(locale, records.luck, due, games, won, verdict)
}

#[component]
fn Chart(measure: Measure, progress: RwSignal<Option<Trends>>) -> impl IntoView {
    let i18n = use_i18n();
    let name = match measure {
        Measure::Time => text!(i18n, figures.time),
        Measure::Speed => text!(i18n, figures.speed),
        Measure::Efficiency => text!(i18n, figures.efficiency),
        Measure::WinRate => text!(i18n, records.win_rate),
    };
    let latest = move || {
        let value = measure.series(progress.read().as_ref()?).line.last()?.1;
        Some(measure.figure(i18n.locale(), value))
    };
    let plot = move || {
        let (progress, locale) = (progress.read(), i18n.locale());
        let (span, series) = progress.as_ref().map(|it| (it.span, measure.series(it)))?;
        let Some((first, last)) = series.line.first().zip(series.line.last()) else {
            let words = if measure == Measure::WinRate {
                td_string!(locale, records.no_games)
            } else {
                td_string!(locale, records.no_wins)
            };
            return Some(view! { <p class="quiet">{words}</p> }.into_any());
        };
        let [from, to] = [first, last]
            .map(|&(at, value)| format!("{} ({})", measure.figure(locale, value), time::stamp(at)));
        let label = td_string!(locale, records.trend, name = name.get(), from, to);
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
            Measure::Time => td_string!(locale, figures.seconds, seconds = value / 1_000),
            _ => self.figure(locale, value as u32),
        }
    }
}
