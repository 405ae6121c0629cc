//! What counts towards the records.

use super::*;
use crate::app::store::Outcome::{self, Abandoned, Lost, Won};
use crate::app::store::{Bests, Category, Summary};
use crate::engine::minesweeper::{CellId, Score};

const BEGINNER: Source = Source::Dealt { level: Level::Beginner, deal: Deal::Classic };

fn game(outcome: Outcome, time_ms: u32) -> Entry {
    let score = Score { time_ms, bbbv: 10, solved: 10, clicks: 20 };
    Entry { source: BEGINNER, outcome, score, avoidable: None, ..sample_entry() }
}

fn helped(entry: Entry) -> Entry {
    Entry { assisted: true, ..entry }
}

fn december(day: u8) -> Date {
    Date::new(2026, 12, day).unwrap()
}

fn daily(day: u8, outcome: Outcome, time_ms: u32) -> Entry {
    let source = Source::Daily { date: december(day), start: CellId::new(0) };
    Entry { source, ..game(outcome, time_ms) }
}

/// The summary of games played in this order, and the records that the last of them holds.
fn sum_up(games: impl IntoIterator<Item = Entry>) -> (Summary, Bests) {
    let dated = (1..).zip(games).map(|(ended_at, game)| Entry { ended_at, ..game });
    let mut entries: Vec<Entry> = dated.collect();
    entries.reverse();
    let summary = Summary::of(entries[0].category(), &entries);
    let bests = summary.bests(&entries[0].key());
    (summary, bests)
}

#[test]
fn a_loss_or_an_abandoned_game_ends_a_streak() {
    let outcomes = [Won, Won, Lost, Won, Won, Won, Abandoned, Won];
    let (summary, _) = sum_up(outcomes.map(|outcome| game(outcome, 9_000)));
    assert_eq!((summary.played, summary.won, summary.streak, summary.best_streak), (8, 6, 1, 3));
}

#[test]
fn an_assisted_game_sets_no_record_and_ends_no_streak() {
    let (summary, bests) = sum_up([game(Won, 9_000), helped(game(Lost, 1)), helped(game(Won, 1))]);
    assert_eq!((summary.played, summary.streak, summary.assisted), (1, 1, 2));
    assert_eq!((summary.best_times.len(), bests), (1, Bests::default()));
}

#[test]
fn the_five_best_and_the_fifty_last_times_are_kept() {
    let (summary, _) = sum_up((1..=60).map(|n| game(Won, 1_000 * (n * 7 % 61))));
    let best: Vec<u32> = summary.best_times.iter().map(|best| best.value).collect();
    assert_eq!(best, [1_000, 2_000, 3_000, 4_000, 5_000]);
    assert!(summary.recent.iter().map(|time| time.ended_at).eq(11..=60));
    assert_eq!(summary.best_speed.map(|best| best.value), Some(1_000));
    assert_eq!(summary.best_efficiency.map(|best| best.value), Some(50));
}

#[test]
fn only_a_better_win_is_a_new_best() {
    let after_a_win = |next| sum_up([game(Won, 9_000), next]).1;
    assert_eq!(after_a_win(game(Won, 8_000)), Bests { time: true, speed: true, efficiency: false });
    assert_eq!(after_a_win(game(Won, 9_000)), Bests::default());
    assert_eq!(after_a_win(game(Lost, 1_000)), Bests::default());
    let retry = Entry { source: Source::Fixed { start: None }, ..game(Won, 1_000) };
    assert_eq!(sum_up([retry]).1, Bests::default());
}

#[test]
fn only_losses_with_a_verdict_are_judged() {
    let loss = |avoidable| Entry { avoidable, ..game(Lost, 1) };
    let (summary, _) = sum_up([Some(true), None, Some(false), Some(true)].map(loss));
    assert_eq!((summary.avoidable, summary.judged), (2, 3));
}

#[test]
fn the_first_attempt_at_a_day_is_the_one_that_counts() {
    let (summary, bests) = sum_up([daily(3, Lost, 500), daily(3, Won, 100)]);
    assert_eq!(summary.day(december(3)).map(|day| (day.outcome, day.time_ms)), Some((Lost, 500)));
    assert_eq!((summary.played, summary.won, bests), (1, 0, Bests::default()));
    assert_eq!(summary.day(december(4)), None);
}

#[test]
fn a_daily_streak_waits_for_today_and_ends_at_a_day_not_won_alone() {
    let won = |day| daily(day, Won, 1);
    let (summary, _) = sum_up([won(5), won(3), helped(won(2)), won(4), won(1), daily(8, Lost, 1)]);
    let streaks = [4, 5, 6, 7, 8].map(|today| summary.daily_streak(december(today)));
    assert_eq!(streaks, [2, 3, 3, 0, 0]);
    assert_eq!(summary.best_daily_streak(), 3);
}

#[test]
fn a_summary_stored_after_each_game_equals_one_built_afresh() {
    let mut entries: Vec<Entry> = random_records(400).map(|record| record.encode()).collect();
    entries.sort_by_key(Entry::key);
    for category in [Category::Daily, Category::Fixed] {
        let mut summary = Summary::of(category, &[]);
        for entry in entries.iter().rev().filter(|entry| entry.category() == category) {
            assert!(summary.is_followed_by(entry));
            summary.add(entry);
            assert!(!summary.is_followed_by(entry));
            summary = Summary::read(category, &summary.write()).unwrap();
        }
        assert!(summary.played > 20);
        assert_eq!(summary, Summary::of(category, &entries));
    }
}

#[test]
fn a_summary_with_any_byte_changed_is_not_believed() {
    let bytes = sum_up([game(Won, 9_000)]).0.write();
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 1;
        assert_eq!(Summary::read(Category::Fixed, &damaged), None, "byte {at}");
    }
}
