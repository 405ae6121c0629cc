//! Which cells look alike.

use std::collections::BTreeSet;

use super::choice::{Choice, Group};
use super::costs::{by_shape, gap};
use super::rules::{COVERED, LABELS, Label, MARK, Verdict, judge};
use crate::grid::survey::Sample;
use crate::look::Look;
use crate::shape;

/// Past this many groups, a cell joins the nearest of its kind, however far that is.
const MOST: usize = 200;
/// The most cells that are suspected one by one. It bounds the time on nonsense.
const MOST_SUSPECTS: usize = 32;

/// Groups so tight that no two labels should meet in one.
pub fn tight(samples: &[&Sample]) -> Vec<Group> {
    let mut groups: Vec<(usize, Vec<usize>)> = Vec::new();
    for (cell, sample) in samples.iter().enumerate() {
        let (kind, is_full) = (sample.shape.kind(), groups.len() >= MOST);
        let reach = if kind == shape::COVERED { 2.5 } else { 6.0 };
        let kin = groups.iter_mut().filter(|it| it.0 == kind);
        let kin = kin.map(|(_, cells)| (samples[cells[0]].look.distance(&sample.look), cells));
        match kin.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, cells)) if distance < reach || is_full => cells.push(cell),
            _ => groups.push((kind, vec![cell])),
        }
    }
    // No group is taken for anything until it has been weighed.
    groups
        .into_iter()
        .map(|(_, cells)| Group { cells, costs: [0.0; LABELS], label: MARK })
        .collect()
}

/// Joins the groups that have one label and differ little: by noise, by where the pixels fall, or
/// by a light across the board.
pub fn merge(choice: &mut Choice, samples: &[&Sample]) {
    let mut rest = std::mem::take(&mut choice.groups);
    let kind = |group: &Group| samples[group.cells[0]].shape.kind();
    // A symbol that is unclear keeps to itself, or its neighbours in looks would hide the doubt.
    let is_clear = |group: &Group| {
        let costs = by_shape(samples, &group.cells);
        let is_rival = |it: usize| it != group.label && it + group.label != COVERED;
        (0..LABELS).all(|it| !is_rival(it) || costs[it] > costs[group.label] + 1.5)
    };
    while let Some(first) = rest.pop() {
        let (mut members, mut next) = (vec![first], 0);
        while let Some(member) = members.get(next).cloned() {
            let reach = match kind(&member) {
                shape::COVERED => 7.0,
                _ if is_clear(&member) => 16.0,
                _ => 8.0,
            };
            members.extend(rest.extract_if(.., |other| {
                (other.label, kind(other)) == (member.label, kind(&member))
                    && gap(samples, &member, other, Look::distance) < reach
                    && is_clear(other) == is_clear(&member)
            }));
            next += 1;
        }
        let mut cells: Vec<usize> = members.iter().flat_map(|it| it.cells.clone()).collect();
        cells.sort_unstable();
        choice.groups.push(Group { cells, ..members.swap_remove(0) });
    }
}

/// Lets a covered look that is unlike the usual one be a flag, if the numbers put mines under it.
/// Some skins flag a cell by its colour alone, or with a symbol too odd for the network.
pub fn suspect_odd_covers(choice: &mut Choice, samples: &[&Sample]) {
    let mines = choice.verdict().mines;
    let is_plain =
        |it: &&Group| it.label == COVERED && samples[it.cells[0]].shape.kind() == shape::COVERED;
    let covers: Vec<Group> = choice.groups.iter().filter(is_plain).cloned().collect();
    let proved =
        |group: &Group| group.cells.iter().filter(|it| mines.binary_search(it).is_ok()).count();
    let usual: Vec<&Group> = covers.iter().filter(|it| 2 * proved(it) < it.cells.len()).collect();
    for group in choice.groups.iter_mut().filter(|it| covers.contains(it)) {
        let distance = usual.iter().map(|it| gap(samples, group, it, Look::middle_distance));
        if distance.reduce(f32::min).is_some_and(|it| it > 22.0) {
            let cost = group.costs[COVERED] + (3.0 - proved(group) as f32).max(-1.0);
            group.costs[MARK] = group.costs[MARK].min(cost);
        }
    }
}

/// Gives a number a group of its own, if reading it alone as another mends the numbers beside it by
/// more than its shape speaks against that. A thin digit can pass for a lookalike of another.
pub fn part_culprits(choice: &mut Choice, samples: &[&Sample]) {
    let (size, mut labels, mut verdict) = (choice.size, choice.labels(), choice.verdict());
    let broken = verdict.breaches.iter().filter_map(|&cell| size.cell(cell));
    let beside =
        BTreeSet::from_iter(broken.flat_map(|it| size.neighbours(it)).map(|it| it.index()));
    for cell in beside.into_iter().take(MOST_SUSPECTS) {
        let (costs, own) = (by_shape(samples, &[cell]), labels[cell]);
        if !(1..COVERED).contains(&own) {
            continue;
        }
        let readings = (1..COVERED).map(|label| {
            labels[cell] = label;
            (label, judge(size, choice.cut, &labels))
        });
        let whole = |(label, verdict): &(Label, Verdict)| costs[*label] + verdict.cost;
        let best = readings.min_by(|a, b| whole(a).total_cmp(&whole(b)));
        labels[cell] = own;
        if let Some((label, mended)) = best.filter(|it| it.1.cost < verdict.cost) {
            choice.groups.iter_mut().for_each(|group| group.cells.retain(|&it| it != cell));
            choice.groups.push(Group { cells: vec![cell], costs, label });
            (labels[cell], verdict) = (label, mended);
        }
    }
    choice.groups.retain(|group| !group.cells.is_empty());
}

/// Gives a cell that breaks the rules a group of its own, unless much of its group does so too.
pub fn part_breaches(choice: &mut Choice, samples: &[&Sample]) {
    let breaches = choice.verdict().breaches;
    let mut parted = Vec::new();
    for group in &mut choice.groups {
        let count = group.cells.iter().filter(|it| breaches.contains(it)).count();
        if 3 * count <= group.cells.len() && parted.len() < MOST {
            let label = group.label;
            parted.extend(group.cells.extract_if(.., |it| breaches.contains(it)).map(|cell| {
                // It looked like the rest, so it stays as they are until the player says otherwise.
                let mut costs = by_shape(samples, &[cell]).map(|cost| cost + 8.0);
                costs[label] = 0.0;
                Group { cells: vec![cell], costs, label }
            }));
        }
    }
    choice.groups.append(&mut parted);
}
