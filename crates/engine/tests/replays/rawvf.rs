//! Replays as text.

use ninesquare_engine::minesweeper::formats::FileError;
use ninesquare_engine::minesweeper::replays::{Damage, ReadError, ReplayFormat, read_file};

use crate::files::rawvf;
use crate::replay;

#[test]
fn spelling_does_not_change_the_game() {
    let (text, model) = (rawvf(), replay(rawvf().as_bytes()));
    for text in [
        text.to_uppercase(),
        text.replace('\n', "\r"),
        text.replace('\n', " \r\n\r\n  "),
        text.replace(' ', "\t"),
        text.replace('.', ","),
        text.replace("Mines: 10", "Lives: Off").replace("Events:\n", ""),
        text.replace("2020-02-03T04:05:06", "3.2.2020.4:05:06:0000"),
        format!("\u{feff}My best game\n{text}number3 4 2\n1.500 won"),
    ] {
        assert_eq!(replay(text.as_bytes()), model, "{text}");
    }
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(replay(&utf16(&format!("\u{feff}{text}"))), model);
    assert_eq!(read_file(&utf16(&text)), Err(ReadError::Board(FileError::UnmarkedUtf16)));
}

#[test]
fn a_fault_is_named() {
    let text = rawvf();
    for (text, fault) in [
        (text.replace("Width: 8\n", ""), Damage::NoSize),
        (text.replace("Width: 8", "Width: eight"), Damage::Line(3)),
        (text.replace("Width: 8", "Width: 9"), Damage::Line(7)),
        (text.replace("Height: 8", "Height: 7").replace("Mines: 10", "Mines:"), Damage::Line(14)),
        (text.replace("Mines: 10", "Mines: 11"), Damage::Damaged),
        (text.replace("Mines: 10", "AutoFlag: On"), Damage::Mode),
        (text.replace("(53 60)", "(53)"), Damage::Line(19)),
        (text.replace("1.500", "9999999.000"), Damage::TooLong),
        (text[..30].into(), Damage::Cut),
        (text[..100].into(), Damage::Cut),
        (text[..text.len() - 4].into(), Damage::Cut),
    ] {
        let error = ReadError::Replay(ReplayFormat::Rawvf, fault);
        assert_eq!(read_file(text.as_bytes()), Err(error), "{text}");
    }
}
