//! Positions as links and as text: what is read, a link carries, and the coach can trace.
#![no_main]

use ninesquare_engine::minesweeper::formats::{Blank, PasteError, read_position};
use ninesquare_engine::minesweeper::{Diagram, conflict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let answered = [Blank::Covered, Blank::Open].map(|blank| read_position(text, Some(blank)));
    match read_position(text, None) {
        Err(PasteError::Unclear(_)) => {}
        clear => assert_eq!(answered, [clear.clone(), clear]),
    }
    let pasted = answered.into_iter().flatten().map(|pasted| pasted.diagram);
    for diagram in pasted.chain(text.parse::<Diagram>()) {
        assert_eq!(diagram.to_string().parse().as_ref(), Ok(&diagram));
        let position = diagram.position();
        if position.size().area() <= 100
            && let Some(found) = conflict(position)
        {
            assert!(found.numbers().iter().all(|&cell| position.number(cell).is_some()));
        }
    }
});
