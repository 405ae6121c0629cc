//! The text of both tic-tac-toes.

use ninesquare_engine::tictactoe::{self as plain, LinkError};

use super::*;

const ULTIMATE: &str =
    include_str!("../../../../tests/fixtures/formats/ultimate-link.txt").trim_ascii();
const PLAIN: &str =
    include_str!("../../../../tests/fixtures/formats/tic-tac-toe-link.txt").trim_ascii();

#[test]
fn the_fixtures_keep_their_meaning() {
    let first: Known = serde_json::from_str(SAMPLE.lines().next().unwrap()).unwrap();
    assert_eq!(ULTIMATE.parse(), Ok(played(&first.moves)));
    assert_eq!(played(&first.moves).to_string(), ULTIMATE);

    let game: plain::Game = PLAIN.parse().unwrap();
    assert!(game.moves().iter().map(|square| square.index()).eq([4, 0, 8, 2, 1, 6, 7]));
    assert_eq!(game.to_string(), PLAIN);
}

#[test]
fn every_position_comes_back_from_a_text_that_ends_in_a_digit() {
    for game in (0..10).flat_map(random_game) {
        let text = game.to_string();
        assert!(text.ends_with(|last: char| last.is_ascii_digit()));
        assert_eq!(text.parse().as_ref(), Ok(&game));
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    }
}

#[test]
fn a_text_cut_anywhere_names_the_first_missing_move() {
    let cut = |text: &str| {
        let moves = text.split_once('-').map_or("", |(_, moves)| moves);
        LinkError::Cut { number: moves.matches(char::is_numeric).count() + 1 }
    };
    for text in (0..ULTIMATE.len()).map(|length| &ULTIMATE[..length]) {
        assert_eq!(text.parse::<Game>(), Err(cut(text)));
    }
    for text in (0..PLAIN.len()).map(|length| &PLAIN[..length]) {
        assert_eq!(text.parse::<plain::Game>(), Err(cut(text)));
    }
}

#[test]
fn capitals_spaces_and_the_punctuation_of_a_sentence_change_nothing() {
    for text in ["3-E519", " 3-e519\r\n", "(3-e519).", "3–e5\n19。", "3 e5 e1 a9", "\u{feff}3-e519"]
    {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "3-e519");
    }
}

#[test]
fn a_bad_text_names_its_fault() {
    let too_many = format!("{}1", ULTIMATE.replacen("64", "65", 1));
    for (text, error) in [
        ("e519", LinkError::NoCount),
        ("My game\n3-e519", LinkError::NoCount),
        ("2-e519", LinkError::Extra { number: 3 }),
        ("3-519", LinkError::Unreadable { number: 1 }),
        ("3-e509", LinkError::Unreadable { number: 2 }),
        ("3-e5棋9", LinkError::Unreadable { number: 2 }),
        ("2-e55", LinkError::Taken { number: 2 }),
        ("3-e51b9", LinkError::WrongBoard { number: 3 }),
        (&too_many, LinkError::AfterEnd { number: 65 }),
        (&"1".repeat(1001), LinkError::TooLong { max: 1000 }),
    ] {
        assert_eq!(text.parse::<Game>(), Err(error), "{text}");
    }
    for (text, error) in [
        ("3-e519", LinkError::Unreadable { number: 1 }),
        ("3-515", LinkError::Taken { number: 3 }),
        ("6-142536", LinkError::AfterEnd { number: 6 }),
    ] {
        assert_eq!(text.parse::<plain::Game>(), Err(error), "{text}");
    }
}
