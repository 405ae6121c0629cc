//! The logbook's bests, filters and sorts, against a plain recount of its CSV.

use std::collections::{BTreeMap, HashMap};

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Action, Deal, Field, Game, Level, Move, Rules};
use ninesquare_engine::testing;
use ninesquare_player::address::{LinkError, Params, Query};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::csv;
use ninesquare_player::history::entry::{Entry, pack, unpack};
use ninesquare_player::history::filter::Filter;
use ninesquare_player::history::record::{self, Record};
use ninesquare_player::history::summary::{MEANS, Summary};
use ninesquare_player::profile::daily_boards;
use rand::RngExt;

use crate::support::{DAILY, Device, random_records, through_evf};

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

type Row = HashMap<String, String>;

/// A game of Beginner that is most often won: dealt, a day's, or imported.
fn played(seed: u64) -> Record {
    let (mut rng, field) = (testing::rng(seed), Field::new(9, 9, 10, Deal::Classic).unwrap());
    let (start, ended_at) = (field.size().centre(), 20_000 * DAY_MS + seed * DAY_MS / 20);
    let layout = field.scatter(Deal::Classic, start, &mut rng).unwrap();
    let (mut game, loses) = (Game::on(layout.clone()), rng.random_ratio(1, 5));
    for cell in [start].into_iter().chain(field.size().cells()) {
        if game.face(cell).can_open() && (loses || !layout.is_mine(cell)) {
            let at_ms = if cell == start { 0 } else { game.time_ms() + rng.random_range(100..900) };
            game.apply(Move { action: Action::Open, cell, at_ms });
        }
    }
    let dealt = Source::dealt(Level::Beginner, Deal::Classic, None);
    let source = match rng.random_range(0..8) {
        0 => return through_evf(&game, Some(Mode::Standard), ended_at),
        1 => Source::Daily(Date::from_number(19_900 + rng.random_range(0..20)).unwrap()),
        2 => dealt.under(Rules::NoLuck),
        _ => dealt,
    };
    let mut save = Save::new(GameId(seed), source, game, Some(start));
    save.assists.extend(rng.random_ratio(1, 8).then_some(Assist::Hint));
    Record::of(&save, ended_at, ended_at).unwrap()
}

fn history() -> Vec<Record> {
    let mut records = random_records(60);
    records.extend((0..500).map(played));
    record::arrange(&mut records);
    records
}

/// Oldest first.
fn table(records: &[Record]) -> Vec<Row> {
    let text = String::from_utf8(csv::write(records).unwrap()).unwrap();
    let mut lines = text.lines().map(|line| line.split(',').map(String::from));
    let header = lines.next().unwrap();
    lines.map(|line| header.clone().zip(line).collect()).collect()
}

/// A figure without its decimal point.
fn whole(row: &Row, column: &str) -> u32 {
    row[column].replace('.', "").parse().unwrap_or(0)
}

fn entries(records: &[Record]) -> Vec<Entry> {
    let daily = Summary::of(Category::Daily, records);
    records.iter().map(|record| Entry::of(record, &daily)).collect()
}

fn filter(query: &str) -> Result<Filter, LinkError> {
    Filter::read(Query::new(query, "").unwrap())
}

/// The games that a query shows, in its order and in UTC.
fn shown(query: &str, records: &[Record], count: usize) -> Vec<String> {
    let filter = filter(query).unwrap();
    assert_eq!(self::filter(&filter.to_query()), Ok(filter));
    let midnight = |day: Date, after| u64::from(day.number() + u32::from(after)) * DAY_MS;
    let keys = filter.first(&filter.select(&entries(records), midnight), count);
    keys.iter().map(ToString::to_string).collect()
}

#[test]
fn the_bests_agree_with_a_recount_of_the_csv_whichever_games_are_left() {
    for one_in in [usize::MAX, 3] {
        let kept = history().into_iter().enumerate().filter(|(place, _)| place % one_in != 1);
        let records: Vec<Record> = kept.map(|(_, record)| record).collect();
        let (rows, mut longest) = (table(&records), 0);
        let categories: HashMap<_, _> = records.iter().map(|it| (it.category(), ())).collect();
        for category in categories.into_keys() {
            let (summary, name) = (Summary::of(category, &records), category.to_string());
            let is_win = |row: &&Row| {
                [&row["category"], &row["outcome"], &row["counts"]] == [&name, "won", "true"]
            };
            let wins = || rows.iter().filter(is_win);
            let mut by_bbbv = BTreeMap::new();
            for row in wins() {
                let best = by_bbbv.entry(whole(row, "3bv")).or_insert(u32::MAX);
                *best = whole(row, "seconds").min(*best);
            }
            assert!(summary.best_by_bbbv.iter().map(|it| (it.0, it.1.value)).eq(by_bbbv), "{name}");
            let times: Vec<u32> = wins().map(|row| whole(row, "seconds")).collect();
            for (count, best) in MEANS.into_iter().zip(summary.best_means) {
                let means = times.windows(count).map(|it| it.iter().sum::<u32>() / count as u32);
                assert_eq!(summary.mean(count), means.clone().next_back(), "{name}");
                assert_eq!(best.map(|best| best.value), means.min(), "{name}");
            }
            let flagless =
                wins().filter(|row| row["no_flags"] == "true").map(|row| whole(row, "seconds"));
            assert_eq!(summary.best_flagless.first().map(|best| best.value), flagless.min());
            longest = times.len().max(longest);
        }
        assert!(longest > MEANS[2]);
    }
}

#[test]
fn each_filter_shows_the_rows_that_its_column_names() {
    let (records, rows) = (history(), table(&history()));
    type Accepts = fn(&Row) -> bool;
    let cases: [(&str, Accepts); 8] = [
        ("level=expert", |row| row["standard_level"] == "expert"),
        ("deal=no-guess", |row| row["board_type"] == "no-guess"),
        ("luck=off", |row| row["luck"] == "off"),
        ("outcome=lost&source=daily", |row| row["outcome"] == "lost" && row["source"] == "daily"),
        ("help=yes", |row| !row["help"].is_empty()),
        ("source=imported", |row| row["level"] == "imported"),
        ("from=2024-10-06&to=2024-10-07", |row| {
            ("2024-10-06".."2024-10-08").contains(&&*row["ended_utc"])
        }),
        ("min3bv=10&max3bv=12", |row| (10..=12).contains(&whole(row, "3bv"))),
    ];
    for (query, accepts) in cases {
        let due = Vec::from_iter(
            rows.iter().rev().filter(|row| accepts(row)).map(|row| row["game"].clone()),
        );
        assert!(!due.is_empty() && due.len() < rows.len(), "{query}");
        assert_eq!(shown(query, &records, usize::MAX), due, "{query}");
    }
}

#[test]
fn each_sort_has_the_wins_first_and_the_best_of_them_on_top() {
    let (records, mut rows) = (history(), table(&history()));
    rows.reverse();
    for (query, column, sign) in [
        ("sort=time", "seconds", 1),
        ("sort=time&reverse=yes", "seconds", -1),
        ("sort=3bv", "3bv", -1),
        ("sort=speed", "3bv_per_second", -1),
        ("sort=efficiency", "efficiency_percent", -1),
        ("sort=clicks", "clicks", 1),
    ] {
        let mut due = Vec::from_iter(rows.iter().filter(|row| row["outcome"] == "won"));
        due.sort_by_key(|row| sign * i64::from(whole(row, column)));
        assert!(
            shown(query, &records, 50).iter().eq(due[..50].iter().map(|row| &row["game"])),
            "{query}"
        );
    }
    assert_eq!(shown("reverse=yes", &records, 1), [rows[rows.len() - 1]["game"].clone()]);
}

#[test]
fn a_filter_is_changed_one_parameter_at_a_time_and_names_a_bad_one() {
    let wins = filter("outcome=won&level=expert").unwrap();
    assert_eq!(wins.with("level", ""), filter("outcome=won"));
    assert_eq!(wins.with("min3bv", " １２ ").unwrap().value("min3bv"), "12");
    for text in ["-1", "1&level=wide", "1.5"] {
        assert_eq!(wins.with("max3bv", text), Err(LinkError::Whole { name: "max3bv" }));
    }
    assert_eq!(filter("to=2026-02-30"), Err(LinkError::Day { name: "to" }));
}

#[test]
fn packed_entries_come_back_whole_or_not_at_all() {
    let mut daily = entries(&history());
    daily.retain(|entry| entry.category == Category::Daily);
    let bytes = pack(&daily);
    assert_eq!(unpack(Category::Daily, &bytes), Some(daily));
    assert_eq!(unpack(Category::Daily, &bytes[..bytes.len() - 1]), None);
}

#[test]
fn deleting_a_lost_daily_board_gives_no_second_first_try() {
    let (device, without_history) = (Device::new(), Device::new());
    device.begin(DAILY).lose();
    let boards = daily_boards(&device.history());
    assert!(without_history.visit(DAILY).assists().is_empty());
    without_history.profile().note_deleted(&Default::default(), &boards);
    assert!(without_history.begin(DAILY).assists().contains(Assist::Seen));
}
