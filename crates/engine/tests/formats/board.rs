//! The `board=` value of a link.

use ninesquare_engine::minesweeper::FieldError;
use ninesquare_engine::minesweeper::formats::{BoardError, decode_board, encode_board};

use crate::{SAMPLE, layouts};
use ninesquare_engine::testing::layout;

#[test]
fn every_board_comes_back_from_its_link() {
    for layout in layouts() {
        assert_eq!(decode_board(&encode_board(&layout)), Ok(layout));
    }
}

#[test]
fn the_published_links_keep_their_meaning() {
    let fixture = include_str!("../../../../tests/fixtures/formats/board-link.txt").trim();
    for (link, rows) in [("3x3-AQE", "*..\n...\n..*"), (fixture, SAMPLE)] {
        assert_eq!(decode_board(link), Ok(layout(rows)));
        assert_eq!(encode_board(&layout(rows)), link);
    }
}

#[test]
fn a_link_may_be_padded_or_retyped() {
    for link in [" 3x3-AQE\n", "3x3-AQE=", "3X3-AQE", "3×3-AQE"] {
        assert_eq!(decode_board(link), decode_board("3x3-AQE"), "{link}");
    }
}

#[test]
fn a_bad_link_is_refused_for_its_cause() {
    for (link, error) in [
        ("", BoardError::Shape),
        ("3x3", BoardError::Shape),
        ("3x+3-AQE", BoardError::Shape),
        ("1x9-AQE", BoardError::Field(FieldError::Width)),
        ("3x101-AQE", BoardError::Field(FieldError::Height)),
        ("99999999999999999999999x3-AQE", BoardError::Field(FieldError::Width)),
        ("3x3-AQ", BoardError::Length { expected: 3, found: 2 }),
        ("3x3-AQEA", BoardError::Length { expected: 3, found: 4 }),
        ("3x3-A雷E", BoardError::Bits),
        // The tenth bit is set.
        ("3x3-AQM", BoardError::Bits),
        ("3x3-AAA", BoardError::Field(FieldError::Mines { max: 8 })),
        ("3x3-_wE", BoardError::Field(FieldError::Mines { max: 8 })),
        (&format!("3x3-{}", "A".repeat(1 << 20)), BoardError::TooLong),
    ] {
        assert_eq!(decode_board(link), Err(error), "{link:.40}");
    }
}
