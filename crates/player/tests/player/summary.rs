//! What counts towards the records.

use ninesquare_engine::minesweeper::{Deal, Level, Score};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::record::Ending::{self, Abandoned, Lost, Won};
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::history::summary::{Bests, Summary};

use crate::support::{december, random_records, sample_record};

/// 25 December 2026.
const FIRST_ENDED_AT: u64 = 1_798_200_000_000;

fn game(ending: Ending, time_ms: u32) -> Record {
    let mut record = sample_record();
    record.source = Source::dealt(Level::Beginner, Deal::Classic, None);
    record.score = Score { time_ms, bbbv: 10, solved: 10, clicks: 20 };
    (record.ending, record.avoidable) = (ending, None);
    record
}

fn helped(mut record: Record) -> Record {
    record.assists |= Assist::Hint;
    record
}

fn daily(day: u8, ending: Ending, time_ms: u32) -> Record {
    let mut record = game(ending, time_ms);
    record.source = Source::Daily(december(day));
    record
}

/// The summary of games played in this order, and the records that the last of them holds.
fn sum_up(games: impl IntoIterator<Item = Record>) -> (Summary, Bests) {
    let mut records = Vec::from_iter(games);
    for (order, record) in (FIRST_ENDED_AT..).zip(&mut records) {
        (record.ended_at, record.key) = (order, RecordKey { order, id: GameId(order) });
    }
    records.reverse();
    let summary = Summary::of(records[0].source.category(), &records);
    let bests = summary.bests(records[0].key.id);
    (summary, bests)
}

#[test]
fn a_loss_or_an_abandoned_game_ends_a_streak() {
    let endings = [Won, Won, Lost, Won, Won, Won, Abandoned, Won];
    let (summary, _) = sum_up(endings.map(|ending| game(ending, 9_000)));
    assert_eq!((summary.played, summary.won, summary.streak, summary.best_streak), (8, 6, 1, 3));
}

#[test]
fn an_assisted_game_sets_no_record_and_ends_no_streak() {
    let (summary, bests) = sum_up([game(Won, 9_000), helped(game(Lost, 1)), helped(game(Won, 1))]);
    assert_eq!((summary.played, summary.streak, summary.assisted), (1, 1, 2));
    assert_eq!((summary.best_times.len(), bests), (1, Bests::default()));
}

#[test]
fn the_five_best_times_are_kept() {
    let (summary, _) = sum_up((1..=60).map(|n| game(Won, 1_000 * (n * 7 % 61))));
    let best: Vec<u32> = summary.best_times.iter().map(|best| best.value).collect();
    assert_eq!(best, [1_000, 2_000, 3_000, 4_000, 5_000]);
    assert_eq!(summary.best_speed.map(|best| best.value), Some(1_000));
    assert_eq!(summary.best_efficiency.map(|best| best.value), Some(50));
}

#[test]
fn only_a_better_win_is_a_new_best() {
    let after_a_win = |next| sum_up([game(Won, 9_000), next]).1;
    assert_eq!(
        after_a_win(game(Won, 8_000)),
        Bests { time: true, speed: true, at_bbbv: true, ..Bests::default() }
    );
    assert_eq!(after_a_win(game(Won, 9_000)), Bests::default());
    assert_eq!(after_a_win(game(Lost, 1_000)), Bests::default());
}

#[test]
fn only_losses_with_a_verdict_are_judged() {
    let losses = [Some(true), None, Some(false), Some(true)].map(|avoidable| {
        let mut loss = game(Lost, 1);
        loss.avoidable = avoidable;
        loss
    });
    let (summary, _) = sum_up(losses);
    assert_eq!((summary.avoidable, summary.judged), (2, 3));
}

#[test]
fn the_first_attempt_at_a_day_is_the_one_that_counts() {
    let (summary, bests) = sum_up([daily(3, Lost, 500), daily(3, Won, 100)]);
    assert_eq!(summary.day(december(3)).map(|day| (day.ending, day.time_ms)), Some((Lost, 500)));
    assert_eq!((summary.played, summary.won, bests), (1, 0, Bests::default()));
    assert_eq!(summary.day(december(4)), None);
}

#[test]
fn a_daily_streak_waits_for_today_and_ends_at_a_day_not_won_alone() {
    let won = |day| daily(day, Won, 1);
    let (summary, _) = sum_up([won(5), won(3), helped(won(2)), won(4), won(1), daily(8, Lost, 1)]);
    let streaks = [4, 5, 6, 7, 8].map(|today| summary.daily_streak(december(today), false));
    assert_eq!(streaks, [2, 3, 3, 0, 0]);
    assert_eq!(summary.best_daily_streak(), 3);
}

#[test]
fn an_unmarked_record_is_early_if_no_time_zone_had_reached_its_day() {
    let (summary, _) = sum_up([25, 26, 27].map(|day| daily(day, Won, 1)));
    assert_eq!((summary.best_daily_streak(), summary.day(december(27))), (2, None));
}

#[test]
fn a_summary_stored_after_each_game_equals_one_built_afresh() {
    let records = random_records(400);
    for category in [Category::Daily, Category::Fixed] {
        let mut summary = Summary::default();
        for record in records.iter().rev().filter(|it| it.source.category() == category) {
            assert!(summary.is_followed_by(record));
            summary.add(record);
            assert!(!summary.is_followed_by(record));
            summary = Summary::from_bytes(&summary.to_bytes()).unwrap();
        }
        assert!(summary.played > 20);
        assert_eq!(summary, Summary::of(category, &records));
    }
}

#[test]
fn a_summary_with_any_byte_changed_is_not_believed() {
    let bytes = sum_up([game(Won, 9_000)]).0.to_bytes();
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert_eq!(Summary::from_bytes(&damaged), None, "byte {at}");
    }
}
