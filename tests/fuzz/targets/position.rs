//! Positions as links and as text: what is read, a link carries, and the coach can trace.
#![no_main]

use ninesquare_engine::minesweeper::formats::read_position;
use ninesquare_engine::minesweeper::{Cut, Sketch, conflict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let readings = read_position(text);
    assert!(!readings.as_ref().is_ok_and(Vec::is_empty));
    let pasted = readings.into_iter().flatten().map(|pasted| pasted.sketch);
    for mut sketch in pasted.chain(text.parse::<Sketch>()) {
        sketch.cut = Cut::NONE;
        assert_eq!(sketch.to_string().parse().as_ref(), Ok(&sketch));
        if sketch.size().area() <= 100
            && let Some(found) = sketch.whole().and_then(|diagram| conflict(diagram.position()))
        {
            assert!(found.numbers().iter().all(|&cell| sketch.number(cell).is_some()));
        }
    }
});
