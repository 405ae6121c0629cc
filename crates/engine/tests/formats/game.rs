//! Whole games, as saves and replay links hold them.

use ninesquare_engine::minesweeper::formats::{GameError, decode_game, encode_game};
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Face, Game, Level, Move, ReplayError, Size, Status,
};
use rand::RngExt;

use crate::seal::seal;
use crate::{SAMPLE, layouts};
use ninesquare_engine::testing::{game, picture, rng};

const FIXTURE: &str = include_str!("../../../../tests/fixtures/formats/game-v1.txt").trim_ascii();
const ACTIONS: [Action; 5] =
    [Action::Open, Action::Chord, Action::Flag, Action::Question, Action::Unmark];

#[test]
fn every_game_comes_back_from_its_text() {
    for (seed, layout) in (0..).zip(layouts()) {
        let (size, mut rng) = (layout.size(), rng(seed));
        let mut game = if seed % 5 == 0 { Game::new(size) } else { Game::on(layout) };
        for _ in 0..rng.random_range(0..60) {
            let cell = size.cell(rng.random_range(0..size.area())).unwrap();
            let wait = rng.random::<u32>() >> rng.random_range(0..32);
            let action = ACTIONS[rng.random_range(0..ACTIONS.len())];
            game.apply(Move { action, cell, at_ms: game.time_ms().saturating_add(wait) });
        }
        assert_eq!(decode_game(&encode_game(&game)), Ok(game));
    }
}

#[test]
fn the_fixture_keeps_its_meaning() {
    let mut played = game(SAMPLE);
    for (action, index, at_ms) in [
        (Action::Open, 4, 0),
        (Action::Question, 13, 700),
        (Action::Unmark, 13, 950),
        (Action::Flag, 13, 1_200),
        (Action::Chord, 8, 61_200),
    ] {
        played.apply(Move { action, cell: played.size().cell(index).unwrap(), at_ms });
    }
    assert_eq!(picture(&played), ".1000\n.1111\n..1F2\n.....");
    assert_eq!(encode_game(&played), FIXTURE);
    assert_eq!(decode_game(FIXTURE), Ok(played));
}

#[test]
fn the_longest_game_is_within_the_limit() {
    let size = Size::new(100, 100).unwrap();
    let mut game = Game::new(size);
    for step in 0..Game::MAX_MOVES as u32 {
        let cell = size.cell(step as usize % 2 * 9_999).unwrap();
        game.apply(Move { action: Action::Question, cell, at_ms: step * 42_000 });
    }
    assert!(game.moves().len() >= 80_000 - 1);
    assert_eq!(decode_game(&encode_game(&game)), Ok(game));
}

#[test]
fn a_text_cut_anywhere_is_called_cut_short() {
    for length in 0..FIXTURE.len() {
        assert_eq!(decode_game(&FIXTURE[..length]), Err(GameError::CutShort), "at {length}");
    }
}

#[test]
fn any_changed_character_is_called_damage() {
    for at in 0..FIXTURE.len() {
        for other in ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_', '%', '雷']) {
            let text = format!("{}{other}{}", &FIXTURE[..at], &FIXTURE[at + 1..]);
            // The sixth character spans the length and the checksum: a cut looks just the same.
            if text != FIXTURE && (at, decode_game(&text)) != (5, Err(GameError::CutShort)) {
                assert_eq!(decode_game(&text), Err(GameError::Damaged), "{text}");
            }
        }
    }
}

/// A sealed body of a 2 × 2 board, and then these bits in the order that they are read.
fn crafted(bits: &str) -> String {
    let bits: Vec<u8> = bits.bytes().filter(|&bit| bit != b' ').map(|bit| bit - b'0').collect();
    let bytes = bits.chunks(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum << 1 | bit));
    seal(1, &[2, 2].into_iter().chain(bytes).collect::<Vec<u8>>())
}

#[test]
fn a_game_that_no_player_could_have_made_is_refused() {
    // A mine in the first cell; one move, or two; opening the cell of the move before, at once.
    let (laid, one, two, open) = ("1 1000", "1 10000000", "1 01000000", "00 10 10 100000000");
    let lost = decode_game(&crafted(&format!("{laid} {one} {open}")));
    assert_eq!(lost.map(|game| game.status()), Ok(Status::Lost));

    let ages = format!("01 10 10 {}1{}", "0".repeat(23), "1".repeat(31));
    let illegal = GameError::IllegalMove;
    for (bits, error) in [
        (format!("{laid} {two} {open} {open}"), illegal(ReplayError::AfterEnd(1))),
        (format!("{laid} {one} 00 11 10 100000000"), illegal(ReplayError::OffBoard(0))),
        (format!("{laid} {two} {ages} {ages}"), illegal(ReplayError::TimeRunsBack(1))),
        (format!("0 {one} {open}"), illegal(ReplayError::Refused(0))),
        (format!("{laid} {}1{}", "0".repeat(22), "0".repeat(30)), GameError::TooLong),
        (format!("{laid} {two} {open}"), GameError::Damaged),
        (format!("{laid} {one} {open} 1"), GameError::Damaged),
        (format!("1 0000 {one} {open}"), GameError::Damaged),
    ] {
        assert_eq!(decode_game(&crafted(&bits)), Err(error), "{bits}");
    }
}

#[test]
fn a_newer_game_and_a_huge_one_are_told_from_damage() {
    assert_eq!(decode_game(&seal(2, b"anything")), Err(GameError::Newer));
    assert_eq!(decode_game(&"A".repeat(1 << 20)), Err(GameError::TooLong));
}

/// A won game of Expert. The player works outwards from the last click, flags every mine that they
/// come to, never chords, wastes one click in five, and takes 0.2 to 2 seconds over each.
fn careful_expert(seed: u64) -> Game {
    let (size, mut rng) = (Level::Expert.size(), rng(seed));
    let mut cell = size.centre();
    let field = Level::Expert.field(Deal::Opening, cell, &mut rng);
    let layout = field.scatter(Deal::Opening, cell, &mut rng).unwrap();
    let mut game = Game::on(layout.clone());
    while !game.status().is_over() {
        let action = if layout.is_mine(cell) { Action::Flag } else { Action::Open };
        for _ in 0..1 + usize::from(rng.random_ratio(1, 4)) {
            game.apply(Move { action, cell, at_ms: game.time_ms() + rng.random_range(200..2_000) });
        }
        let covered = size.cells().filter(|&other| game.face(other) == Face::Covered);
        let effort = |&other: &CellId| size.distance(cell, other) + rng.random_range(0..3);
        cell = covered.min_by_key(effort).unwrap_or(cell);
    }
    game
}

#[test]
fn a_typical_expert_game_leaves_room_for_an_address_in_2000_characters() {
    let games: Vec<Game> = (0..100).map(careful_expert).collect();
    let lengths: Vec<usize> = games.iter().map(|game| encode_game(game).len()).collect();
    let clicks: usize = games.iter().map(|game| game.moves().len()).sum();
    let (mean, longest) = (lengths.iter().sum::<usize>() / 100, *lengths.iter().max().unwrap());
    println!("{} clicks and {mean} characters on average, {longest} at most", clicks / 100);
    assert!(games.iter().all(|game| game.status() == Status::Won) && clicks / 100 > 350);
    assert!(longest <= 1_900, "{longest}");
}
