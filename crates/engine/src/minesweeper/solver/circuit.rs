//! The sums and products that count the layouts, and their evaluation.
//!
//! A node stands for some layouts of some groups, and holds their count for each number of mines.
//! A link says that any layout of one node, with any layout of another, is a layout of a third. One
//! pass up the links counts the layouts of the whole frontier. One pass down tells each node in how
//! many ways the rest of the board completes it, which gives every group's risk at once.

use std::ops::Range;

use super::budget::Stop;
use super::weight::Weight;

/// The most counts that one circuit may hold: 64 MB of the largest kind, for both passes.
const MOST_COUNTS: usize = 1 << 21;

/// `WAYS[cells][mines]` is the number of ways to lay that many mines in a group.
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut at = 9;
    while at < 81 {
        let (cells, mines) = (at / 9, at % 9);
        if mines > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        at += 1;
    }
    ways
};

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The fewest and the most mines in its layouts.
    pub fewest: u16,
    pub most: u16,
    /// Where its counts begin.
    at: u32,
}

impl Node {
    pub fn len(self) -> usize {
        usize::from(self.most - self.fewest) + 1
    }

    pub fn counts(self) -> Range<usize> {
        self.at as usize..self.at as usize + self.len()
    }
}

/// Node indexes. `left` and `right` are older than `joined`.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub left: u32,
    pub right: u32,
    pub joined: u32,
}

/// The layouts of one group's `cells` with this many `mines`.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub group: u16,
    pub cells: u8,
    pub mines: u8,
}

/// The leaves are the first nodes, and the last node is the whole frontier.
#[derive(Debug, Default)]
pub struct Circuit {
    pub leaves: Vec<Leaf>,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
}

impl Circuit {
    pub fn clear(&mut self) {
        self.leaves.clear();
        self.nodes.clear();
        self.links.clear();
    }

    pub fn add_node(&mut self, fewest: u16, most: u16) -> Result<(), Stop> {
        let at = self.counts();
        self.nodes.push(Node { fewest, most, at: at as u32 });
        if at > MOST_COUNTS { Err(Stop::TooHard) } else { Ok(()) }
    }

    fn counts(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.counts().end)
    }

    /// A link's two nodes, and where the product of their first counts belongs.
    fn ends(&self, link: &Link) -> (Node, Node, usize) {
        let [left, right, joined] =
            [link.left, link.right, link.joined].map(|node| self.nodes[node as usize]);
        (left, right, joined.at as usize + usize::from(left.fewest + right.fewest - joined.fewest))
    }
}

/// The cells that no clue touches, and the mines that they share with the frontier.
#[derive(Clone, Copy, Debug)]
pub struct Rest {
    pub cells: usize,
    pub mines: usize,
}

/// How likely the frontier is to hold each number of mines, before its clues are heard.
#[derive(Clone, Copy, Debug)]
pub enum Prior {
    /// All alike. Only the certain cells then mean anything.
    Flat,
    /// As likely as the rest is to hold the others.
    Rest(Rest),
    /// Each cell is a mine with this chance, which is at most a half.
    Density(f64),
}

/// The layouts with a mine in a cell, and those without, both times the size of its group.
#[derive(Clone, Copy, Debug, Default)]
struct NodeCount<W> {
    mined: W,
    clear: W,
}

impl<W: Weight> NodeCount<W> {
    fn add(&mut self, layouts: W, cells: usize, mines: usize) {
        self.mined += layouts * W::from(mines as f64);
        self.clear += layouts * W::from((cells - mines) as f64);
    }

    fn risk(self) -> f64 {
        if self.mined.is_zero() {
            0.0
        } else if self.clear.is_zero() {
            1.0
        } else {
            let mut all = self.mined;
            all += self.clear;
            // Rounding must not make a cell look certain.
            self.mined.share_of(all).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        }
    }
}

/// What a count finds.
#[derive(Debug, Default)]
pub struct Risks {
    pub groups: Vec<f64>,
    /// The risk of each cell that no clue touches.
    pub rest: f64,
    pub ln_layouts: f64,
}

/// The buffers of the two passes.
#[derive(Debug, Default)]
pub struct Counter<W> {
    /// For each node and number of mines: its layouts.
    pub inside: Vec<W>,
    /// Likewise: the ways in which the rest of the board completes one of them.
    pub outside: Vec<W>,
    tallies: Vec<NodeCount<W>>,
}

impl<W: Weight> Counter<W> {
    /// Finds the risks.
    pub fn run(&mut self, circuit: &Circuit, prior: Prior, risks: &mut Risks) -> Result<(), Stop> {
        let root = *circuit.nodes.last().expect("even an empty frontier has a node");
        self.count_inside(circuit);
        self.outside.clear();
        self.outside.resize(circuit.counts(), W::default());
        match prior {
            Prior::Flat => self.outside[root.counts()].fill(W::from(1.0)),
            Prior::Rest(rest) => self.weigh_rest(root, rest, risks)?,
            Prior::Density(chance) => self.weigh_by_density(root, chance, risks),
        }
        self.count_outside(circuit);

        self.tallies.clear();
        for (at, leaf) in circuit.leaves.iter().enumerate() {
            let group = usize::from(leaf.group);
            self.tallies.resize(group + 1, NodeCount::default());
            let layouts = self.inside[at] * self.outside[at];
            self.tallies[group].add(layouts, leaf.cells.into(), leaf.mines.into());
        }
        risks.groups.clear();
        risks.groups.extend(self.tallies.iter().map(|tally| tally.risk()));
        Ok(())
    }

    fn count_inside(&mut self, circuit: &Circuit) {
        let ways = |leaf: &Leaf| WAYS[usize::from(leaf.cells)][usize::from(leaf.mines)];
        self.inside.clear();
        self.inside.extend(circuit.leaves.iter().map(|leaf| W::from(f64::from(ways(leaf)))));
        // An empty frontier has no leaf, and one layout.
        let blank = if circuit.leaves.is_empty() { 1.0 } else { 0.0 };
        self.inside.resize(circuit.counts(), W::from(blank));
        for link in &circuit.links {
            let (left, right, at) = circuit.ends(link);
            let (older, joined) = self.inside.split_at_mut(at);
            for (shift, &factor) in older[right.counts()].iter().enumerate() {
                for (sum, &count) in joined[shift..].iter_mut().zip(&older[left.counts()]) {
                    *sum += count * factor;
                }
            }
        }
    }

    /// Completes each layout of the frontier by laying the other mines in the rest.
    fn weigh_rest(&mut self, root: Node, rest: Rest, risks: &mut Risks) -> Result<(), Stop> {
        let most = rest.mines.checked_sub(root.fewest.into()).ok_or(Stop::Impossible)?;
        let (mut ways, mut all, mut tally) = (W::from(1.0), W::default(), NodeCount::default());
        for mines in 0..=most.min(rest.cells) {
            if most - mines < root.len() {
                let at = root.counts().start + most - mines;
                self.outside[at] = ways;
                all += self.inside[at] * ways;
                tally.add(self.inside[at] * ways, rest.cells, mines);
            }
            ways = ways * W::from((rest.cells - mines) as f64 / (mines + 1) as f64);
        }
        if all.is_zero() {
            return Err(Stop::Impossible);
        }
        (risks.rest, risks.ln_layouts) = (tally.risk(), all.ln());
        Ok(())
    }

    /// Each mine fewer makes a layout likelier by the same factor. Weighing from the most mines down
    /// keeps every weight at 1 or more, so that none is rounded to nothing.
    fn weigh_by_density(&mut self, root: Node, chance: f64, risks: &mut Risks) {
        let mut weight = W::from(1.0);
        for outside in self.outside[root.counts()].iter_mut().rev() {
            *outside = weight;
            weight = weight * W::from((1.0 - chance) / chance);
        }
        (risks.rest, risks.ln_layouts) = (chance, f64::NAN);
    }

    fn count_outside(&mut self, circuit: &Circuit) {
        for link in circuit.links.iter().rev() {
            let (left, right, at) = circuit.ends(link);
            let (older, joined) = self.outside.split_at_mut(at);
            for (shift, right_at) in right.counts().enumerate() {
                let (factor, mut sum) = (self.inside[right_at], W::default());
                let lefts = older[left.counts()].iter_mut().zip(&self.inside[left.counts()]);
                for ((outside, &inside), &ways) in lefts.zip(&joined[shift..]) {
                    *outside += ways * factor;
                    sum += ways * inside;
                }
                older[right_at] += sum;
            }
        }
    }
}
