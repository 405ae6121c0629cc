//! How far the cells of a lattice go on.

use std::collections::BTreeSet;

use ninesquare_engine::minesweeper::Size;

use super::block::{Block, Spot};
use super::survey::Survey;

/// The block with the most evidence among the cells that are joined to `seeds`.
pub fn extent(survey: &mut Survey, seeds: &[Spot]) -> Option<Block> {
    let hull = flood(survey, seeds)?;
    let evidence: Vec<f32> = survey.samples(&hull).iter().map(|it| it.evidence()).collect();
    let ([left, top], width) = ([hull.0[0].start, hull.0[1].start], hull.sides()[0]);
    let rows: Vec<&[f32]> = evidence.chunks(width).collect();
    let mut best = (0.0, None);
    // Kadane's search for the greatest sum, for each run of rows.
    for first in 0..rows.len() {
        let mut columns = vec![0.0; width];
        for (last, row) in rows.iter().enumerate().skip(first) {
            let (mut start, mut sum) = (0, 0.0);
            for (end, column) in columns.iter_mut().enumerate() {
                *column += row[end];
                (start, sum) = if sum > 0.0 { (start, sum + *column) } else { (end, *column) };
                if sum > best.0 {
                    let columns = left + start as i32..left + end as i32 + 1;
                    best = (sum, Some(Block([columns, top + first as i32..top + last as i32 + 1])));
                }
            }
        }
    }
    best.1
}

/// The bounds of the likely cells that are joined to `seeds`, within the largest size of a board.
fn flood(survey: &mut Survey, seeds: &[Spot]) -> Option<Block> {
    let (visible, mut hull) = (survey.visible(), Block::of(*seeds.first()?));
    let (mut seen, mut queue) = (BTreeSet::new(), seeds.to_vec());
    while let Some(spot) = queue.pop() {
        let wider = hull.including(spot);
        let fits =
            visible.contains(spot) && wider.sides().iter().all(|&it| it <= Size::MAX_SIDE + 1);
        if fits && seen.insert(spot) && survey.sample(spot).evidence() > 0.0 {
            hull = wider;
            queue.extend(Block(spot.map(|it| it - 1..it + 2)).spots());
        }
    }
    Some(hull)
}

/// The visible block of these sides that has the most evidence, among those that overlap `near`.
pub fn placed(survey: &mut Survey, near: &Block, sides: [usize; 2]) -> Option<Block> {
    let visible = survey.visible();
    let starts = Block([0, 1].map(|i| {
        let (flush, side) = ([near.0[i].start, near.0[i].end - sides[i] as i32], sides[i] as i32);
        let (low, high) = (flush[0].min(flush[1]), flush[0].max(flush[1]));
        low.max(visible.0[i].start)..high.min(visible.0[i].end - side) + 1
    }));
    let blocks =
        starts.spots().map(|start| Block([0, 1].map(|i| start[i]..start[i] + sides[i] as i32)));
    let scored =
        blocks.map(|it| (survey.samples(&it).iter().map(|it| it.evidence()).sum::<f32>(), it));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}
