//! Tables that are no Minesweeper boards.

use ninesquare_engine::minesweeper::Size;

use crate::canvas::{Area, Canvas};
use crate::lettering::{Lettering, gibberish};
use crate::tile::{Edge, Tile};
use crate::{Dice, Fonts, board::cell_area, colour::Colour, figures};

/// A kind of table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoy {
    /// Pieces on a chequered board.
    Chess,
    /// Letters in tiles, as on a keyboard or in a word game.
    Letters,
    /// The days of a month.
    Calendar,
    /// Words and numbers in ruled cells.
    Spreadsheet,
    /// Icons in rows.
    Launcher,
    /// Digits from 1 to 9 in ruled cells.
    Sudoku,
}

impl Decoy {
    /// Every kind.
    pub const ALL: [Decoy; 6] = {
        use Decoy::*;
        [Chess, Letters, Calendar, Spreadsheet, Launcher, Sudoku]
    };

    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        dice: &mut Dice,
        fonts: &Fonts,
        size: Size,
        table: Area,
    ) {
        let (lettering, mut tile) = (Lettering::any(dice, fonts), Tile::flat(Colour::any(dice)));
        let (ink, line) = (tile.colour.ink(dice), tile.colour.shade(-dice.between(20.0, 120.0)));
        match self {
            Decoy::Chess => tile.chequer = -dice.between(45.0, 110.0),
            Decoy::Letters => {
                (tile.gap, tile.radius) = (dice.between(0.04, 0.15), dice.between(0.0, 0.2))
            }
            Decoy::Launcher => {}
            _ => tile.edge = Edge::Lines { width: 0.02, colour: line, side: 0.0, short: 0.0 },
        }
        canvas.fill(table, 0.0, line);
        let (share, filled) = (dice.between(0.35, 0.6), dice.between(0.3, 0.6));
        for cell in size.cells() {
            let (area, (column, row)) = (cell_area(table, size, cell), size.locate(cell));
            let colour = tile.colour.shade(tile.chequer * ((column + row) % 2) as f32);
            Tile { colour, ..tile }.draw(canvas, area);
            let (centre, height) = (area.at(0.5, 0.5), area.side() * share);
            let text = match self {
                Decoy::Chess if dice.chance(filled) => {
                    let colour = dice.pick(&[Colour::BLACK, Colour::WHITE]);
                    let piece = fonts.icon(dice, "♚♛♜♝♞♟♟♟", colour);
                    let piece = piece.unwrap_or_else(|| figures::icon(dice, fonts, colour));
                    piece.edged(0.06, 0.0, Colour::BLACK).draw(canvas, centre, area.side() * 0.8);
                    continue;
                }
                Decoy::Launcher => {
                    let colour = tile.colour.ink(dice);
                    figures::icon(dice, fonts, colour).draw(canvas, area.at(0.5, 0.35), height);
                    let label = gibberish(dice, 6);
                    lettering.write(canvas, &label, area.at(0.1, 0.8), area.side() * 0.15, ink);
                    continue;
                }
                Decoy::Letters => dice.letter("ACDEHJKLNRTUVWYacdehkmnrtuvwy9").to_string(),
                Decoy::Calendar => (10 + cell.index() % 22).to_string(),
                Decoy::Spreadsheet if dice.chance(0.7) => {
                    gibberish(dice, (area.width / height).max(3.0) as usize)
                }
                Decoy::Sudoku if dice.chance(filled) => dice.count(1, 9).to_string(),
                _ => continue,
            };
            let height = height.min(area.width / text.len() as f32);
            let start = (centre.0 - 0.43 * height * text.len() as f32, centre.1);
            lettering.write(canvas, &text, start, height, ink);
        }
    }
}
