//! Replays. The bytes also go in as a sealed body, since no fuzzer would guess a checksum.
#![no_main]

#[path = "../../../crates/engine/tests/formats/seal.rs"]
mod seal;

use ninesquare_engine::minesweeper::Score;
use ninesquare_engine::minesweeper::formats::{decode_game, encode_game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), seal::seal(1, bytes)] {
        if let Ok(game) = decode_game(&text) {
            assert_eq!(encode_game(&game), text.trim_ascii());
            let score = Score::of(&game);
            assert!(score.solved <= score.bbbv);
        }
    }
});
