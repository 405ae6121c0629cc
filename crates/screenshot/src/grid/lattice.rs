//! From a region's rough rhythm to the lattice of its cells.

use std::ops::Range;

use super::block::{Block, Spot};
use super::comb::Comb;
use super::edges::Edges;
use super::regions::Region;
use super::survey::Survey;
use crate::picture::Pyramid;

const PROBES: usize = 8;

/// The lines along `axis` within `span`, at a pitch within the share `play` of the one given.
fn comb(levels: &[Edges], axis: usize, span: &[Range<f32>; 2], pitch: f32, play: f32) -> Comb {
    let level = ((pitch / 24.0).log2().max(0.0) as usize).min(levels.len() - 1);
    let (edges, scale) = (&levels[level], (1 << level) as f32);
    let pixel = |place: f32, i: usize| ((place / scale).round() as usize).min(edges.sides[i]);
    let window = [0, 1].map(|i| pixel(span[i].start, i)..pixel(span[i].end, i));
    let comb = Comb::fit(&edges.profile(axis, &window), pitch / scale, play);
    Comb { origin: (comb.origin + window[axis].start as f32) * scale, pitch: comb.pitch * scale }
}

/// The lattice of a region and some cells of it, if the network sees cells there.
pub fn lattice<'a>(
    pyramid: &'a Pyramid,
    levels: &[Edges],
    region: &Region,
) -> Option<(Survey<'a>, Vec<Spot>)> {
    let combs = [0, 1].map(|axis| comb(levels, axis, &region.span, region.pitch[axis], 0.06));
    let tried = [[0.0, 0.0], [0.5, 0.0], [0.0, 0.5], [0.5, 0.5]].map(|shift| {
        let combs = [0, 1].map(|i| Comb { origin: combs[i].line(shift[i]), ..combs[i] });
        let mut survey = Survey::new(pyramid, combs);
        let (visible, mut spots, mut score) = (survey.visible(), Vec::new(), 0.0);
        for (i, spot) in
            probes(&survey, region).into_iter().filter(|&it| visible.contains(it)).enumerate()
        {
            if i >= 4 && spots.is_empty() {
                break;
            }
            let odds = survey.sample(spot).shape.cell_odds;
            score += odds.clamp(-2.0, 8.0);
            spots.extend((odds > 1.0).then_some(spot));
        }
        (score, survey, spots)
    });
    let best = tried.into_iter().filter(|it| it.2.len() >= 2).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, survey, spots)| (survey, spots))
}

/// Cells in and round the middles of the clearest windows.
fn probes(survey: &Survey, region: &Region) -> Vec<Spot> {
    let steps: [Spot; PROBES] =
        [[0, 0], [1, 1], [-1, 0], [0, -1], [1, -1], [-1, 1], [1, 0], [0, 1]];
    let centres = region.centres.iter().step_by(region.centres.len().div_ceil(2 * PROBES)).cycle();
    let spots = centres.map(|&centre| survey.spot(centre)).zip(steps);
    spots.map(|(spot, step)| [spot[0] + step[0], spot[1] + step[1]]).collect()
}

/// The lattice fitted again to `block` alone, if that moves any of its cells by enough to matter.
pub fn refit<'a>(survey: &Survey<'a>, levels: &[Edges], block: &Block) -> Option<Survey<'a>> {
    let old = survey.combs;
    let ends = [0, 1].map(|i| [block.0[i].start as f32, block.0[i].end as f32]);
    let combs = [0, 1].map(|axis| {
        // The outermost lines are left out where there are enough, since a frame is joined to them.
        let inset = if block.sides()[axis] >= 5 { 0.5 } else { -0.1 };
        let mut span = [0, 1].map(|i| old[i].line(ends[i][0])..old[i].line(ends[i][1]));
        span[axis] = old[axis].line(ends[axis][0] + inset)..old[axis].line(ends[axis][1] - inset);
        let play = (0.5 / block.sides()[axis] as f32).min(0.04);
        let middle = span[axis].start.midpoint(span[axis].end);
        comb(levels, axis, &span, old[axis].pitch, play).aligned_with(old[axis], middle)
    });
    let is_moved = |i: usize| {
        ends[i].iter().any(|&end| (old[i].count(combs[i].line(end)) - end).abs() > 0.025)
    };
    (is_moved(0) || is_moved(1)).then(|| Survey::new(survey.pyramid, combs))
}
