//! Tries each region of a picture as a board.

use ninesquare_engine::minesweeper::Size;

use super::draft::Draft;
use super::{rim, walls};
use crate::grid::block::{Block, Side};
use crate::grid::comb::Comb;
use crate::grid::edges::Edges;
use crate::grid::extent::{extent, placed};
use crate::grid::lattice::{lattice, refit};
use crate::grid::regions::{Region, regions};
use crate::grid::survey::Survey;
use crate::picture::{Area, Pyramid};

/// How many regions are tried, and how many cells they may look at in all before no more are begun.
const REGIONS: usize = 24;
const EFFORT: usize = 4000;

pub struct Board {
    pub area: Area,
    pub draft: Draft,
    /// Whether its top, right, bottom and left may be a line off.
    pub unsure: [bool; 4],
}

/// The likeliest board. If its `size` is given, there always is one.
pub fn find(pyramid: &Pyramid, size: Option<Size>) -> Option<Board> {
    let levels: Vec<Edges> = pyramid.0.iter().map(Edges::of).collect();
    let best = best(pyramid, &levels);
    let Some(size) = size else {
        let (mut survey, draft) = best?;
        let unsure = Side::ALL.map(|side| rim::is_unsure(&mut survey, &draft, side));
        return finished(&mut survey, draft, unsure);
    };
    let sides = [size.width(), size.height()];
    let divided = |area: Area| {
        let across = Comb { origin: area.left, pitch: area.width / sides[0] as f32 };
        let down = Comb { origin: area.top, pitch: area.height / sides[1] as f32 };
        (Survey::new(pyramid, [across, down]), Block(sides.map(|side| 0..side as i32)))
    };
    let [width, height] = pyramid.sides();
    let mut options = vec![divided(Area { left: 0.0, top: 0.0, width, height })];
    options
        .extend(refit(&options[0].0, &levels, &options[0].1).map(|it| (it, options[0].1.clone())));
    if let Some((mut survey, draft)) = best {
        options.push(divided(survey.area(&draft.block)));
        options.extend(placed(&mut survey, &draft.block, sides).map(|block| (survey, block)));
    }
    let scored = options.into_iter().map(|(mut survey, block)| {
        (survey.samples(&block).iter().map(|it| it.evidence()).sum::<f32>(), survey, block)
    });
    let (_, mut survey, block) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let draft = Draft::new(&mut survey, block, [true; 4])?;
    finished(&mut survey, draft, [false; 4])
}

fn finished(survey: &mut Survey, draft: Draft, unsure: [bool; 4]) -> Option<Board> {
    let cut = walls::cut(survey, &draft);
    let draft = Draft::new(survey, draft.block, cut)?;
    Some(Board { area: survey.area(&draft.block), draft, unsure })
}

fn best<'a>(pyramid: &'a Pyramid, levels: &[Edges]) -> Option<(Survey<'a>, Draft)> {
    let mut best: Option<(f32, Survey, Draft)> = None;
    let (mut effort, mut tried) = (0, 0);
    let regions = regions(levels);
    for region in &regions {
        if let Some((merit, survey, draft)) = &best {
            // A clear board is not beaten by another rhythm in the same place, nor by a faint one.
            let is_clear = *merit > 2.5 * draft.labels.len() as f32 && draft.labels.len() >= 40;
            let is_faint = region.weight < 0.03 * regions[0].weight;
            if is_clear && (is_faint || lies_in(region, survey.area(&draft.block))) {
                continue;
            }
        }
        tried += 1;
        if tried > REGIONS || effort > EFFORT {
            break;
        }
        let Some((survey, draft)) = follow(pyramid, levels, region, &mut effort) else { continue };
        let merit = draft.merit(survey.combs[0].pitch / survey.combs[1].pitch);
        if let Some(merit) = merit.filter(|&merit| best.as_ref().is_none_or(|it| merit > it.0)) {
            best = Some((merit, survey, draft));
        }
    }
    best.map(|(_, survey, draft)| (survey, draft))
}

fn lies_in(region: &Region, area: Area) -> bool {
    let is_inside = |[x, y]: &&[f32; 2]| {
        (area.left..area.left + area.width).contains(x)
            && (area.top..area.top + area.height).contains(y)
    };
    10 * region.centres.iter().filter(is_inside).count() >= 8 * region.centres.len()
}

/// The board that a region is part of, if it holds cells at all.
fn follow<'a>(
    pyramid: &'a Pyramid,
    levels: &[Edges],
    region: &Region,
    effort: &mut usize,
) -> Option<(Survey<'a>, Draft)> {
    let (mut survey, seeds) = lattice(pyramid, levels, region)?;
    let mut block = extent(&mut survey, &seeds)?;
    // A pitch from a part of the board drifts over the rest, so it is fitted again as that shows.
    for _ in 0..3 {
        *effort += survey.effort();
        let Some(mut better) = refit(&survey, levels, &block) else { break };
        let seeds: Vec<_> = block.spots().collect();
        let Some(wider) = extent(&mut better, &seeds) else { break };
        let evidence = |survey: &mut Survey, block| {
            survey.samples(block).iter().map(|it| it.evidence()).sum::<f32>()
        };
        if evidence(&mut better, &wider) < 0.97 * evidence(&mut survey, &block) {
            break;
        }
        (survey, block) = (better, wider);
    }
    let mut draft = Draft::new(&mut survey, block, [true; 4])?;
    for _ in 0..3 {
        let block = rim::adjusted(&mut survey, &draft);
        if block == draft.block {
            break;
        }
        draft = Draft::new(&mut survey, block, [true; 4])?;
    }
    Some((survey, draft))
}
