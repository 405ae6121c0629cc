//! A block of a lattice, with its cells named.

use std::rc::Rc;

use ninesquare_engine::minesweeper::Size;

use crate::grid::block::{Block, Spot};
use crate::grid::survey::{Sample, Survey};
use crate::naming::rules::{COVERED, Label, MARK};
use crate::naming::{choice::Choice, name};

pub struct Draft {
    pub block: Block,
    pub samples: Vec<Rc<Sample>>,
    pub choice: Choice,
    pub labels: Vec<Label>,
}

impl Draft {
    /// `None` if no board has the block's size.
    pub fn new(survey: &mut Survey, block: Block, cut: [bool; 4]) -> Option<Draft> {
        let [width, height] = block.sides();
        let (size, samples) = (Size::new(width, height).ok()?, survey.samples(&block));
        let choice = name(size, cut, &samples.iter().map(Rc::as_ref).collect::<Vec<_>>());
        Some(Draft { block, samples, labels: choice.labels(), choice })
    }

    pub fn index(&self, spot: Spot) -> usize {
        let [x, y] = [0, 1].map(|i| (spot[i] - self.block.0[i].start) as usize);
        y * self.choice.size.width() + x
    }

    /// The cells of `part` that differ, each with its label.
    pub fn cells<'a>(&'a self, part: &Block) -> Vec<(&'a Sample, Label)> {
        let cells = part.spots().filter(|&it| self.block.contains(it)).map(|it| self.index(it));
        // A large board has no more looks than a small one.
        let step = (part.sides()[0] * part.sides()[1] / 600) | 1;
        let mut found: Vec<(&Sample, Label)> = Vec::new();
        for (sample, label) in cells.step_by(step).map(|it| (&*self.samples[it], self.labels[it])) {
            let is_same = |it: &(&Sample, Label)| {
                (it.1, it.0.is_flat, &it.0.look) == (label, sample.is_flat, &sample.look)
            };
            if !found.iter().any(is_same) {
                found.push((sample, label));
            }
        }
        found
    }

    /// How strongly this is a game of Minesweeper, if it is one.
    pub fn merit(&self, aspect: f32) -> Option<f32> {
        let count =
            |test: fn(Label) -> bool| self.labels.iter().filter(|&&it| test(it)).count() as f32;
        let (numbers, marks) = (count(|it| (1..COVERED).contains(&it)), count(|it| it == MARK));
        let (cells, breaches) =
            (self.labels.len() as f32, self.choice.verdict().breaches.len() as f32);
        let seen = self.samples.iter().filter(|it| !it.is_flat);
        let evidence: f32 = seen.clone().map(|it| it.evidence()).sum();
        let digits = self
            .samples
            .iter()
            .zip(&self.labels)
            .filter(|(it, _)| (1..=8).contains(&it.shape.kind()));
        let overruled =
            digits.clone().filter(|&(it, &label)| it.shape.kind() != label).count() as f32;
        let high = digits.filter(|(it, _)| it.shape.kind() >= 5).count() as f32;
        let narrowest = self.block.sides().into_iter().min()?;
        let is_game = if numbers >= 3.0 {
            let fits = breaches + overruled <= 1.0 + 0.25 * numbers && high <= 2.0 + 0.25 * numbers;
            fits && narrowest >= 2 && cells >= 9.0 && evidence > 0.8 * seen.count() as f32
        } else {
            // With hardly a number, only a field of clear, even tiles will do.
            let is_even = breaches == 0.0 && marks <= 0.3 * cells && (0.7..1.4).contains(&aspect);
            is_even && narrowest >= 5 && evidence > 2.3 * cells
        };
        is_game.then_some(evidence + 6.0 * (numbers - 3.0 * (breaches + overruled)).max(0.0))
    }
}
