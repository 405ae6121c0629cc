//! The joined patches of ink in a black-and-white picture.

use std::ops::Range;

/// Pixels that touch, side to side or at a corner.
#[derive(Clone)]
pub struct Blot {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// A row, and the columns of ink in it.
    pub runs: Vec<(usize, Range<usize>)>,
}

impl Blot {
    /// Takes in the pixels of another.
    pub fn absorb(&mut self, mut other: Blot) {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        (self.columns, self.rows) =
            (both(&self.columns, &other.columns), both(&self.rows, &other.rows));
        self.runs.append(&mut other.runs);
    }
}

/// The blots of the pixels above `threshold`, from left to right.
pub fn blots(levels: &[u8], width: usize, threshold: u8) -> Vec<Blot> {
    let (mut runs, mut parents) = (Vec::<(usize, Range<usize>)>::new(), Vec::new());
    let mut above = 0;
    for (y, row) in levels.chunks(width).enumerate() {
        let (first, mut x) = (runs.len(), 0);
        for run in row.chunk_by(|a, b| (*a > threshold) == (*b > threshold)) {
            let columns = x..x + run.len();
            x = columns.end;
            if run[0] > threshold {
                parents.push(runs.len());
                above +=
                    runs[above..first].iter().take_while(|it| it.1.end < columns.start).count();
                for other in (above..first).take_while(|&it| runs[it].1.start <= columns.end) {
                    let [ours, theirs] = [runs.len(), other].map(|it| root(&mut parents, it));
                    parents[ours.max(theirs)] = ours.min(theirs);
                }
                runs.push((y, columns));
            }
        }
        above = first;
    }
    let mut blots: Vec<Option<Blot>> = vec![None; runs.len()];
    for (index, (y, columns)) in runs.into_iter().enumerate() {
        let run = Blot { columns: columns.clone(), rows: y..y + 1, runs: vec![(y, columns)] };
        match &mut blots[root(&mut parents, index)] {
            Some(blot) => blot.absorb(run),
            empty => *empty = Some(run),
        }
    }
    let mut blots: Vec<Blot> = blots.into_iter().flatten().collect();
    blots.sort_by_key(|blot| blot.columns.start);
    blots
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
