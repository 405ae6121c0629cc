//! Whether each side of a board is a wall, or only where the picture ends.

use super::draft::Draft;
use crate::grid::block::Side;
use crate::grid::survey::Survey;
use crate::look::SIDE;
use crate::naming::rules::{COVERED, judge};

/// The sizes of the usual levels, long side first.
const USUAL: [[usize; 2]; 9] =
    [[8, 8], [9, 9], [10, 10], [16, 16], [30, 16], [31, 16], [10, 8], [18, 14], [24, 20]];

#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    Frame,
    Cells,
    /// Too little shows to tell.
    Unseen,
}

/// Whether the board goes on past its top, right, bottom and left.
///
/// A wall that is taken for a cut only costs some certainty, while the reverse proves what is
/// false. So a side that the picture doesn't show is cut, unless the board is plainly whole.
pub fn cut(survey: &mut Survey, draft: &Draft) -> [bool; 4] {
    let beyond = Side::ALL.map(|side| beyond(survey, draft, side));
    let breaches = |cut| judge(draft.choice.size, cut, &draft.labels).breaches.len();
    let mut cut = beyond.map(|it| it != Beyond::Frame);
    let [width, height] = draft.block.sides();
    let is_trimmed = beyond == [Beyond::Unseen; 4] && width.min(height) >= 8;
    let looks_whole = is_trimmed || USUAL.contains(&[width.max(height), width.min(height)]);
    if looks_whole && !beyond.contains(&Beyond::Cells) && breaches([false; 4]) == breaches(cut) {
        cut = [false; 4];
    }
    // The frame may be that of a view which scrolls.
    for side in 0..4 {
        let mut opened = cut;
        opened[side] = true;
        if breaches(opened) + 2 <= breaches(cut) {
            cut = opened;
        }
    }
    cut
}

/// Compares the start of the next line with the same strip of the board's own cells.
fn beyond(survey: &mut Survey, draft: &Draft, side: Side) -> Beyond {
    let room = survey.room(&draft.block, side);
    let depth = (room.min(0.42) * SIDE as f32) as usize;
    if depth < 2 {
        return Beyond::Unseen;
    }
    let mut strip = [0..SIDE, 0..SIDE];
    strip[side.axis] = if side.is_far { 0..depth } else { SIDE - depth..SIDE };
    let (line, known) = (survey.samples(&draft.block.beyond(side)), draft.cells(&draft.block));
    let (mut alike, mut empty) = (0, 0);
    for sample in &line {
        let distances = known
            .iter()
            .map(|(it, label)| (it.look.distance_in(&sample.look, strip.clone()), label));
        let Some((distance, &label)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            continue;
        };
        let contrast = sample.look.contrast_in(strip.clone());
        if distance < 3.0 + f32::from(contrast) / 16.0 {
            *(if contrast < 6 && label < COVERED { &mut empty } else { &mut alike }) += 1;
        }
    }
    if 2 * alike > line.len() || (alike > 1 && 4 * (alike + empty) > 3 * line.len() && room < 1.0) {
        Beyond::Cells
    } else if 2 * empty > line.len() && room < 0.5 {
        Beyond::Unseen
    } else {
        Beyond::Frame
    }
}
