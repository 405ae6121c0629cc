//! The cells of a board, in a skin.

use ninesquare_engine::minesweeper::{CellId, Face, Size};

use crate::canvas::{Area, Canvas};
use crate::{Dice, skin::Skin, tiling::Family};

pub struct Board<'a> {
    pub size: Size,
    pub faces: &'a [Face],
    pub area: Area,
    pub skin: &'a Skin<'a>,
}

/// One cell of a table, on whole pixels.
pub fn cell_area(table: Area, size: Size, cell: CellId) -> Area {
    let (column, row) = size.locate(cell);
    let corner =
        |x: usize, y: usize| (x as f32 / size.width() as f32, y as f32 / size.height() as f32);
    table.part(corner(column, row), corner(column + 1, row + 1))
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let family = self.skin.tiling.family;
        canvas.fill(self.area, 0.0, self.skin.tiling.ground);
        let has_light = dice.chance(if family == Family::Glossy { 0.6 } else { 0.04 });
        let light = if has_light { [dice.near_zero(14.0), dice.near_zero(14.0)] } else { [0.0; 2] };
        let mottle = if family == Family::Text { 0.0 } else { dice.sometimes(0.05, 4.0, 14.0) };
        for cell in self.size.cells() {
            let (column, row) = self.size.locate(cell);
            let mut tile = self.skin.sprite(self.faces[cell.index()]).tile;
            let across = (column as f32 / self.size.width() as f32 - 0.5) * light[0];
            let down = (row as f32 / self.size.height() as f32 - 0.5) * light[1];
            let step = 8.0 * (across + down) * if self.is_open(cell) { 0.3 } else { 1.0 };
            let chequer = tile.chequer * ((column + row) % 2) as f32;
            tile.colour = tile.colour.shade(chequer).lighter(step + dice.near_zero(mottle));
            tile.draw(canvas, self.cell(cell));
        }
        if family == Family::Seamless {
            self.join_covered(canvas);
        } else if dice.chance(if family == Family::Chequered { 0.6 } else { 0.03 }) {
            self.outline_covered(canvas, dice);
        }
        self.draw_symbols(canvas, dice);
    }

    pub fn cell(&self, cell: CellId) -> Area {
        cell_area(self.area, self.size, cell)
    }

    fn is_open(&self, cell: CellId) -> bool {
        matches!(self.faces[cell.index()], Face::Open(_))
    }

    fn join_covered(&self, canvas: &mut Canvas) {
        let tile = self.skin.tiling.covered;
        for first in self.size.cells() {
            let (column, row) = self.size.locate(first);
            for (right, down) in [(1, 0), (0, 1), (1, 1)] {
                let corners = [(0, 0), (right, 0), (0, down), (right, down)];
                let cells = corners.map(|(x, y)| self.size.at(column + x, row + y));
                if cells
                    .iter()
                    .all(|it| it.is_some_and(|it| self.faces[it.index()] == Face::Covered))
                {
                    let one = self.cell(first);
                    let block = one.part((0.0, 0.0), (1.0 + right as f32, 1.0 + down as f32));
                    let gap = (tile.gap * one.side() / 2.0).floor();
                    canvas.fill(block.inset(gap), tile.radius * one.side(), tile.colour);
                }
            }
        }
    }

    fn outline_covered(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let (colour, width) =
            (self.skin.tiling.covered.colour.shade(-40.0), dice.between(0.04, 0.12));
        for cell in self.size.cells().filter(|&cell| self.is_open(cell)) {
            for other in self.size.neighbours(cell).filter(|&other| !self.is_open(other)) {
                let ((x, y), (to_x, to_y)) = (self.size.locate(cell), self.size.locate(other));
                let span = |from: usize, to: usize| match to.cmp(&from) {
                    std::cmp::Ordering::Less => (0.0, width),
                    std::cmp::Ordering::Equal => (0.0, 1.0),
                    std::cmp::Ordering::Greater => (1.0 - width, 1.0),
                };
                let ((left, right), (top, bottom)) = (span(x, to_x), span(y, to_y));
                canvas.fill(self.cell(cell).part((left, top), (right, bottom)), 0.0, colour);
            }
        }
    }

    fn draw_symbols(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let skin = self.skin;
        let has_brackets = skin.tiling.family == Family::Text && dice.chance(0.2);
        let ink = skin.tiling.ground.ink(dice);
        for cell in self.size.cells() {
            let (area, sprite) = (self.cell(cell), skin.sprite(self.faces[cell.index()]));
            let height =
                (sprite.height * area.height).min(0.85 * area.width / sprite.symbol.width());
            sprite.symbol.draw(canvas, area.at(skin.centre.0, skin.centre.1), height);
            if has_brackets && area.width > 2.0 * height {
                for (letter, x) in [('[', 0.15), (']', 0.85)] {
                    skin.lettering.letter(letter, ink).draw(canvas, area.at(x, 0.5), height);
                }
            }
        }
    }
}
