//! Boards as people paste them from chats, other sites and hex editors.

use ninesquare_engine::minesweeper::formats::{FileError, read_board, write_mbf};
use ninesquare_engine::minesweeper::{FieldError, Layout};

use crate::layouts;
use ninesquare_engine::testing::layout;

const CORNERS: &str = "*..\n...\n..*";

fn read(text: &str) -> Result<Layout, FileError> {
    read_board(text.as_bytes())
}

#[test]
fn hex_opens_however_it_is_spelled() {
    for text in [
        "03 03 00 02 00 00 02 02",
        "0303000200000202\n",
        "0x03, 0x03, 0x00, 0x02,\r\n0x00, 0x00, 0x02, 0x02",
        "[0X3, 0X3, 0X0, 0X2, 0X0, 0X0, 0X2, 0X2]",
        r"\x03\x03\x00\x02\x00\x00\x02\x02",
        "03-03-00-02-00-00-02-02",
        "Board 12\n\n0303 0002\n0000 0202\nHave fun",
        "Try “03 03 00 02 00 00 02 02”.",
        "```hex\n> 03 03 00 02 00 00 02 02\n```",
    ] {
        assert_eq!(read(text), Ok(layout(CORNERS)), "{text}");
    }
    for layout in layouts().step_by(7) {
        let hex: String = write_mbf(&layout).iter().map(|byte| format!("{byte:02X} ")).collect();
        assert_eq!(read(&hex), Ok(layout));
    }
}

#[test]
fn bad_hex_is_refused_as_its_file_would_be() {
    let cut = FileError::MbfLength { expected: 8, found: 7 };
    assert_eq!(read("03 03 00 02 00 00 02"), Err(cut));
    let off = FileError::MbfOffBoard { mine: 2 };
    assert_eq!(read("0x03 0x03 0x00 0x02\n0x00 0x00 0x02 0x03"), Err(off));
    assert_eq!(read("0100\n0001\n1000\n0000"), Err(FileError::NoMines));
    assert_eq!(read("0x00\n0x00"), Ok(layout(".*..\n.*..")));
}

#[test]
fn another_sites_link_opens_inside_any_text() {
    for text in [
        "?b=33&m=g2",
        "b=0303&m=G2",
        "https://example.com/#/game/board-editor?b=33&c=0a1b&m=g2",
        "Can you beat this (https://example.com/?m=g2&b=33)?\nI took 3 s.",
        "试试https://example.com/?b=33&m=g2。",
        "[https://example.com/?b=33&amp;m=g2](https://example.com/?b=33&m=g2)",
        "<https://example.com/out?u=https%3A%2F%2Fexample.org%2F%3Fb%3D33%26m%3Dg2>",
    ] {
        assert_eq!(read(text), Ok(layout(CORNERS)), "{text}");
    }
    for (sides, width, height) in [(1, 9, 9), (2, 16, 16), (3, 30, 16), (4005, 40, 5), (93, 9, 3)] {
        let zeros = "0".repeat(usize::div_ceil(width * height, 5) - 1);
        let size = read(&format!("?b={sides}&m=g{zeros}")).unwrap().size();
        assert_eq!((size.width(), size.height()), (width, height));
    }
    assert_eq!(read("?b=33&m=00"), Err(FileError::Field(FieldError::Mines { max: 8 })));
}

#[test]
fn emoji_rows_open_under_any_spoiler_marks() {
    for [mine, one, two, zero] in [
        ["💣", "1️⃣", "2️⃣", "0️⃣"],
        ["💥", "1⃣", "2⃣", "⬜"],
        [":bomb:", ":one:", ":two:", ":white_large_square:"],
        ["*️⃣", "◻️", "◻️", "◻️"],
        ["💣", "1", "2", "🟦"],
        ["`X`", "`1`", "`2`", "`0`"],
    ] {
        for (before, after) in [("", ""), ("||", "||"), ("|| ", " || "), (">!", "!< ")] {
            let row = |cells: [&str; 3]| cells.map(|cell| [before, cell, after].concat()).concat();
            let rows = [[mine, one, zero], [one, two, one], [zero, one, mine]].map(row);
            for (top, quote, end) in
                [("", "", ""), ("```txt\n", "", "\n```"), ("Your turn\n", "> ", "")]
            {
                let text = format!("{top}{quote}{}{end}", rows.join(&format!("\r\n{quote}")));
                assert_eq!(read(&text), Ok(layout(CORNERS)), "{text}");
            }
        }
    }
}

#[test]
fn captions_and_rows_are_told_apart() {
    for text in [
        "**Minesweeper**\n💣x2\n||💣||1️⃣0️⃣\n1️⃣||2️⃣||1️⃣\n0️⃣1️⃣||💣||\n💣 10",
        "25/12/26, 10:30\n*..\n...\n..*",
        "💣💣\n*..\n...\n..*",
        "“*..\n...\n..*”",
    ] {
        assert_eq!(read(text), Ok(layout(CORNERS)), "{text}");
    }
    assert_eq!(
        read("⬜1💣\n⬜11\n11⬜\n💣1⬜\n221\n1💣1"),
        Ok(layout("..*\n...\n...\n*..\n...\n.*."))
    );
    assert_eq!(read("💣1️⃣\n1️⃣🚩"), Err(FileError::Stray { line: 2, found: '🚩' }));
}

#[test]
fn digits_that_count_their_mines_are_no_heading_and_no_row_numbers() {
    assert_eq!(read("2 * 5 * 2\n2 * * * 2\n1 2 3 2 1"), Ok(layout(".*.*.\n.***.\n.....")));
    assert_eq!(read("2*5*2\n.***.\n....."), Ok(layout(".*.*.\n.***.\n.....")));

    assert_eq!(read("0..\n1..\n2*.\n.*."), Ok(layout("...\n...\n.*.\n.*.")));
    assert_eq!(read("1.*\n2..\n3.."), Err(FileError::RowNumbers { line: 1 }));
    assert_eq!(read("3x3\n***\n...\n..."), Ok(layout("***\n...\n...")));
    assert_eq!(read("3x3\n***\n232\n000"), Err(FileError::TitleOrRow { line: 1 }));
}
