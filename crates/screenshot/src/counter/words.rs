//! The numbers and times among some blots.

use std::ops::Range;

use super::blots::Blot;
use super::digit::digit;

/// Digits that stand by themselves. Lengths are in the blots' pixels.
#[derive(Clone, Debug)]
pub struct Word {
    /// `None` for a time, such as 1:05.
    pub number: Option<i32>,
    pub length: usize,
    pub columns: Range<f32>,
    pub middle: f32,
    pub height: f32,
}

/// The words whose height is within `heights`. The blots are in order from the left.
pub fn words(blots: Vec<Blot>, heights: Range<usize>) -> Vec<Word> {
    let blots =
        joined(blots.into_iter().filter(|it| it.columns.len().max(it.rows.len()) < heights.end));
    let mut is_used = vec![false; blots.len()];
    let mut words = Vec::new();
    for (first, blot) in blots.iter().enumerate() {
        let height = blot.rows.len();
        if is_used[first] || !heights.contains(&height) || 10 * blot.columns.len() > 11 * height {
            continue;
        }
        let is_level = |it: &Blot| {
            it.rows.start + height / 4 >= blot.rows.start
                && it.rows.end <= blot.rows.end + height / 4
        };
        let mut line = vec![blot];
        for (index, next) in blots.iter().enumerate().skip(first + 1).filter(|it| is_level(it.1)) {
            // A 1 of seven bars is narrow, and stands at the right of its place.
            let reach = if 3 * next.columns.len() < height { height * 4 / 5 } else { height / 2 };
            if next.columns.start > line[line.len() - 1].columns.end + reach {
                break;
            }
            is_used[index] = true;
            line.push(next);
        }
        let before = blots[..first]
            .iter()
            .rfind(|it| is_level(it) && it.columns.end + height > blot.columns.start);
        words.extend(word(&line, before));
    }
    words
}

/// Joins the halves of a digit of seven bars, and the dots of a colon.
fn joined(blots: impl Iterator<Item = Blot>) -> Vec<Blot> {
    let mut joined: Vec<Blot> = Vec::new();
    for blot in blots {
        let is_part = |it: &&mut Blot| {
            let gap =
                it.rows.start.max(blot.rows.start).saturating_sub(it.rows.end.min(blot.rows.end));
            it.columns.end > blot.columns.start + 1
                && gap <= 1 + it.rows.len().max(blot.rows.len()) / 5
        };
        match joined.iter_mut().rev().take(6).find(is_part) {
            Some(whole) => whole.absorb(blot),
            None => joined.push(blot),
        }
    }
    joined
}

fn word(line: &[&Blot], before: Option<&Blot>) -> Option<Word> {
    let height = line[0].rows.len();
    let (tall, small): (Vec<&Blot>, Vec<&Blot>) =
        line.iter().partition(|it| 4 * it.rows.len() > 3 * height);
    let end = tall.last().filter(|_| tall.len() <= 6)?.columns.end;
    let number = tall.iter().try_fold(0, |number, blot| Some(10 * number + digit(blot)?))?;
    let is_dash =
        |it: &Blot| 3 * it.rows.len() < height && it.columns.len() > it.rows.len() * 3 / 2;
    let is_dot = |it: &&Blot| 3 * it.columns.len() < height && it.columns.end <= end;
    let number = match small.len() {
        0 if tall.len() <= 4 => Some(if before.is_some_and(is_dash) { -number } else { number }),
        1..=4 if tall.len() >= 3 && small.iter().all(is_dot) => None,
        _ => return None,
    };
    let (columns, middle) =
        (line[0].columns.start as f32..end as f32, line[0].rows.start as f32 + height as f32 / 2.0);
    Some(Word { number, length: tall.len(), columns, middle, height: height as f32 })
}
