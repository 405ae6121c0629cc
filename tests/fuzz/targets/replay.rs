//! The community's replays: any game that is read can be stored, scored, and written as EVF.
#![no_main]

use ninesquare_engine::minesweeper::formats::{decode_game, encode_game};
use ninesquare_engine::minesweeper::replays::{Contents, read_file, write_evf};
use ninesquare_engine::minesweeper::{Score, zini};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Contents::Replay(replay)) = read_file(bytes) else { return };
    let game = &replay.game;
    assert_eq!(decode_game(&encode_game(game)).as_ref(), Ok(game));
    assert_eq!(replay.pointer.to_string().parse().as_ref(), Ok(&replay.pointer));
    assert!(replay.clicks.effective <= Score::of(game).clicks);
    assert!(Score::of(game).clicks <= replay.clicks.total());
    assert!(zini(game.layout().unwrap()) > 0);

    let mode = Some(replay.mode);
    let evf = write_evf(game, &replay.pointer, replay.started, mode, replay.assisted).unwrap();
    let Ok(Contents::Replay(copy)) = read_file(&evf) else { panic!("our own EVF is refused") };
    assert_eq!(copy.game.position(), game.position());
    assert_eq!((copy.game.status(), copy.time_ms), (game.status(), replay.time_ms));
});
