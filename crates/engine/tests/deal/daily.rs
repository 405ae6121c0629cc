//! The daily board never changes.

use std::ops::RangeInclusive;

use crc::{CRC_64_XZ, Crc};
use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Deal, Field, Layout, Size, daily};
use ninesquare_engine::testing;
use serde::Deserialize;

use crate::{assert_sound, referee};

#[test]
fn pinned_dates_keep_their_boards() {
    #[derive(Deserialize)]
    struct Pinned {
        date: String,
        start: usize,
        rows: Vec<String>,
    }
    let pinned: [Pinned; 3] =
        serde_json::from_str(include_str!("../../../../tests/fixtures/daily.json")).unwrap();
    for Pinned { date, start, rows } in pinned {
        let (layout, cell) = daily(Date::parse(&date).unwrap());
        assert_eq!(layout, testing::layout(&rows.join("\n")), "{date}");
        assert_eq!(cell.index(), start, "{date}");
        assert_sound(&layout, Field::new(16, 16, 40, Deal::NoGuess).unwrap(), cell);
    }
}

/// The procedure as `docs/dealing.md` states it, with the referee as the judge.
fn by_the_book(date: Date) -> (Layout, usize) {
    let size = Size::new(16, 16).unwrap();
    let mut state = u64::from(date.number());
    let mut next = || {
        state = state.wrapping_add(0x9e3779b97f4a7c15);
        let mut number = state;
        for (shift, factor) in [(30, 0xbf58476d1ce4e5b9), (27, 0x94d049bb133111eb), (31, 1)] {
            number = (number ^ number >> shift).wrapping_mul(factor);
        }
        size.cell((number >> 56) as usize).unwrap()
    };
    let start = next();
    loop {
        let mut mines = Vec::new();
        while mines.len() < 40 {
            let cell = next();
            if size.distance(cell, start) > 1 && !mines.contains(&cell) {
                mines.push(cell);
            }
        }
        let layout = Layout::new(size, mines);
        if referee::clears(&layout, start) {
            return (layout, start.index());
        }
    }
}

#[test]
fn it_is_the_first_solvable_layout_of_its_date() {
    let first = Date::new(2026, 1, 1).unwrap().number();
    for date in (first..first + 1000).filter_map(Date::from_number) {
        let (layout, start) = daily(date);
        assert_eq!((layout, start.index()), by_the_book(date), "{date}");
    }
}

/// A CRC of the start cell and the mines of each day in these years.
fn checksum(years: RangeInclusive<u16>) -> u64 {
    let first = Date::new(*years.start(), 1, 1).unwrap().number();
    let last = Date::new(*years.end(), 12, 31).unwrap().number();
    let crc = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = crc.digest();
    for number in first..=last {
        let (layout, start) = daily(Date::from_number(number).unwrap());
        let cells = [start].into_iter().chain(layout.mines());
        cells.for_each(|cell| digest.update(&[cell.index() as u8]));
    }
    digest.finalize()
}

// If one of these fails, the change is wrong: the sums must never be updated.

#[test]
fn no_date_of_this_century_ever_changes() {
    assert_eq!(checksum(2000..=2099), 0x969c_1a27_3e97_87c7);
}

#[test]
#[ignore = "takes a minute; run without --release, so that `daily` checks that nothing is too hard"]
fn no_date_ever_changes() {
    assert_eq!(checksum(1970..=9999), 0x7d8d_83aa_720a_c8b2);
}
