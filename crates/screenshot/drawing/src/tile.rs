//! The ground of a cell.

use crate::canvas::{Area, Canvas};
use crate::{Dice, colour::Colour};

/// How a cell's edge is drawn. Widths are shares of the cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    None,
    /// Lighter at the top left by this much, and darker opposite; sunken if negative.
    Bevel(f32, f32),
    Border(f32, Colour),
    /// Lines along the top and the left, or the opposite sides, short of the corners by a share.
    Lines {
        width: f32,
        colour: Colour,
        side: f32,
        short: f32,
    },
    /// A darker lip below.
    Lip(f32),
}

/// What covers a tile's face, in a shade this much lighter.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Flat,
    Gradient(f32, (f32, f32)),
    Gloss(f32),
    Inlay(f32, f32),
    Stripes(f32),
    Speckles(f32),
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub colour: Colour,
    pub gap: f32,
    pub radius: f32,
    pub edge: Edge,
    pub finish: Finish,
    /// A thin line round it all.
    pub rim: Option<Colour>,
    /// How much lighter every second cell is.
    pub chequer: f32,
}

impl Edge {
    pub fn raised(dice: &mut Dice) -> Edge {
        Edge::Bevel(dice.between(0.04, 0.17), dice.between(30.0, 110.0))
    }

    pub fn lines(dice: &mut Dice, colour: Colour) -> Edge {
        let (width, side) = (dice.between(0.01, 0.08), dice.pick(&[0.0, 0.0, 1.0]));
        match dice.count(0, 9) {
            0..=2 => Edge::Border(width * 0.7, colour),
            3 => Edge::Lines { width, colour, side, short: dice.between(0.1, 0.3) },
            _ => Edge::Lines { width, colour, side, short: 0.0 },
        }
    }
}

impl Finish {
    pub fn any(dice: &mut Dice) -> Finish {
        let step = dice.between(10.0, 60.0);
        match dice.count(0, 9) {
            0..=3 => Finish::Gradient(step, dice.pick(&[(0.0, 1.0), (1.0, 1.0)])),
            4 => Finish::Gradient(-step, (0.0, 1.0)),
            5 | 6 => Finish::Gloss(step),
            7 => Finish::Inlay(step * dice.sign() * 0.7, dice.between(0.1, 0.25)),
            8 => Finish::Stripes(step * 0.5),
            _ => Finish::Speckles(step * 0.7),
        }
    }
}

impl Tile {
    pub fn flat(colour: Colour) -> Tile {
        let (edge, finish) = (Edge::None, Finish::Flat);
        Tile { colour, gap: 0.0, radius: 0.0, edge, finish, rim: None, chequer: 0.0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Area) {
        let pixels =
            |share: f32| if share > 0.0 { (share * cell.side()).round().max(1.0) } else { 0.0 };
        let (gap, radius, colour) = (pixels(self.gap), self.radius * cell.side(), self.colour);
        let lead = (gap / 2.0).floor();
        let area = Area::new(cell.x + lead, cell.y + lead, cell.width - gap, cell.height - gap);
        canvas.fill(area, radius, colour);
        self.draw_finish(canvas, area, radius);
        match self.edge {
            Edge::None => {}
            Edge::Bevel(width, step) => {
                let area = area.inset(if self.rim.is_some() { 1.0 } else { 0.0 });
                canvas.bevel(area, pixels(width), [colour.lighter(step), colour.lighter(-step)]);
            }
            Edge::Border(width, colour) => canvas.frame(area, radius, pixels(width), colour),
            Edge::Lines { width, colour, side, short } => {
                let width = pixels(width);
                let (x, y) = area.moved(-side * width, -side * width).at(side, side);
                let span = area.inset(short * area.side());
                canvas.fill(Area { x, width, ..span }, 0.0, colour);
                canvas.fill(Area { y, height: width, ..span }, 0.0, colour);
            }
            Edge::Lip(height) => {
                let lip = area.part((0.0, 1.0 - height), (1.0, 1.0));
                canvas.fill(lip, radius, colour.lighter(-45.0));
            }
        }
        if let Some(rim) = self.rim {
            canvas.frame(area, radius, 1.0, rim);
        }
    }

    fn draw_finish(&self, canvas: &mut Canvas, area: Area, radius: f32) {
        let shade = |step| self.colour.lighter(step);
        match self.finish {
            Finish::Flat => {}
            Finish::Gradient(step, end) => {
                canvas.blend(area, radius, [step, -step].map(shade), end)
            }
            Finish::Gloss(step) => {
                let top = area.part((0.08, 0.08), (0.92, 0.5));
                canvas.blend(top, radius + 2.0, [step, step / 3.0].map(shade), (step / 60.0, 1.0));
            }
            Finish::Inlay(step, by) => {
                canvas.fill(area.inset(by * area.side()), radius, shade(step))
            }
            Finish::Stripes(step) => {
                for top in [0.1, 0.3, 0.5, 0.7] {
                    canvas.fill(area.part((0.0, top), (1.0, top + 0.1)), 0.0, shade(step));
                }
            }
            Finish::Speckles(step) => {
                let mut dice = Dice::new(step.to_bits().into());
                for _ in 0..20 {
                    let (x, y) = (dice.between(0.0, 0.88), dice.between(0.0, 0.88));
                    let speck = area.part((x, y), (x + 0.12, y + 0.12));
                    canvas.fill(speck, 0.0, shade(dice.between(-step, step)));
                }
            }
        }
    }
}
