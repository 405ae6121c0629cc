//! The mine counter above a board.
//!
//! The strip is cut into ink and ground at many levels, light on dark and dark on light, and a
//! number counts if most of the cuts that find it agree. It is taken for the counter only in the
//! two customary places: at the left of a second number, or beside a time.

pub mod blots;
pub mod digit;
mod words;

use crate::picture::{Area, Pyramid};
use words::Word;

const THRESHOLDS: [u8; 7] = [50, 80, 110, 135, 160, 185, 210];
/// How many cells above the board are searched.
const REACH: f32 = 7.0;

/// The counter of a board whose cells are this high.
pub fn counter(pyramid: &Pyramid, board: Area, cell: f32) -> Option<i32> {
    // At the smaller size, the bars of a digit run together.
    let readings: Vec<Word> =
        [18.0, 9.0].into_iter().flat_map(|it| readings(pyramid, board, cell, it)).collect();
    let words = agreed(readings);
    let tallest =
        words.iter().filter(|it| it.length > 1).max_by(|a, b| a.height.total_cmp(&b.height))?;
    let is_beside = |it: &&Word| {
        (it.middle - tallest.middle).abs() < 0.3 * it.height && it.height > 0.8 * tallest.height
    };
    let mut line: Vec<&Word> = words.iter().filter(is_beside).collect();
    line.sort_by(|a, b| a.columns.start.total_cmp(&b.columns.start));
    match line[..] {
        [left, right] => left.number.or(right.number),
        _ => None,
    }
}

/// The words of every cut, where a cell has at least this many `pixels`.
fn readings(pyramid: &Pyramid, board: Area, cell: f32, pixels: f32) -> Vec<Word> {
    let (plane, scale) = pyramid.plane_for(cell, pixels);
    let pixel = |place: f32, limit: usize| ((place * scale) as usize).min(limit);
    let columns = pixel(board.left - 4.0 * cell, plane.width)
        ..pixel(board.left + board.width + 4.0 * cell, plane.width);
    let rows = pixel(board.top - REACH * cell, plane.height)..pixel(board.top, plane.height);
    let strip = || rows.clone().flat_map(|y| &plane.row(y)[columns.clone()]);
    let light: Vec<u8> = strip().map(|it| it[0].max(it[1]).max(it[2])).collect();
    let dark: Vec<u8> = strip().map(|it| !it[0].min(it[1]).min(it[2])).collect();
    let heights = ((0.25 * cell * scale) as usize).max(8)..(2.5 * cell * scale) as usize;
    let cuts = [light, dark].into_iter().filter(|it| !it.is_empty()).flat_map(|levels| {
        THRESHOLDS.map(|it| words::words(blots::blots(&levels, columns.len(), it), heights.clone()))
    });
    let restored = |word: Word| {
        let [left, right] =
            [word.columns.start, word.columns.end].map(|x| (x + columns.start as f32) / scale);
        let middle = (word.middle + rows.start as f32) / scale;
        Word { columns: left..right, middle, height: word.height / scale, ..word }
    };
    // Unlit bars read as 8s.
    cuts.flatten().filter(|it| !matches!(it.number, Some(888 | 8888))).map(restored).collect()
}

/// One word for each place at which the fullest readings agree.
fn agreed(mut readings: Vec<Word>) -> Vec<Word> {
    readings.sort_by(|a, b| (a.length as f32 * a.height).total_cmp(&(b.length as f32 * b.height)));
    let mut words = Vec::new();
    while let Some(fullest) = readings.last().cloned() {
        let is_here = |it: &mut Word| {
            let overlaps =
                it.columns.start < fullest.columns.end && fullest.columns.start < it.columns.end;
            overlaps && (it.middle - fullest.middle).abs() < fullest.height / 2.0
        };
        let here: Vec<Word> =
            readings.extract_if(.., is_here).filter(|it| it.length == fullest.length).collect();
        let votes = |word: &Word| here.iter().filter(|it| it.number == word.number).count();
        words.extend(
            here.iter().find(|it| votes(it) >= 2 && 3 * votes(it) > 2 * here.len()).cloned(),
        );
    }
    words
}
