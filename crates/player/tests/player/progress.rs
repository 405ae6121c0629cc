//! Progress over time, and the list of games.

use ninesquare_engine::minesweeper::{Action, CellId, Move};
use ninesquare_engine::testing;
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::entry::Entry;
use ninesquare_player::history::list::{playing_order, rows};
use ninesquare_player::history::record::Record;
use ninesquare_player::history::summary::Summary;
use ninesquare_player::history::trends::{self, Trends};
use ninesquare_player::storage::json::Stored;

const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

const WIN: &[(Action, u16)] = &[(Action::Open, 0), (Action::Open, 5)];
const FLAGGED_WIN: &[(Action, u16)] = &[(Action::Open, 0), (Action::Flag, 2), (Action::Open, 5)];
const LOSS: &[(Action, u16)] = &[(Action::Open, 0), (Action::Open, 2)];

/// A game that opens the left of its board, and then has a toss to make.
fn game(clicks: &[(Action, u16)], time_ms: u32, ended_at: u64) -> Record {
    let mut game = testing::game("..*\n...");
    for &(action, at) in clicks {
        game.apply(Move {
            action,
            cell: CellId::new(at),
            at_ms: if at == 0 { 0 } else { time_ms },
        });
    }
    let save = Save::new(GameId(ended_at), Source::Fixed, game, None);
    let record = Record::of(&Save { assists: Assists::new(), ..save }, ended_at, ended_at).unwrap();
    Record::from_json(&record.to_json().replace("\"fixed\"", "\"3x2x1/classic\"")).unwrap()
}

fn trends_of(records: &[Record]) -> Trends {
    let entries = Vec::from_iter(records.iter().map(|it| Entry::of(it, &Summary::default())));
    Trends::of(entries.iter().filter(|entry| entry.counts))
}

#[test]
fn the_average_rolls_over_ten_wins_and_leaves_out_assisted_ones() {
    let win = |day: u32| game(WIN, 1_000 * day, u64::from(day) * DAY_MS);
    let mut records: Vec<Record> = (1..=13).rev().map(win).collect();
    records[0].assists |= Assist::Hint;
    let Trends { span, time, .. } = trends_of(&records);
    assert_eq!(span, (DAY_MS, 12 * DAY_MS));
    assert_eq!(time.dots[11..], [(12 * DAY_MS, 12_000, records[1].key)]);
    assert_eq!(
        time.line[10..],
        [(11 * DAY_MS, 6_500, records[2].key), (12 * DAY_MS, 7_500, records[1].key)]
    );
    assert_eq!(trends_of(&records[..1]), Trends::default());
}

#[test]
fn wins_that_took_no_time_are_wins_without_a_speed() {
    let progress = trends_of(&[game(WIN, 0, 1)]);
    assert!(progress.has_wins && progress.speed.dots.is_empty());
    assert!(!trends_of(&[game(LOSS, 0, 1)]).has_wins);
}

#[test]
fn a_long_history_is_thinned_and_keeps_its_latest_average() {
    let played = |at: u64| game(if at.is_multiple_of(5) { WIN } else { LOSS }, 900, at * 60_000);
    let progress = trends_of(&Vec::from_iter((1..=5_000).rev().map(played)));
    assert!((200..=300).contains(&progress.time.dots.len()) && progress.win_rate.line.len() <= 121);
    assert_eq!(progress.win_rate.line.last().map(|it| (it.0, it.1)), Some((5_000 * 60_000, 20)));
}

#[test]
fn luck_is_told_only_of_unassisted_games_on_random_boards() {
    let mut record = game(LOSS, 900, 1);
    let luck = trends::luck(&record).unwrap();
    assert_eq!((luck.guesses, luck.chance, luck.hit), (1, 0.5, true));
    let no_guess = record.to_json().replace("/classic", "/no-guess");
    assert_eq!(Record::from_json(&no_guess).ok().as_ref().and_then(trends::luck), None);
    record.assists |= Assist::Retry;
    assert_eq!(trends::luck(&record), None);
}

#[test]
fn wins_without_a_flag_have_their_own_bests() {
    let records = [game(WIN, 7_000, 3), game(FLAGGED_WIN, 2_000, 2), game(WIN, 5_000, 1)];
    let Summary { best_times, best_flagless, .. } = Summary::of(records[0].category(), &records);
    assert!(best_times.iter().map(|best| best.value).eq([2_000, 5_000, 7_000]));
    assert!(best_flagless.iter().map(|best| best.value).eq([5_000, 7_000]));
}

#[test]
fn three_or_more_quick_restarts_share_a_row() {
    let quick = |at: u64| game(LOSS, 900, at * 1_000);
    let mut records = Vec::from([1, 2, 3, 4, 500, 501].map(quick));
    records.push(game(WIN, 900, 502_000));
    records.extend([quick(503), game(LOSS, 30_000, 540_000), quick(541), quick(542), quick(543)]);
    assert!(rows(&records).map(<[Record]>::len).eq([4, 1, 1, 1, 1, 1, 3]));
}

#[test]
fn categories_come_in_playing_order() {
    let due = "beginner/classic beginner/no-guess intermediate/classic expert/opening wide/classic \
               daily 5x4x3/classic 30x24x200/classic fixed imported/8x8x10 imported/30x16x99";
    let due: Vec<Category> = due.split(' ').map(|name| name.parse().unwrap()).collect();
    assert!(due.is_sorted_by(|&one, &next| playing_order(one) < playing_order(next)));
}
