//! The charts of one category over time, and its luck.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::LuckTotal;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::entry::Entry;
use ninesquare_player::history::filter::Filter;
use ninesquare_player::history::list::playing_order;
use ninesquare_player::history::trends::{Point, ROLLING_GAMES, ROLLING_WINS, Series, Trends};
use ninesquare_player::storage::json::Stored;
use ninesquare_worker::jobs::{CategoryQuery, WeighLuck};

use super::select::Select;
use crate::browser::time;
use crate::components::layout::Card;
use crate::components::plot::{Axis, Plot, SIDE};
use crate::hooks::job::use_job;
use crate::hooks::keys::closest;
use crate::providers::history::use_history;
use crate::providers::navigator::use_navigator;
use crate::text::figures::{self, hundredths};
use crate::text::{Locale, names, say, text, use_i18n};

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;
/// How far from a point a press may be and still open its game, in pixels.
const REACH: f64 = 24.0;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Time,
    Speed,
    Efficiency,
    WinRate,
}

#[component]
pub fn ProgressCard(
    filter: RwSignal<Filter>,
    /// The games that it shows; `None` until they are read.
    shown: Memo<Option<Vec<Entry>>>,
    /// The category that the player chose, if any.
    picked: RwSignal<Option<Category>>,
) -> impl IntoView {
    let (i18n, history) = (use_i18n(), use_history());
    // The one that was played last is first.
    let categories = Memo::new(move |_| {
        let (filter, mut categories) = (filter.get(), Vec::new());
        for entry in shown.read().iter().flatten().filter(|entry| filter.charts(entry)) {
            if !categories.contains(&entry.category) {
                categories.push(entry.category);
            }
        }
        categories
    });
    let chosen = Memo::new(move |_| {
        let categories = categories.read();
        picked.get().filter(|it| categories.contains(it)).or(categories.first().copied())
    });
    let options = Signal::derive(move || {
        let mut categories = categories.get();
        categories.sort_unstable_by_key(|&it| playing_order(it));
        Vec::from_iter(
            categories.into_iter().map(|it| (it.to_string(), names::category(i18n.locale(), it))),
        )
    });
    let progress = Memo::new(move |_| {
        let (filter, chosen, shown) = (filter.get(), chosen.get(), shown.read());
        Some(Trends::of(
            shown.as_ref()?.iter().filter(|it| Some(it.category) == chosen && filter.charts(it)),
        ))
    });
    let value = Signal::derive(move || chosen.get().map(|it| it.to_string()).unwrap_or_default());
    let query = move || {
        let (pending, revision) =
            (history.pending().iter().map(Stored::to_json).collect(), history.revision());
        Some(CategoryQuery { category: chosen.get()?, pending, revision })
    };
    let luck = use_job(move || query().map(WeighLuck));
    let chart = move |measure: Measure| view! { <Chart measure progress /> };
    view! {
        <Card title=text!(i18n, records.progress)>
            <div class="filters">
                <Select label=text!(i18n, records.category) options chosen=value on_pick=move |it: String| picked.set(it.parse().ok()) />
            </div>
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
fn Chart(measure: Measure, progress: Memo<Option<Trends>>) -> impl IntoView {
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
            let words = match (measure, progress.as_ref()?.has_wins) {
                (Measure::WinRate, _) => say!(locale, records.no_games),
                (_, false) => say!(locale, records.no_wins),
                (_, true) => say!(locale, logbook.no_speed),
            };
            return Some(view! { <p class="quiet">{words}</p> }.into_any());
        };
        let [from, to] = [first, last].map(|&(at, value, _)| {
            format!("{} ({})", measure.figure(locale, value), time::stamp(at))
        });
        let label = say!(locale, records.trend, name = name.get(), from, to);
        let (dates, values) =
            (Axis { from: span.0, to: span.1, step: (span.1 - span.0) / 2 }, measure.axis(series));
        let place =
            |&(at, value, _): &Point| format!("{} {}", dates.place(at), values.place(value));
        let trim: String = series.dots.iter().map(|dot| format!("M{}h0", place(dot))).collect();
        let line =
            format!("M{}h0", series.line.iter().map(place).collect::<Vec<String>>().join("L"));
        let up = values.ticks(|value| measure.tick(locale, value));
        Some(
            view! { <Plot label across=dates.ticks(|at| date(at, span)) up line trim /> }
                .into_any(),
        )
    };
    let navigator = use_navigator();
    let open_nearest = move |event: &MouseEvent| {
        let (bounds, progress) = (
            closest(event, ".chart")?.query_selector(".plot").ok()??.get_bounding_client_rect(),
            progress.get()?,
        );
        let (series, (from, to)) = (measure.series(&progress), progress.span);
        let (dates, values) = (Axis { from, to, step: 1 }, measure.axis(series));
        let distance = |&(at, value, _): &Point| {
            let [across, up] =
                [dates.place(at), values.place(value)].map(|it| f64::from(it) / f64::from(SIDE));
            let x = bounds.left() + across * bounds.width() - f64::from(event.client_x());
            let y = bounds.bottom() - up * bounds.height() - f64::from(event.client_y());
            x * x + y * y
        };
        let points = series.dots.iter().chain(&series.line);
        let nearest = points.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        (distance(nearest) <= REACH * REACH)
            .then(|| navigator.go(&Address::Review(ReviewParams::Recorded(Some(nearest.2)))))
    };
    view! {
        <div>
            <h3>{name} <span>{latest}</span></h3>
            <div class="chart" on:click=move |event| _ = open_nearest(&event)>{plot}</div>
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

    /// One game that was left running must not flatten the rest, so a dot far above the line stays
    /// on the top edge.
    fn axis(self, series: &Series) -> Axis {
        let limit = series.line.iter().map(|point| point.1.saturating_mul(4)).max().unwrap_or(0);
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
