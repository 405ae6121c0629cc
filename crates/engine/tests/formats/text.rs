//! Boards drawn as text, the way people write them.

use ninesquare_engine::minesweeper::FieldError;
use ninesquare_engine::minesweeper::formats::{FileError, read_board, write_text};

use crate::{SAMPLE, layouts};
use ninesquare_engine::testing::layout;

#[test]
fn every_board_comes_back_from_its_text() {
    for layout in layouts() {
        assert_eq!(read_board(write_text(&layout).as_bytes()), Ok(layout));
    }
}

#[test]
fn the_fixture_keeps_its_meaning() {
    let fixture = include_str!("../../../../tests/fixtures/formats/board.txt");
    assert_eq!(read_board(fixture.as_bytes()), Ok(layout(SAMPLE)));
    assert_eq!(write_text(&layout(SAMPLE)), fixture);
}

#[test]
fn symbols_separators_line_endings_and_titles_mix_freely() {
    let mut count = 0;
    for layout in layouts().skip(60).filter(|layout| layout.size().width() > 4).take(12) {
        let size = layout.size();
        let heading = format!("{}x{}, {} mines", size.width(), size.height(), layout.mine_count());
        for (mine, safe) in [("*", Some(".")), ("x", Some("o")), ("X", None), ("＊", Some("。"))]
        {
            let mark = |cell| match layout.number(cell) {
                Some(number) => safe.map_or(number.to_string(), String::from),
                None => mine.into(),
            };
            let marks: Vec<String> = size.cells().map(mark).collect();
            for between in ["", " ", ",", ", ", "\t", ";", "，"] {
                let rows = marks.chunks(size.width()).map(|row| row.join(between));
                let rows: Vec<String> = rows.collect();
                for end in ["\n", "\r\n", "\r", " \n\n"] {
                    for title in ["", "\u{feff}", "My best board so far", "我的棋盘", &heading]
                    {
                        let text = [title, &rows.join(end)].join(end);
                        assert_eq!(read_board(text.as_bytes()).as_ref(), Ok(&layout), "{text}");
                        count += 1;
                    }
                }
            }
        }
    }
    assert_eq!(count, 12 * 4 * 7 * 4 * 5);
}

#[test]
fn a_board_is_found_in_what_editors_chats_and_spreadsheets_wrap_it_in() {
    for text in [
        "```\n*....\n.....\n...*.\n....*\n```",
        "x,1.0,0.0,0.0,0.0\n1.0,1.0,1.0,1.0,1.0\n0.0,0.0,1.0,x,2.0\n0.0,0.0,1.0,2.00,x",
        "*1.0.\n1.0..\n...*.\n....*",
        "2026-12-25\n*....\n.....\n...*.\n....*",
        "Board 5 x 4 with 3 mines\n* . . . .\n. . . . .\n. . . * .\n. . . . *",
        "5 4 3\n*....\n.....\n...*.\n....*",
        "Try this:\n*….\n…..\n…*.\n….*\nSent from my phone",
        "[\"*....\",\n \".....\",\n \"...*.\",\n \"....*\"]",
        ",,,,,\n,*,.,.,.,.,\n,.,.,.,.,.,\n,.,.,.,*,.,\n,.,.,.,.,*,\n,,,,,",
        "|*|.|.|.|.|\n|.|.|.|.|.|\n|.|.|.|*|.|\n|.|.|.|.|*|\x1a",
    ] {
        assert_eq!(read_board(text.as_bytes()), Ok(layout(SAMPLE)), "{text}");
    }
}

#[test]
fn uneven_spaces_do_no_harm_where_they_are_plainly_no_cells() {
    for text in ["* .  .\n  . . .\n.. *", "  *10\n121\n 01*", "  *11\n121\n11*"] {
        assert_eq!(read_board(text.as_bytes()), Ok(layout("*..\n...\n..*")), "{text}");
    }
}

#[test]
fn utf16_and_a_title_in_a_legacy_encoding_are_read() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let read = |text: &str| read_board(&Vec::from_iter(text.encode_utf16().flat_map(unit)));
        assert_eq!(read(&format!("\u{feff}棋盘\r\n{SAMPLE}")), Ok(layout(SAMPLE)));
        assert_eq!(read(SAMPLE), Err(FileError::UnmarkedUtf16));
    }
    let gbk = [b"\xc6\xe5\xc5\xcc\n", SAMPLE.as_bytes()].concat();
    assert_eq!(read_board(&gbk), Ok(layout(SAMPLE)));
}

#[test]
fn a_doubtful_text_is_refused_with_its_line_and_cause() {
    for (text, error) in [
        (" \r\n\t\n", FileError::Empty),
        ("Dear all,\nthe meeting has moved.", FileError::Unknown),
        ("...\n...", FileError::NoMines),
        ("010\n100", FileError::NoMines),
        ("**\n**", FileError::Field(FieldError::Mines { max: 3 })),
        ("*...", FileError::Field(FieldError::Height)),
        (&format!("*{0}\n.{0}", ".".repeat(100)), FileError::Field(FieldError::Width)),
        ("*..\n\n.?.\n...", FileError::Stray { line: 3, found: '?' }),
        ("*.F\n...\n..*", FileError::Stray { line: 1, found: 'F' }),
        ("*..\n...\n..#", FileError::Stray { line: 3, found: '#' }),
        ("x,NaN,0,0\n1,1,1,1\n0,0,1,x", FileError::Stray { line: 1, found: 'N' }),
        ("x 1 0 0\n1 1 1 1\nabout 0 0 1 x", FileError::Stray { line: 3, found: 'a' }),
        ("*.n/a.\n....\n...*", FileError::Stray { line: 1, found: 'n' }),
        ("Title\n1 *..\n2 ...\n3 ..*", FileError::RowNumbers { line: 2 }),
        ("0,x,1\n1,1,1\n2,0,0\n3,1,1\n4,1,x", FileError::RowNumbers { line: 1 }),
        ("#--\n--#", FileError::Stray { line: 1, found: '#' }),
        ("Title\r\n*..\r\n..\r\n...", FileError::Ragged { line: 3, expected: 3, found: 2 }),
        ("*.\n...\n..*", FileError::Ragged { line: 1, expected: 3, found: 2 }),
        ("*,.,.\n.,,*\n.,.,.", FileError::EmptyCell { line: 2 }),
        ("*1  \n11  \n  11\n  1*", FileError::EmptyCell { line: 3 }),
        ("* 1   1 *\n1 1   1 1\n  1 1 1 1\n  1 * 1 1", FileError::EmptyCell { line: 3 }),
        ("3x3\n*10\n121\n01*", FileError::TitleOrRow { line: 1 }),
        ("1 2 3 4 5\n* . . . .\n. . . . *", FileError::TitleOrRow { line: 1 }),
    ] {
        assert_eq!(read_board(text.as_bytes()), Err(error), "{text}");
    }
}
