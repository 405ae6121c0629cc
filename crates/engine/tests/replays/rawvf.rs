//! Replays as text.

use ninesquare_engine::minesweeper::formats::FileError;
use ninesquare_engine::minesweeper::replays::{
    Damage, ReadError, ReplayFormat, StartTime, read_file,
};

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
fn a_timestamp_with_a_zone_is_in_utc() {
    // 2026-05-01 01:00:00.
    const ONE_AM: u64 = 1_777_597_200_000;
    let started = |time| replay(rawvf().replace("2020-02-03T04:05:06", time).as_bytes()).started;
    for time in [
        "2026-05-01T03:00:00+02:00",
        "2026-05-01T01:00:00Z",
        "2026-05-01T01:00:00.000Z",
        "2026-04-30T19:30:00-0530",
        "2026-05-01 09:00:00 GMT+8",
        "1.5.2026 01:00:00 UTC",
        "2026-05-01T03:00+02:00",
        "2026-05-01 03:00:00 +0200 (CEST)",
        "2026-04-30 08:00:00 PM -05:00",
        "2026-05-01 12:00 AM -01:00",
    ] {
        assert_eq!(started(time), Some(StartTime::Utc(ONE_AM)), "{time}");
    }
    for time in ["2026-05-01T01:00:00", "2026-05-01T01:00:00+99:00", "2026-05-01 01:00:00 日本"] {
        assert_eq!(started(time), Some(StartTime::Local(ONE_AM)), "{time}");
    }
}

#[test]
fn a_mode_of_help_is_known_with_any_remark_beside_it() {
    let is_assisted =
        |mode| replay(rawvf().replace("Mines: 10", &format!("Mode: {mode}")).as_bytes()).assisted;
    assert_eq!(
        ["Cheat (hinted)", "Lucky", "UPK", "Classic", "Density"].map(is_assisted),
        [true, true, true, false, false]
    );
}

#[test]
fn a_stated_time_must_be_that_of_the_events() {
    let is_contradicted = |time| {
        replay(rawvf().replace("Mines: 10", &format!("Time: {time}")).as_bytes())
            .is_time_contradicted
    };
    assert_eq!(
        ["1.50", "1,51", "", "0", "1.9"].map(is_contradicted),
        [false, false, false, false, true]
    );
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
