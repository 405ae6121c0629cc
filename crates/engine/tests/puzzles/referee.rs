//! Judges a position from the text of its link. It shares no code with the engine: it tries every
//! way to lay mines round the numbers that it is allowed to read.

use std::collections::BTreeSet;

pub type Cells = BTreeSet<usize>;

pub struct Board {
    width: usize,
    height: usize,
    mines: usize,
    marks: Vec<char>,
}

/// The ways to lay mines in `cells`: how many there are for each count of mines, and how many of
/// those have a mine in each cell.
struct Ways {
    cells: Vec<usize>,
    by_count: Vec<(f64, Vec<f64>)>,
}

impl Board {
    pub fn read(link: &str) -> Board {
        let (heading, marks) = link.split_once('-').unwrap();
        let figures = Vec::from_iter(heading.split('x').map(|figure| figure.parse().unwrap()));
        Board {
            width: figures[0],
            height: figures[1],
            mines: figures[2],
            marks: marks.chars().collect(),
        }
    }

    fn with(&self, marks: &str) -> Cells {
        (0..self.marks.len()).filter(|&cell| marks.contains(self.marks[cell])).collect()
    }

    pub fn flags(&self) -> Cells {
        self.with("f")
    }

    fn near(&self, cell: usize) -> impl Iterator<Item = usize> {
        let apart = move |other: usize| {
            let across = (cell % self.width).abs_diff(other % self.width);
            across.max((cell / self.width).abs_diff(other / self.width))
        };
        (0..self.marks.len()).filter(move |&other| apart(other) == 1)
    }

    /// For each number: its covered neighbours that are not `known` mines, and their mines.
    fn sums(&self, known: &Cells) -> Vec<(Cells, usize)> {
        let unknown = &self.with("cf") - known;
        let sum = |cell: usize| {
            let found = self.near(cell).filter(|near| known.contains(near)).count();
            let cells: Cells = self.near(cell).filter(|near| unknown.contains(near)).collect();
            (cells, self.marks[cell].to_digit(10).unwrap() as usize - found)
        };
        self.with("012345678").into_iter().map(sum).filter(|sum| !sum.0.is_empty()).collect()
    }

    /// Whether so many numbers at a time (1 or 2) prove a cell safe, with the `known` mines and all
    /// that they find themselves.
    pub fn has_safe_cell_by(&self, numbers: usize, mut known: Cells) -> bool {
        loop {
            let (sums, before) = (self.sums(&known), known.len());
            for (at, one) in sums.iter().enumerate() {
                let others =
                    sums[..at].iter().filter(|it| numbers > 1 && !it.0.is_disjoint(&one.0));
                for group in others.map(|other| vec![one, other]).chain([vec![one]]) {
                    for (cell, risk) in Ways::of(&group).risks(|_| 1.0) {
                        if risk == 0.0 {
                            return true;
                        }
                        known.extend((risk == 1.0).then_some(cell));
                    }
                }
            }
            if known.len() == before {
                return false;
            }
        }
    }

    /// Whether all the numbers prove a cell safe without the mine total.
    pub fn has_safe_cell_by_numbers(&self) -> bool {
        let ways = Ways::of(&Vec::from_iter(&self.sums(&Cells::new())));
        ways.risks(|_| 1.0).iter().any(|&(_, risk)| risk == 0.0)
    }

    /// The chance of a mine in each covered cell.
    pub fn risks(&self) -> Vec<(usize, f64)> {
        let ways = Ways::of(&Vec::from_iter(&self.sums(&Cells::new())));
        let rest = &self.with("cf") - &ways.cells.iter().copied().collect();
        let choose = |from: usize, laid: usize| match self.mines.checked_sub(laid) {
            Some(left) if left <= from => {
                (0..left).fold(1.0, |it, n| it * (from - n) as f64 / (n + 1) as f64)
            }
            _ => 0.0,
        };
        let mut risks = ways.risks(|laid| choose(rest.len(), laid));
        let (mut all, mut hit) = (0.0, 0.0);
        for (laid, (count, _)) in ways.by_count.iter().enumerate() {
            let weight = count * choose(rest.len(), laid);
            all += weight;
            hit += weight * (self.mines.saturating_sub(laid) as f64 / rest.len() as f64);
        }
        assert!(all > 0.0, "no layout fits");
        risks.extend(rest.into_iter().map(|cell| (cell, hit / all)));
        risks
    }

    /// Whether `mines` lie on covered cells, and give every number and the total.
    pub fn fits(&self, mines: &Cells) -> bool {
        let agrees = |cell: usize| {
            let count = self.near(cell).filter(|near| mines.contains(near)).count();
            self.marks[cell].to_digit(10).is_none_or(|number| number as usize == count)
        };
        mines.len() == self.mines
            && mines.is_subset(&self.with("cf"))
            && (0..self.marks.len()).all(agrees)
    }

    /// Whether play could reach it: a zero has no covered neighbour.
    pub fn is_flooded(&self) -> bool {
        self.with("0")
            .into_iter()
            .flat_map(|zero| self.near(zero))
            .all(|it| self.marks[it].is_numeric())
    }

    /// A text that is the same for all its turns and mirrors, whatever its flags.
    pub fn shape(&self) -> Vec<String> {
        let marks =
            Vec::from_iter(self.marks.iter().map(|&mark| if mark == 'f' { 'c' } else { mark }));
        let mut rows = Vec::from_iter(marks.chunks(self.width).map(<[char]>::to_vec));
        assert_eq!(rows.len(), self.height);
        let mut all = Vec::new();
        for _ in 0..4 {
            rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            all.push(rows.clone());
            rows.reverse();
            all.push(rows.clone());
        }
        all.into_iter().min().unwrap().into_iter().map(String::from_iter).collect()
    }
}

impl Ways {
    fn of(sums: &[&(Cells, usize)]) -> Ways {
        let mut cells = Vec::new();
        for &cell in sums.iter().flat_map(|sum| &sum.0) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let by_count = vec![(0.0, vec![0.0; cells.len()]); cells.len() + 1];
        let mut ways = Ways { cells, by_count };
        let mut open = Vec::from_iter(sums.iter().map(|sum| (sum.0.len() as i32, sum.1 as i32)));
        let touching =
            |cell| Vec::from_iter((0..sums.len()).filter(|&at| sums[at].0.contains(cell)));
        let touching = Vec::from_iter(ways.cells.iter().map(touching));
        ways.lay(&touching, &mut open, &mut Vec::new(), 0);
        ways
    }

    /// `open` holds the cells that each sum has left, and the mines that it still lacks.
    fn lay(
        &mut self,
        touching: &[Vec<usize>],
        open: &mut [(i32, i32)],
        mines: &mut Vec<usize>,
        next: usize,
    ) {
        let Some(sums) = touching.get(next) else {
            let (count, hits) = &mut self.by_count[mines.len()];
            *count += 1.0;
            return mines.iter().for_each(|&at| hits[at] += 1.0);
        };
        for mine in [0, 1] {
            sums.iter().for_each(|&at| open[at] = (open[at].0 - 1, open[at].1 - mine));
            if sums.iter().all(|&at| (0..=open[at].0).contains(&open[at].1)) {
                mines.extend((mine == 1).then_some(next));
                self.lay(touching, open, mines, next + 1);
                mines.retain(|&at| at != next);
            }
            sums.iter().for_each(|&at| open[at] = (open[at].0 + 1, open[at].1 + mine));
        }
    }

    fn risks(&self, weight: impl Fn(usize) -> f64) -> Vec<(usize, f64)> {
        let weighed = || self.by_count.iter().enumerate().map(|(laid, ways)| (weight(laid), ways));
        let all: f64 = weighed().map(|(weight, ways)| weight * ways.0).sum();
        let hit = |at: usize| weighed().map(|(weight, ways)| weight * ways.1[at]).sum::<f64>();
        self.cells.iter().enumerate().map(|(at, &cell)| (cell, hit(at) / all)).collect()
    }
}
