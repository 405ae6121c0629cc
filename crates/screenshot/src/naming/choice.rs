//! The labels that cost least, by the looks of the groups and the rules together.

use ninesquare_engine::minesweeper::Size;
use serde::{Deserialize, Serialize};

use super::rules::{COVERED, LABELS, Label, Verdict, judge};

/// The cells that one search may pass through the rules. It bounds the time on nonsense.
const BUDGET: usize = 600_000;

/// Cells that look alike, and so have one label.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub cells: Vec<usize>,
    /// Minus the log of each label's chance, before the rules are heard.
    pub costs: [f32; LABELS],
    pub label: Label,
}

impl Group {
    pub fn cheapest(&self) -> Label {
        (0..LABELS).min_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b])).unwrap_or(COVERED)
    }
}

/// A label for each group of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub size: Size,
    /// Whether the board may go on past its top, right, bottom and left.
    pub cut: [bool; 4],
    pub groups: Vec<Group>,
}

impl Choice {
    /// The label of each cell.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels = vec![COVERED; self.size.area()];
        for group in &self.groups {
            group.cells.iter().for_each(|&cell| labels[cell] = group.label);
        }
        labels
    }

    pub fn verdict(&self) -> Verdict {
        judge(self.size, self.cut, &self.labels())
    }

    /// Searches from two starts: each group as it looks, and the same with no blanks, which the
    /// rules always allow.
    pub fn decide(&mut self) {
        let results = [0, COVERED].map(|blank| {
            let mut choice = self.clone();
            for group in &mut choice.groups {
                group.label = Some(group.cheapest()).filter(|&it| it != 0).unwrap_or(blank);
            }
            (choice.improve(), choice)
        });
        let [first, second] = results;
        *self = if first.0 <= second.0 { first.1 } else { second.1 };
    }

    /// What each label of one group would cost more than its own, if that is under `limit`.
    pub fn alternatives(&self, group: usize, rules: f32, limit: f32) -> Vec<(Label, f32)> {
        let extra = |label| Some((label, self.change(&[group], label, rules, limit)?.0));
        let others = (0..LABELS).filter(|&label| label != self.groups[group].label);
        let mut found: Vec<_> = others.filter_map(extra).collect();
        found.sort_by(|a, b| a.1.total_cmp(&b.1));
        found
    }

    /// What giving `label` to these groups adds to the whole cost, if that is under `limit`, and
    /// the rules' cost then. `rules` is their cost now.
    fn change(&self, groups: &[usize], label: Label, rules: f32, limit: f32) -> Option<(f32, f32)> {
        let looks = self.added_cost(groups, label);
        if looks - rules >= limit {
            return None;
        }
        let mut labels = self.labels();
        groups.iter().flat_map(|&it| &self.groups[it].cells).for_each(|&cell| labels[cell] = label);
        let cost = judge(self.size, self.cut, &labels).cost;
        Some((looks + cost - rules, cost)).filter(|it| it.0 < limit)
    }

    fn added_cost(&self, groups: &[usize], label: Label) -> f32 {
        groups
            .iter()
            .map(|&it| &self.groups[it])
            .map(|it| it.costs[label] - it.costs[it.label])
            .sum()
    }

    /// Makes the best change until none helps, and returns the whole cost.
    fn improve(&mut self) -> f32 {
        let (mut rules, mut tries) = (self.verdict().cost, BUDGET / self.size.area());
        loop {
            let singles = (0..self.groups.len())
                .flat_map(|it| (0..LABELS).map(move |label| (vec![it], label)));
            let changes = self.plain_areas().into_iter().chain(singles);
            let changes = changes.filter(|(groups, label)| self.groups[groups[0]].label != *label);
            let changes =
                changes.map(|(groups, label)| (self.added_cost(&groups, label), groups, label));
            let mut changes: Vec<_> = changes.filter(|it| it.0 < rules.min(40.0)).collect();
            changes.sort_by(|a, b| a.0.total_cmp(&b.0));
            changes.truncate(tries);
            tries -= changes.len();
            let gains = changes.into_iter().filter_map(|(_, groups, label)| {
                Some((self.change(&groups, label, rules, -0.01)?.0, groups, label))
            });
            let mut gains: Vec<_> = gains.collect();
            if gains.is_empty() {
                return rules + self.groups.iter().map(|it| it.costs[it.label]).sum::<f32>();
            }
            gains.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (_, groups, label) in gains {
                if let Some((_, cost)) = self.change(&groups, label, rules, -0.01) {
                    groups.iter().for_each(|&it| self.groups[it].label = label);
                    rules = cost;
                }
            }
        }
    }

    /// Sets of blank or of covered groups that touch, each with the other of those two labels. No
    /// blank touches a covered cell, so such a set can only change as one.
    fn plain_areas(&self) -> Vec<(Vec<usize>, Label)> {
        let mut owners = vec![0; self.size.area()];
        for (index, group) in self.groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| owners[cell] = index);
        }
        let mut is_taken: Vec<_> =
            self.groups.iter().map(|it| it.label != 0 && it.label != COVERED).collect();
        let mut areas = Vec::new();
        while let Some(first) = is_taken.iter().position(|it| !it) {
            let (label, mut area, mut next) = (self.groups[first].label, vec![first], 0);
            is_taken[first] = true;
            while let Some(&group) = area.get(next) {
                let cells = self.groups[group].cells.iter().filter_map(|&it| self.size.cell(it));
                for other in
                    cells.flat_map(|it| self.size.neighbours(it)).map(|it| owners[it.index()])
                {
                    if self.groups[other].label == label
                        && !std::mem::replace(&mut is_taken[other], true)
                    {
                        area.push(other);
                    }
                }
                next += 1;
            }
            areas.push((area, COVERED - label));
        }
        areas
    }
}
