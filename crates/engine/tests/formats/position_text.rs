use ninesquare_engine::minesweeper::formats::{
    Blank, FileError, PasteError, PositionError, read_position,
};

fn read(text: &str) -> Result<String, PasteError> {
    read_position(text, None).map(|pasted| pasted.diagram.to_string())
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    for text in [
        include_str!("../../../../tests/fixtures/formats/position.mine"),
        include_str!("../../../../tests/fixtures/formats/position-link.txt"),
        "https://example.org/minesweeper/analysis?position=4x3x3-01fc02cc01cc&lang=zh",
        "4X3X3\r\n01?h\r\n02hh\r\n01hh\r\n",
        "# My puzzle\n\nMines: 3\n\n0 1 F ?\n\n0 2 ? ?\n0 1 ? ?\nWhat now?",
        "## Game 12\n3 mines\n01F#\n02##\n01##",
        "4 × 3, 3 mines\n0,1,f,#\n0,2,#,#\n0,1,#,#",
        "Minesweeper 2024\r01F.\r02..\r01..\r2 mines left",
        "\u{feff}3x4/3\n0\t1\t*\t_\n0\t2\t_\t_\n0\t1\t_\t_",
        "Mine count = 3\n```\n|0|1|M|H|\n|-|-|-|-|\n|0|2|H|H|\n|0|1|H|H|\n```",
        "3 bombs\n0️⃣1️⃣🚩⬜\n0️⃣2️⃣⬜⬜\n0️⃣1️⃣⬜⬜",
        "扫雷 1\n剩余雷数：2\n０１Ｆ？\n０２？？\n０１？？",
        "共3颗雷\n01x#\n02##\n01##",
        "Mines,3,,\n0,1,F,H\n0,2,H,H\n0,1,H,H",
    ] {
        assert_eq!(read(text).as_deref(), Ok("4x3x3-01fc02cc01cc"), "{text}");
        assert!(read_position(text, None).unwrap().has_total);
    }
}

#[test]
fn a_heading_as_wide_as_the_rows_is_no_row() {
    assert_eq!(read("5x2x1\n001HH\n001HH").as_deref(), Ok("5x2x1-001cc001cc"));
}

#[test]
fn a_row_with_a_mine_between_numbers_is_no_heading() {
    for (text, cells) in [("01x1#\n0111#", "01f1c0111c"), ("1x1\n111\n000", "1f1111000")] {
        assert!(read(text).unwrap().ends_with(cells), "{text}");
    }
}

#[test]
fn a_missing_total_is_said_to_be_missing() {
    let pasted = read_position("1F?\n2??", None).unwrap();
    assert_eq!((pasted.diagram.to_string().as_str(), pasted.has_total), ("3x2x2-1fc2cc", false));
}

#[test]
fn a_sign_that_may_be_an_open_cell_is_asked_about() {
    for (text, sign, open, covered) in [
        (".1?\n.1?", '.', "01c01c", "c1cc1c"),
        ("_1#\n_1#", '_', "01c01c", "c1cc1c"),
        (".1F\n.11", '.', "01f011", "c1fc11"),
    ] {
        assert_eq!(read(text), Err(PasteError::Unclear(sign)));
        let answered = |blank| read_position(text, Some(blank)).unwrap().diagram.to_string();
        assert!(answered(Blank::Open).ends_with(open), "{text}");
        assert!(answered(Blank::Covered).ends_with(covered), "{text}");
    }
    assert_eq!(read("1..\n...").as_deref(), Ok("3x2x1-1ccccc"));
}

#[test]
fn a_doubtful_text_is_refused_with_its_cause() {
    let other_size = PasteError::OtherSize { line: 1, width: 3, height: 2 };
    for (text, error) in [
        (" \n", FileError::Empty.into()),
        (&"?".repeat(300_000), FileError::TooLarge.into()),
        (&"?".repeat(101), PositionError::Size.into()),
        ("3x3x1\n01H\n01H", other_size),
        ("7 mines\n01H\n01H", PositionError::TooManyMines { max: 6 }.into()),
        ("3x2x1\n01H\n01H\n2 mines", PasteError::TwoTotals { line: 4 }),
        ("01H\n09H", FileError::Stray { line: 2, found: '9' }.into()),
        ("01H\n01H\n0zH", FileError::Stray { line: 3, found: 'z' }.into()),
        ("0,n/a,F,#\n0,1,#,#\n0,1,#,#", FileError::Stray { line: 1, found: 'n' }.into()),
        ("n/a F # #\n0 1 # #\n0 1 # #", FileError::Stray { line: 1, found: 'n' }.into()),
        ("0,1,#\n0,1,#\nTotal,2,0", FileError::Stray { line: 3, found: 'T' }.into()),
        ("01H\n01H\n01", FileError::Ragged { line: 3, expected: 3, found: 2 }.into()),
        ("1,1,H\n1,,H\n1,1,H", FileError::EmptyCell { line: 2 }.into()),
        ("3x2x1-01c", PositionError::Length { expected: 6, found: 3 }.into()),
    ] {
        assert_eq!(read(text), Err(error), "{:.40}", text);
    }
}
