use ninesquare_engine::minesweeper::Face;
use ninesquare_engine::minesweeper::formats::{
    FileError, PasteError, PositionError, read_position,
};

/// Each reading as a link, with `or` between.
fn read(text: &str) -> Result<String, PasteError> {
    let links: Vec<String> = read_position(text)?.iter().map(|it| it.sketch.to_string()).collect();
    Ok(links.join(" or "))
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
        "3 mines\n0 1 F x\n0 2 x x\n0 1 x x",
        "3 mines\n01F-\n02--\n01--",
        "Stuck\n----\n3 mines\n01F?\n02??\n01??",
        "3 mines\n|0|1|F|-|\n|---|---|---|---|\n|0|2|-|-|\n|0|1|-|-|",
        "Mines,3,,\n0,1,F,H\n0,2,H,H\n0,1,H,H",
    ] {
        assert_eq!(read(text).as_deref(), Ok("4x3x3-01fc02cc01cc"), "{text}");
    }
}

#[test]
fn a_heading_as_wide_as_the_rows_is_no_row() {
    assert_eq!(read("5x2x1\n001HH\n001HH").as_deref(), Ok("5x2x1-001cc001cc"));
}

#[test]
fn a_row_with_a_mine_between_numbers_is_no_heading() {
    for (text, cells) in [("01x1#\n0111#", "01f1c0111c"), ("1x1\n111\n00?", "1f111100c")] {
        assert!(read(text).unwrap().ends_with(cells), "{text}");
    }
}

#[test]
fn figures_above_the_rows_are_a_row_if_they_fit_and_else_give_the_total() {
    assert_eq!(read("3 2 1\n? ? ?\n? ? ?").as_deref(), Ok("3x3-321cccccc"));
    assert_eq!(read("1 3 1\n? ? ?").as_deref(), Ok("3x2-131ccc"));
    assert_eq!(read("5 2 1\n001??\n001??").as_deref(), Ok("5x2x1-001cc001cc"));
    let other = read("5 2 1\n001??\n001??\n2 mines");
    assert!(matches!(other, Err(PasteError::TwoTotals { .. })));
}

#[test]
fn a_list_of_lists_is_rows_and_minus_one_is_covered() {
    for text in [
        "[[1,1,0],[-1,2,1],[-1,-1,-1]]",
        "[[1, 1, 0], [-1, 2, 1], [-1, -1, -1]]",
        "[[ 1  1  0]\n [-1  2  1]\n [-1 -1 -1]]",
        "[[ 1.  1.  0.]\n [-1.  2.  1.]\n [-1. -1. -1.]]",
        "1.0,1.0,0.0\n-1.0,2.0,1.0\n-1.0,-1.0,-1.0",
        "\"1\";\"1\";\"0\"\n\"-1\";\"2\";\"1\"\n\"-1\";\"-1\";\"-1\"",
        "|1|1|0|\n|-1|2|1|\n|-1|-1|-1|",
        "1，1，0\n-1，2，1\n-1，-1，-1",
        "1 1 0\n−1 2 1\n−1.0 –1 －1",
        "1\t1\t0\r\n-1\t2\t1\r\n-1\t-1\t-1",
    ] {
        assert_eq!(read(text).as_deref(), Ok("3x3-110c21ccc"), "{text}");
    }
    assert_eq!(read("-1\n-1").as_deref(), Ok("2x2-c1c1"));
}

#[test]
fn a_missing_total_stays_missing() {
    for text in ["1F?\n2??", "3x2\n1F?\n2??", "3x2-1fc2cc"] {
        assert_eq!(read(text).as_deref(), Ok("3x2-1fc2cc"), "{text}");
    }
}

#[test]
fn a_pasted_link_keeps_its_cut() {
    let link = "https://example.org/minesweeper/analysis?position=3x2-1fc2cc&cut=";
    assert_eq!(read_position(&format!("{link}lt")).unwrap()[0].sketch.cut.to_string(), "tl");
    assert_eq!(read(&format!("{link}up")), Err(PositionError::Shape.into()));
}

#[test]
fn a_cross_or_a_dash_is_covered_where_nothing_else_makes_sense() {
    for (text, link) in [
        ("x x x\n1 2 1\n0 0 0", "3x3-ccc121000"),
        ("XXXX\nX21X\nXXXX", "4x3-ccccc21ccccc"),
        ("---\n121\n000", "3x3-ccc121000"),
        ("|0|0|\n|1|1|\n|-|-|", "2x3-0011cc"),
        ("-,-,-\n-,3,-\n-,-,-", "3x3-cccc3cccc"),
        ("1--", "3x1-1cc"),
        ("01x.\n02..\n01..", "4x3-01fc02cc01cc"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(link), "{text}");
    }
}

#[test]
fn a_sign_that_could_mean_two_things_is_read_both_ways() {
    for (text, readings) in [
        (".1?\n.1?", "3x2-c1cc1c or 3x2-01c01c"),
        ("_1#\n_1#", "3x2-c1cc1c or 3x2-01c01c"),
        ("-1#\n-1#", "3x2-c1cc1c or 3x2-01c01c"),
        (".1F\n.11", "3x2-c1fc11 or 3x2-01f011"),
        ("1x1\n111\n000", "3x3-1f1111000 or 3x3-1c1111000"),
        ("01x?\n01x?", "4x2-01fc01fc or 4x2-01cc01cc"),
        ("-1x\n-1x", "3x2-c1fc1f or 3x2-01c01c"),
        ("1 mine left\n1x\n11", "2x2x2-1f11 or 2x2x1-1c11"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(readings), "{text}");
    }
    let meanings = &read_position("-1x\n-1x").unwrap()[1].meanings;
    assert_eq!(meanings, &[('x', Face::Covered), ('-', Face::Open(0))]);
    assert_eq!(read("1..\n...").as_deref(), Ok("3x2-1ccccc"));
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
