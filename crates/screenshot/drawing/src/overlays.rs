//! What passes over a board: a cursor, the mouse, and a solver's advice.

use ninesquare_engine::minesweeper::{CellId, Face};
use tiny_skia::PathBuilder;

use crate::canvas::{Area, Canvas};
use crate::{Dice, board::Board, colour::Colour, figures, tiling::Family};

pub fn draw(canvas: &mut Canvas, dice: &mut Dice, board: &Board) {
    let cells: Vec<CellId> = board.size.cells().collect();
    let (area, colour) = (board.cell(dice.pick(&cells)), Colour::any(dice));
    let has_tiles = board.skin.tiling.family != Family::Text;
    match dice.count(0, 19) {
        0 | 1 => canvas.frame(area, 0.0, area.side() * dice.between(0.04, 0.12), colour),
        2 | 3 => canvas.tint(area.rounded(0.0), colour, dice.between(0.1, 0.4)),
        4 if area.side() > 22.0 => figures::pointer().draw(canvas, area.at(0.8, 0.9), 16.0),
        5 if has_tiles => percentages(canvas, dice, board),
        6 if has_tiles => swatches(canvas, dice, board),
        7..=9 if has_tiles => {
            for _ in 0..cells.len().min(36) / 2 {
                let cell = dice.pick(&cells);
                highlight(canvas, dice, board, cell);
            }
        }
        _ => {}
    }
}

fn percentages(canvas: &mut Canvas, dice: &mut Dice, board: &Board) {
    let (ink, height) = (board.skin.tiling.covered.colour.ink(dice), dice.between(0.22, 0.36));
    for cell in board.size.cells().filter(|it| board.faces[it.index()] == Face::Covered) {
        if dice.chance(0.3) {
            let (area, text) = (board.cell(cell), dice.count(10, 99).to_string());
            let tint = dice.pick(&[Colour::RED, Colour([0.0, 220.0, 0.0]), Colour::WHITE]);
            canvas.tint(area.rounded(0.0), tint, dice.sometimes(0.5, 0.1, 0.5));
            let start = area.at(0.5 - height * 0.9, 0.5);
            board.skin.lettering.write(canvas, &text, start, height * area.side(), ink);
        }
    }
}

/// Covered cells that a solver has coloured, in whole or in their middle.
fn swatches(canvas: &mut Canvas, dice: &mut Dice, board: &Board) {
    for cell in board.size.cells().filter(|it| board.faces[it.index()] == Face::Covered) {
        let area = board.cell(cell);
        for inset in [0.0, dice.between(0.15, 0.3)] {
            if dice.chance(0.5) {
                let swatch = area.inset(inset * area.side()).rounded(0.0);
                canvas.tint(swatch, Colour::any(dice), dice.between(0.4, 1.0));
            }
        }
    }
}

/// A ring round a number, or a bright tile with perhaps a tick; either may have a lettered tag.
fn highlight(canvas: &mut Canvas, dice: &mut Dice, board: &Board, cell: CellId) {
    let (area, face, lettering) =
        (board.cell(cell), board.faces[cell.index()], &board.skin.lettering);
    let (side, ground) =
        (area.side(), Colour::any(dice).mix(Colour::WHITE, dice.between(0.0, 0.9)));
    let (ink, line) =
        (Colour::BLACK.varied(dice, 90.0).apart_from(ground, 90.0), side * dice.between(0.03, 0.1));
    let tag = dice.sometimes(0.55, 0.36, 0.62);
    match face {
        Face::Open(0) => return,
        Face::Open(number) => {
            let (x, y) = area.at(0.5, 0.5);
            let radius = side * dice.between(0.42, 0.52);
            canvas.tint(PathBuilder::from_circle(x, y, radius), ink, 1.0);
            canvas.tint(PathBuilder::from_circle(x, y, radius - line), ground, 1.0);
            let (digit, shift) = (char::from(b'0' + number), 0.5 + tag * dice.between(0.0, 0.3));
            lettering.letter(digit, ink).draw(
                canvas,
                area.at(shift, shift),
                side * dice.between(0.35, 0.55),
            );
        }
        _ => {
            let green = Colour([110.0, 220.0, 140.0]).varied(dice, 40.0);
            let ground = if face == Face::Covered && dice.chance(0.4) { green } else { ground };
            canvas.fill(area.inset(0.5), line, ground);
            canvas.frame(area.inset(0.5), line, line, ink.mix(ground, dice.between(0.0, 0.5)));
            let sprite = board.skin.sprite(face);
            sprite.symbol.draw(canvas, area.at(0.5, 0.5), sprite.height * side);
            if face == Face::Covered && dice.chance(0.7) {
                figures::tick(dice, ink).draw(
                    canvas,
                    area.at(0.5, 0.5),
                    side * dice.between(0.35, 0.6),
                );
            }
        }
    }
    if tag > 0.0 && (matches!(face, Face::Open(_)) || dice.chance(0.4)) {
        let out = side * dice.between(0.0, 0.1);
        let label = Area::new(area.x - out, area.y - out, side * tag, side * tag);
        canvas.fill(label, side * dice.between(0.0, 0.3), ink);
        let letter = lettering.letter(dice.letter("ABCDEabc"), ink.apart_from(ink, 180.0));
        letter.draw(canvas, label.at(0.5, 0.5), label.height * 0.62);
    }
}
