//! The parts of a picture whose edges repeat both across and down.

use std::ops::Range;

use super::edges::Edges;
use super::rhythm::{PITCHES, pitch, rhythm};

/// The side of the windows that are tried, and the step from one to the next.
const WINDOW: usize = 96;
const STEP: usize = 40;
const LEAST_SCORE: f32 = 0.13;
/// How many of the likeliest regions are also tried at twice their pitch.
const DOUBLED: usize = 2;

/// Neighbouring windows with one rhythm. Lengths are in pixels of the whole picture.
#[derive(Clone, Debug)]
pub struct Region {
    pub pitch: [f32; 2],
    pub span: [Range<f32>; 2],
    /// The middle of each window, the clearest first.
    pub centres: Vec<[f32; 2]>,
    pub weight: f32,
}

struct Vote {
    window: [Range<usize>; 2],
    places: [usize; 2],
    score: f32,
}

/// The regions of each size of the picture, the likeliest first.
pub fn regions(levels: &[Edges]) -> Vec<Region> {
    let mut regions = Vec::new();
    for (level, edges) in levels.iter().enumerate() {
        let mut votes = votes(edges, level);
        votes.sort_by(|a, b| a.score.total_cmp(&b.score));
        // A screen full of patterns gets no more time than a large board needs.
        votes.drain(..votes.len().saturating_sub(1500));
        while let Some(best) = votes.pop() {
            regions.push(gather(best, &mut votes, (1 << level) as f32));
        }
    }
    regions.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    // Where the lines are faint, the digits midway between them make a rhythm of half the pitch.
    let doubled = regions.iter().take(DOUBLED).map(|it| Region {
        pitch: it.pitch.map(|pitch| 2.0 * pitch),
        weight: 0.5 * it.weight,
        ..it.clone()
    });
    regions.extend(Vec::from_iter(doubled));
    regions.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    regions
}

fn spans(side: usize) -> impl Iterator<Item = Range<usize>> {
    let spare = side.saturating_sub(WINDOW);
    let steps = spare.div_ceil(STEP);
    (0..=steps)
        .map(move |i| i * spare / steps.max(1))
        .map(move |start| start..side.min(start + WINDOW))
}

/// Each window's best square cell, and its best cell of another shape if that is clearly better.
fn votes(edges: &Edges, level: usize) -> Vec<Vote> {
    // Smaller pitches were seen better at the level before.
    let first = if level == 0 { 0 } else { 14 };
    let mut votes = Vec::new();
    for rows in spans(edges.sides[1]) {
        for columns in spans(edges.sides[0]) {
            let window = [columns, rows.clone()];
            let Some(across) = rhythm(&edges.profile(0, &window)) else { continue };
            let Some(down) = rhythm(&edges.profile(1, &window)) else { continue };
            let score = |[x, y]: [usize; 2]| (across[x].max(0.0) * down[y].max(0.0)).sqrt();
            let best = |of: &dyn Fn(usize) -> f32| {
                (first..PITCHES).max_by(|&a, &b| of(a).total_cmp(&of(b))).unwrap_or(first)
            };
            let square = [best(&|place| score([place; 2])); 2];
            let free = [best(&|place| across[place]), best(&|place| down[place])];
            let mut vote = |places, score| {
                votes.extend((score > LEAST_SCORE).then(|| Vote {
                    window: window.clone(),
                    places,
                    score,
                }));
            };
            vote(square, score(square));
            if (3..42).contains(&free[0].abs_diff(free[1])) && score(free) > 1.2 * score(square) {
                vote(free, 0.8 * score(free));
            }
        }
    }
    votes
}

/// Takes from `votes` all that agree with `best` and are joined to it.
fn gather(best: Vote, votes: &mut Vec<Vote>, scale: f32) -> Region {
    let (places, mut members, mut next) = (best.places, vec![best], 0);
    while let Some(window) = members.get(next).map(|it| it.window.clone()) {
        members.extend(votes.extract_if(.., |vote| {
            let is_near = |i: usize| vote.window[i].start.abs_diff(window[i].start) <= 2 * STEP;
            (0..2).all(|i| vote.places[i].abs_diff(places[i]) <= 2 && is_near(i))
        }));
        next += 1;
    }
    members.sort_by(|a, b| b.score.total_cmp(&a.score));
    let weight = members.iter().map(|it| it.score * it.score).sum();
    let least = 0.5 * members[0].score;
    members.retain(|it| it.score >= least);
    let span = [0, 1].map(|i| {
        let ends = || members.iter().flat_map(|it| [it.window[i].start, it.window[i].end]);
        ends().min().unwrap_or(0) as f32 * scale..ends().max().unwrap_or(0) as f32 * scale
    });
    let centre = |it: &Vote| it.window.clone().map(|it| (it.start + it.end) as f32 * scale / 2.0);
    let centres = members.iter().map(centre).collect();
    Region { pitch: places.map(|place| pitch(place) * scale), span, centres, weight }
}
