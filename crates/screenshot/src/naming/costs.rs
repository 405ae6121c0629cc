//! What a group's looks say of its label.

use super::choice::{Choice, Group};
use super::rules::{COVERED, LABELS, MARK};
use crate::grid::survey::Sample;
use crate::look::Look;
use crate::shape::{self, Shape};

/// The network met all numbers equally often, and real boards don't have them so.
const RARITY: [f32; 9] = [0.0, 0.0, 0.0, 0.2, 0.6, 1.2, 1.8, 2.6, 3.2];

/// The costs that the network alone gives to these cells.
pub fn by_shape(samples: &[&Sample], cells: &[usize]) -> [f32; LABELS] {
    // Lookalikes repeat much the same evidence, so each further one adds less.
    let weight = (1.0 + 0.3 * (cells.len() as f32).ln()) / cells.len() as f32;
    let each: Vec<_> = cells.iter().map(|&cell| cell_costs(samples[cell])).collect();
    std::array::from_fn(|label| weight * each.iter().map(|it| it[label]).sum::<f32>())
}

fn cell_costs(sample: &Sample) -> [f32; LABELS] {
    let Shape { cell_odds, chances } = sample.shape;
    // What hardly looks like a cell may be anything: a pointer or a message may be over it.
    let stray = if sample.is_flat { 0.0 } else { 0.03 / (1.0 + (cell_odds + 1.0).exp()) } + 2e-5;
    // Skins differ too much for the network to be sure of a blank against a covered cell.
    let plain = chances[0] + chances[shape::COVERED];
    let blank = 1.0 / (1.0 + (chances[shape::COVERED] / chances[0]).powf(0.6).clamp(0.08, 12.0));
    std::array::from_fn(|label| {
        let chance = match label {
            0 => plain * blank,
            COVERED => plain * (1.0 - blank) + chances[shape::QUESTION],
            MARK => chances[shape::FLAG] + chances[shape::MINE],
            number => chances[number],
        };
        RARITY.get(label).unwrap_or(&0.0) - (chance + stray).ln()
    })
}

/// Sets each group's costs from its shape and, for a plain one, from the rest of the board.
pub fn weigh(choice: &mut Choice, samples: &[&Sample]) {
    let is_number = |cell: usize| (1..=8).contains(&samples[cell].shape.kind());
    let is_plain = |group: &Group| samples[group.cells[0]].shape.kind() == shape::COVERED;
    let numbers = choice.groups.iter().filter(|it| is_number(it.cells[0]));
    let grounds: Vec<&Look> = numbers.map(|it| &samples[it.cells[0]].look).collect();
    let costs = choice.groups.iter().map(|group| {
        let mut costs = by_shape(samples, &group.cells);
        if is_plain(group) {
            let kin = |label| {
                let others =
                    choice.groups.iter().filter(|it| it.label == label && it.cells != group.cells);
                let others =
                    others.filter(|it| is_plain(it) && 2 * it.cells.len() >= group.cells.len());
                others.map(|other| gap(samples, group, other, Look::distance)).fold(99.0, f32::min)
            };
            let cells = group.cells.iter().filter_map(|&it| choice.size.cell(it));
            let beside_numbers =
                cells.filter(|&it| choice.size.neighbours(it).any(|it| is_number(it.index())));
            // Were the cells covered, it would be luck that no number beside them needs a mine there.
            let luck = 0.6 * beside_numbers.count() as f32;
            let odds = luck
                + ground_odds(&samples[group.cells[0]].look, &grounds)
                + kin_odds(kin(0), kin(COVERED));
            costs[0] -= odds.min(0.0);
            costs[COVERED] += odds.max(0.0);
            // Any other label must pay as much, or it would be a way out of both.
            (1..COVERED).chain([MARK]).for_each(|label| costs[label] += odds.max(0.0));
        }
        costs
    });
    let costs: Vec<_> = costs.collect();
    choice.groups.iter_mut().zip(costs).for_each(|(group, costs)| group.costs = costs);
}

/// The least distance between a few cells of one group and a few of the other.
pub fn gap(samples: &[&Sample], a: &Group, b: &Group, distance: fn(&Look, &Look) -> f32) -> f32 {
    let few = |group: &Group| {
        let cells = group.cells.iter().step_by(group.cells.len().div_ceil(4));
        cells.map(|&cell| &samples[cell].look).collect::<Vec<_>>()
    };
    let (ours, theirs) = (few(a), few(b));
    ours.iter().flat_map(|a| theirs.iter().map(move |b| distance(a, b))).fold(f32::MAX, f32::min)
}

/// The log of the odds for a blank: most skins draw one as a number without its digit.
fn ground_odds(look: &Look, grounds: &[&Look]) -> f32 {
    let distance = grounds.iter().map(|it| look.rim_distance(it)).reduce(f32::min);
    let odds =
        distance.map_or(-4.0, |distance| (2.0 * (7.0 / (distance + 1.0)).ln()).clamp(-2.5, 2.5));
    // In a terminal all cells have one ground, and a covered one has a character on it.
    if look.contrast_in([3..9, 3..9]) > 40 { odds.min(0.0) } else { odds }
}

/// The log of the odds for a blank, from the distances to the nearest blank and covered groups.
fn kin_odds(blank: f32, covered: f32) -> f32 {
    2.0 * ((covered.min(12.0) + 1.5) / (blank.min(12.0) + 1.5)).ln()
}
