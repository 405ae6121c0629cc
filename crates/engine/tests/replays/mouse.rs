//! From mouse events to moves and counts.

use ninesquare_engine::minesweeper::replays::Replay;
use ninesquare_engine::testing::picture;

/// Plays words such as `lc` at the last `@column`, in the top row of a board of three by two.
fn play(header: &str, script: &str) -> Replay {
    let (mut text, mut x) = (format!("{header}\nWidth: 3\nHeight: 2\nBoard:\n*00\n000\n"), 0);
    for (second, word) in script.split(' ').enumerate() {
        match word.strip_prefix('@') {
            Some(column) => x = column.parse::<i32>().unwrap() * 16,
            None => text += &format!("{second} {word} ({x} 0)\n"),
        }
    }
    crate::replay(text.as_bytes())
}

#[test]
fn clicks_are_counted_as_the_community_counts_them() {
    for (header, script, top_row, counts) in [
        ("", "@1 lc lr @0 rc @1 lc lr rr", "F10", [1, 1, 1]),
        ("", "@1 lc lr rc lc rr lr", ".1.", [1, 0, 1]),
        ("", "@1 lc lr lc rc lr rr", ".1.", [1, 0, 1]),
        ("", "@1 lc lr rc lc lr lc lr rr", ".1.", [1, 0, 2]),
        ("", "@1 lc lr rc rr", ".1.", [1, 1, 0]),
        ("", "@1 lc lr @-1 lc lr rc rr mc mr", ".1.", [2, 1, 0]),
        ("", "@1 lc lr lr rr @0 rc rc", "F1.", [1, 1, 0]),
        ("", "@0 pf @1 l l m m", "F10", [1, 1, 1]),
        ("", "@1 lc lr @0 r r @1 lc cc lr rr", "F10", [1, 1, 1]),
        ("", "@1 lc lr @0 rc rr @1 sc lr", "F10", [1, 1, 1]),
        ("", "@-1 lc lr @0 rc rr rc rr mc mr @1 lc lr", ".1.", [1, 0, 0]),
        ("", "@0 rc rr lc lr @1 lc lr", "F1.", [2, 1, 0]),
        ("Marks: On", "@0 rc rr rc rr @1 lc lr", "?1.", [1, 2, 0]),
        ("", "mt @0 rc rr rc rr @1 lc lr", "?1.", [1, 2, 0]),
        ("SuperClick: On", "@1 lc lr @0 rc rr @1 lc lr", "F10", [1, 1, 1]),
        ("SquareSize: 32", "@2 lc lr", ".1.", [1, 0, 0]),
    ] {
        let Replay { game, clicks, .. } = play(header, script);
        assert_eq!(&picture(&game)[..3], top_row, "{script}");
        assert_eq!([clicks.left, clicks.right, clicks.chord], counts, "{script}");
    }
}

#[test]
fn time_and_path_run_from_the_first_opening_to_the_last_event() {
    let replay = play("", "@0 mv @1 lc lr @9 mv @2 mv mv");
    assert_eq!((replay.time_ms, replay.game.time_ms(), replay.path), (5000, 0, 16.0));
    assert_eq!(play("", "@1 lc lr @0 lc lr mv").time_ms, 3000);
}
