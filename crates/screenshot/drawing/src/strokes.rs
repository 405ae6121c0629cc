//! A family of made-up typefaces: skeletons, drawn with any pen.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::{Dice, canvas::towards};

/// The ways to write each letter. A point is two digits, across and down from 0 to 8, and `!` keeps
/// its corner sharp. A comma lifts the pen.
const SKELETONS: &[(char, &[&str])] = &[
    ('0', &["04 00 80 88 08 04"]),
    ('1', &["22 50! 58", "12 40! 48,08 88", "12 40! 48,08 88", "40 48", "10 40! 48,18 78"]),
    ('2', &["02 00 80 83 06 08! 88", "00 80 84 04 08! 88", "02 00 80 83 08! 88"]),
    ('3', &["00 80 84 34,34 84 88 08", "01 10 80 84 34,34 84 88 18 07", "00 80! 33! 83 88 08"]),
    ('4', &["68 60! 06! 86", "00 05! 85,70 78", "20 04! 84,60 68", "00 04 84,80 88"]),
    ('5', &["80 00! 04! 84 88 08", "70 10! 03! 83 88 18 07"]),
    ('6', &["70 00 08 88 84 04", "60 13 08 88 83 13", "81 70 00 08 88 83 03"]),
    ('7', &["00 80! 38", "00 80! 82 45 48", "02 00! 80! 48", "00 80! 82 38"]),
    ('8', &["44 04 00 80 84 44,44 04 08 88 84 44", "44 14 10 70 74 44,44 04 08 88 84 44"]),
    ('9', &["18 88 80 00 04 84", "28 75 80 00 05 75"]),
    ('?', &["02 00 80 83 44 45,47 48"]),
    ('F', &["08 00! 80,04 64"]),
    ('P', &["08 00! 80 84 04"]),
    ('M', &["08 00! 45! 80! 88"]),
    ('X', &["00 88,80 08"]),
    ('#', &["30 28,60 58,03 83,06 86"]),
    ('*', &["41 47,02 86,82 06"]),
    ('-', &["14 74"]),
    ('.', &["44 45"]),
    (':', &["42 43,46 47"]),
    ('/', &["70 18"]),
    ('|', &["40 48"]),
    ('[', &["60 30! 38! 68"]),
    (']', &["20 50! 58! 28"]),
    ('!', &["40 45,47 48"]),
    ('+', &["41 47,04 84"]),
    ('~', &["05 23 65 83"]),
    ('_', &["08 88"]),
    ('·', &["34 54"]),
    ('□', &["04 01! 81! 87! 07! 04"]),
];

/// What stands in for any other letter.
const SCRIBBLES: &[&str] =
    &["00 08,80 88,04 84", "80 00! 08! 88,04 64", "08 40! 88,25 65", "00 08 88 80"];

/// The bars that are lit in each digit, from the top one clockwise, and then the middle one.
const SEGMENTS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

#[derive(Clone)]
pub struct Strokes {
    width: f32,
    pen: Stroke,
    corner: f32,
    is_curved: bool,
    variant: u64,
}

impl Strokes {
    pub fn any(dice: &mut Dice) -> Strokes {
        let is_blocky = dice.chance(0.5);
        let pen = Stroke {
            width: if is_blocky { dice.between(0.18, 0.27) } else { dice.between(0.09, 0.22) },
            line_cap: dice.pick(&[LineCap::Square, LineCap::Square, LineCap::Round]),
            line_join: dice.pick(&[LineJoin::Miter, LineJoin::Round]),
            miter_limit: 1.6,
            dash: None,
        };
        Strokes {
            width: if is_blocky { dice.between(0.75, 1.1) } else { dice.between(0.55, 0.8) },
            pen,
            corner: if is_blocky { dice.between(0.0, 0.2) } else { dice.between(0.1, 0.4) },
            is_curved: !is_blocky || dice.chance(0.3),
            variant: dice.count(0, 1 << 30) as u64,
        }
    }

    /// One unit high, and centred.
    pub fn letter(&self, letter: char) -> Option<Path> {
        let ways = SKELETONS.iter().find(|it| it.0 == letter).map_or(SCRIBBLES, |it| it.1);
        let mut path = PathBuilder::new();
        for line in Dice::new(self.variant + letter as u64).pick(ways).split(',') {
            let words: Vec<_> = line.split(' ').collect();
            let points: Vec<_> = words.iter().map(|word| self.point(word.as_bytes())).collect();
            path.move_to(points[0].0, points[0].1);
            for (three, word) in points.windows(3).zip(&words[1..]) {
                let cut = if word.ends_with('!') { 0.0 } else { self.corner };
                let [enter, leave] = [three[0], three[2]].map(|end| towards(three[1], end, cut));
                path.line_to(enter.0, enter.1);
                if self.is_curved {
                    path.quad_to(three[1].0, three[1].1, leave.0, leave.1);
                } else {
                    path.line_to(leave.0, leave.1);
                }
            }
            path.line_to(points.last()?.0, points.last()?.1);
        }
        path.finish()?.stroke(&self.pen, 40.0)
    }

    fn point(&self, word: &[u8]) -> (f32, f32) {
        let [x, y] = [0, 1].map(|i| f32::from(word[i] - b'0') / 8.0 - 0.5);
        (x * (self.width - self.pen.width), y * (1.0 - self.pen.width))
    }
}

/// A digit of seven bars, each this thick and this far from the next.
pub fn segments(digit: usize, width: f32, thickness: f32, gap: f32) -> Option<Path> {
    let (x, y, half) = ((width - thickness) / 2.0, (1.0 - thickness) / 2.0, thickness / 2.0);
    let joints = [(-x, -y), (x, -y), (x, 0.0), (x, y), (-x, y), (-x, 0.0)];
    let bars = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0), (5, 2)];
    let mut path = PathBuilder::new();
    for (bit, (from, to)) in bars.into_iter().enumerate() {
        if SEGMENTS[digit] >> bit & 1 == 1 {
            let (from, to) = (joints[from], joints[to]);
            let (dx, dy) = if from.1 == to.1 { (0.0, half) } else { (half, 0.0) };
            let (a, b) = (towards(from, to, gap + half), towards(to, from, gap + half));
            path.push_path(&crate::canvas::polygon(&[
                towards(from, to, gap),
                (a.0 + dx, a.1 + dy),
                (b.0 + dx, b.1 + dy),
                towards(to, from, gap),
                (b.0 - dx, b.1 - dy),
                (a.0 - dx, a.1 - dy),
            ])?);
        }
    }
    path.finish()
}
