//! A lattice laid over a picture, whose cells are looked at when first asked for.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::block::{Block, Side, Spot};
use super::comb::Comb;
use crate::look::{self, Look};
use crate::patch::Patch;
use crate::picture::{Area, Pyramid};
use crate::shape::Shape;

/// The share of a cell that may lie outside the picture while it counts as whole.
const OVERHANG: f32 = 0.1;
/// How many earlier cells are searched for one with the same pixels.
const REMEMBERED: usize = 300;

/// One cell of a lattice.
pub struct Sample {
    pub look: Look,
    pub shape: Shape,
    /// Whether it and all round it are of one colour.
    pub is_flat: bool,
}

impl Sample {
    /// How much this speaks for a cell being here, or against, with no one cell deciding much.
    pub fn evidence(&self) -> f32 {
        if self.is_flat { -0.1 } else { self.shape.cell_odds.clamp(-3.0, 3.0) }
    }
}

pub struct Survey<'a> {
    pub pyramid: &'a Pyramid,
    pub combs: [Comb; 2],
    samples: BTreeMap<Spot, Rc<Sample>>,
    distinct: Vec<Rc<Sample>>,
    /// The first different patches, each with its shape.
    shown: Vec<(Patch, Shape)>,
}

impl<'a> Survey<'a> {
    pub fn new(pyramid: &'a Pyramid, combs: [Comb; 2]) -> Survey<'a> {
        Survey { pyramid, combs, samples: BTreeMap::new(), distinct: Vec::new(), shown: Vec::new() }
    }

    pub fn area(&self, block: &Block) -> Area {
        let [left, top] = [0, 1].map(|i| self.combs[i].line(block.0[i].start as f32));
        let [width, height] = [0, 1].map(|i| self.combs[i].pitch * block.0[i].len() as f32);
        Area { left, top, width, height }
    }

    /// The cell that holds a point.
    pub fn spot(&self, point: [f32; 2]) -> Spot {
        [0, 1].map(|i| self.combs[i].count(point[i]).floor() as i32)
    }

    /// All the cells that are wholly in the picture.
    pub fn visible(&self) -> Block {
        Block([0, 1].map(|i| {
            let [start, end] = [0.0, self.pyramid.sides()[i]].map(|it| self.combs[i].count(it));
            (start - OVERHANG).ceil() as i32..(end + OVERHANG).floor() as i32
        }))
    }

    /// How many cells' width the picture goes on beyond one side of `block`.
    pub fn room(&self, block: &Block, side: Side) -> f32 {
        let (comb, lines) = (self.combs[side.axis], &block.0[side.axis]);
        match side.is_far {
            true => comb.count(self.pyramid.sides()[side.axis]) - lines.end as f32,
            false => lines.start as f32 - comb.count(0.0),
        }
    }

    /// How many cells have been looked at.
    pub fn effort(&self) -> usize {
        self.samples.len()
    }

    pub fn sample(&mut self, spot: Spot) -> Rc<Sample> {
        if let Some(sample) = self.samples.get(&spot) {
            return sample.clone();
        }
        let patch = Patch::of(self.pyramid, self.area(&Block::of(spot)));
        let (look, is_flat) = (Look::of(&patch), look::contrast(patch.0.as_flattened().iter()) < 4);
        let shape = if is_flat { Shape::FLAT } else { self.shape(patch, &look) };
        let sample = Rc::new(Sample { look, shape, is_flat });
        self.samples.insert(spot, sample.clone());
        if self.distinct.len() < REMEMBERED && sample.shape.cell_odds > 4.0 {
            self.distinct.push(sample.clone());
        }
        sample
    }

    pub fn samples(&mut self, block: &Block) -> Vec<Rc<Sample>> {
        block.spots().map(|spot| self.sample(spot)).collect()
    }

    /// Most cells of a clean screenshot repeat others, and then the network need not run.
    fn shape(&mut self, patch: Patch, look: &Look) -> Shape {
        if let Some(&(_, shape)) = self.shown.iter().find(|it| it.0.0 == patch.0) {
            return shape;
        }
        let is_same = |it: &&Rc<Sample>| {
            it.look.distance_under(look, 0.25).is_some() && it.look.contrast_in([0..12, 0..12]) > 12
        };
        // The first few are each looked at, so that a group's verdict rests on more than one.
        let twin = self.distinct.iter().filter(is_same).nth(2);
        let shape = twin.map_or_else(|| Shape::of(&patch), |twin| twin.shape);
        if self.shown.len() < REMEMBERED {
            self.shown.push((patch, shape));
        }
        shape
    }
}
