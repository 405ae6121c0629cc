//! Which lines at a board's rim belong to it, now that its looks are known.

use std::rc::Rc;

use super::draft::Draft;
use crate::grid::block::{Block, Side};
use crate::grid::survey::{Sample, Survey};
use crate::naming::rules::{COVERED, Label};
use crate::shape;

/// A line whose support is nearer to 0 than this may or may not belong.
const UNSURE: f32 = 0.8;
/// What a line would lose if none of it looked like cells, on a board where all does. The bar above
/// a board has a counter and a face that pass for cells, with gaps between them that don't.
const GAPS: f32 = 12.0;
/// How far the look of such a counter is from that of any cell.
const STRANGE: f32 = 20.0;

/// The block with each side moved in past lines that don't belong, or out over those that do.
pub fn adjusted(survey: &mut Survey, draft: &Draft) -> Block {
    let mut block = draft.block.clone();
    for side in Side::ALL {
        let before = block.clone();
        while block.sides()[side.axis] > 2 && support(survey, draft, &block, side) < 0.0 {
            block = block.grown(side, -1);
        }
        if block == before {
            while outer_support(survey, draft, &block, side) > 0.0 {
                block = block.grown(side, 1);
            }
        }
    }
    block
}

/// Whether the board might as well have a line more or fewer on this side.
pub fn is_unsure(survey: &mut Survey, draft: &Draft, side: Side) -> bool {
    support(survey, draft, &draft.block, side) < UNSURE
        || outer_support(survey, draft, &draft.block, side) > -UNSURE
}

fn outer_support(survey: &mut Survey, draft: &Draft, block: &Block, side: Side) -> f32 {
    let (wider, visible) = (block.grown(side, 1), survey.visible());
    let fits = wider.sides()[side.axis] <= ninesquare_engine::minesweeper::Size::MAX_SIDE;
    let is_visible = block.beyond(side).spots().all(|spot| visible.contains(spot));
    if fits && is_visible { support(survey, draft, &wider, side) } else { f32::MIN }
}

/// The mean evidence that the outermost line of `block` belongs to the board.
fn support(survey: &mut Survey, draft: &Draft, block: &Block, side: Side) -> f32 {
    let inner = block.grown(side, -1);
    let (line, known) = (survey.samples(&block.rim(side)), draft.cells(&inner));
    let kinds: Vec<usize> = line.iter().map(|it| it.shape.kind()).collect();
    if kinds.windows(5).any(|run| run[4] <= 8 && run.windows(2).all(|it| it[0] + 1 == it[1])) {
        // These are the numbers of the columns or rows.
        return f32::MIN;
    }
    let is_seamless = known.iter().any(|(it, label)| it.is_flat && *label == COVERED);
    let each = line.iter().zip(inner.rim(side).spots()).map(|(sample, inside)| {
        let inside = draft.block.contains(inside).then(|| draft.labels[draft.index(inside)]);
        cell_support(sample, &known, is_seamless, inside)
    });
    let is_strange = |sample: &&Rc<Sample>| {
        known.iter().all(|it| it.0.look.distance_under(&sample.look, STRANGE).is_none())
    };
    let may_be_bar = side.axis == 1 && !is_seamless && line.iter().filter(is_strange).count() >= 2;
    let usual = gaps(known.iter().filter(|it| it.0.shape.kind() == shape::COVERED).map(|it| it.0));
    let excess = (gaps(line.iter().map(Rc::as_ref)) - 2.0 * usual).max(0.0);
    each.sum::<f32>() / line.len() as f32 - if may_be_bar { GAPS * excess } else { 0.0 }
}

/// The share of these that the network takes for no cell.
fn gaps<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> f32 {
    samples.clone().filter(|it| it.shape.cell_odds < 1.0).count() as f32
        / samples.count().max(1) as f32
}

/// `inside` is the label of the next cell towards the middle.
fn cell_support(
    sample: &Sample,
    known: &[(&Sample, Label)],
    is_seamless: bool,
    inside: Option<Label>,
) -> f32 {
    let odds = sample.shape.cell_odds.clamp(-6.0, 6.0);
    let is_flat_cover = |(it, label): &(&Sample, Label)| {
        it.is_flat && *label == COVERED && it.look.middle_distance(&sample.look) < 3.0
    };
    if is_seamless && known.iter().any(is_flat_cover) {
        return odds.max(2.0);
    }
    let (distance, label) = known.iter().fold((99.0, COVERED), |nearest, (it, label)| {
        it.look
            .distance_under(&sample.look, nearest.0)
            .map_or(nearest, |distance| (distance, *label))
    });
    if sample.shape.kind() != shape::COVERED {
        return odds + if distance < 8.0 { 2.0 } else { 0.0 };
    } else if label == 0 && distance < 6.0 && inside.is_some_and(|it| it >= COVERED) {
        return odds.min(0.0) - 4.0;
    } else if sample.is_flat {
        return -1.0;
    }
    // A flat blank is like any empty ground, so that likeness proves nothing.
    let is_telling = label != 0 || sample.look.contrast_in([0..12, 0..12]) > 8;
    let likeness =
        (2.0 * (6.0 / (distance + 1.0)).ln()).clamp(-2.5, if is_telling { 2.5 } else { 0.0 });
    odds + likeness
}
