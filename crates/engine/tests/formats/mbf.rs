//! The community's `.mbf` files.

use ninesquare_engine::minesweeper::FieldError;
use ninesquare_engine::minesweeper::formats::{FileError, MAX_BOARD_BYTES, read_board, write_mbf};

use crate::{SAMPLE, layouts};
use ninesquare_engine::testing::layout;

const FIXTURE: &[u8] = include_bytes!("../../../../tests/fixtures/formats/board.mbf");

#[test]
fn every_board_comes_back_from_its_file() {
    for layout in layouts() {
        assert_eq!(read_board(&write_mbf(&layout)), Ok(layout));
    }
}

#[test]
fn the_fixture_keeps_its_meaning() {
    assert_eq!(read_board(FIXTURE), Ok(layout(SAMPLE)));
    assert_eq!(write_mbf(&layout(SAMPLE)), FIXTURE);
}

#[test]
fn mines_may_come_in_any_order() {
    assert_eq!(read_board(&[3, 3, 0, 2, 2, 2, 0, 0]), Ok(layout("*..\n...\n..*")));
}

#[test]
fn a_file_cut_anywhere_says_how_long_it_should_be() {
    for found in 1..FIXTURE.len() {
        let expected = if found < 4 { 4 } else { FIXTURE.len() };
        assert_eq!(read_board(&FIXTURE[..found]), Err(FileError::MbfLength { expected, found }));
    }
}

#[test]
fn a_bad_file_is_refused_for_its_cause() {
    let cases: [(&[u8], FileError); 7] = [
        (&[], FileError::Empty),
        (&[3, 3, 0, 2, 0, 0, 3, 0], FileError::MbfOffBoard { mine: 2 }),
        (&[3, 3, 0, 2, 1, 1, 1, 1], FileError::MbfRepeat { mine: 2 }),
        (&[101, 3, 0, 1, 1, 1], FileError::Field(FieldError::Width)),
        (&[3, 3, 0, 0], FileError::Field(FieldError::Mines { max: 8 })),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", FileError::Unknown),
        (&vec![b'.'; MAX_BOARD_BYTES + 1], FileError::TooLarge),
    ];
    for (bytes, error) in cases {
        assert_eq!(read_board(bytes), Err(error));
    }
}
