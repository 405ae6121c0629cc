//! What is round a board: its window, its counters, and the rest of the screen.

use crate::canvas::{Area, Canvas};
use crate::lettering::{Lettering, gibberish};
use crate::{Dice, Fonts, colour::Colour, figures, skin::Skin, strokes::segments, tile::Tile};
use ninesquare_engine::minesweeper::Face;

/// A wallpaper, and this many windows, toolbars and paragraphs.
pub fn desktop(canvas: &mut Canvas, dice: &mut Dice, fonts: &Fonts, things: usize) {
    let screen = canvas.area();
    if dice.chance(0.25) {
        let colours = [Colour::any(dice), Colour::any(dice)];
        canvas.blend(screen, 0.0, colours, (dice.between(0.0, 1.0), 1.0));
    }
    for _ in 0..things {
        let (x, y) = (dice.between(-0.2, 0.9), dice.between(-0.1, 0.9));
        let area = screen.part((x, y), (x + dice.scale(0.1, 0.9), y + dice.scale(0.05, 0.7)));
        let (ground, height) = (Colour::any(dice), dice.scale(8.0, 22.0));
        let (ink, lettering) = (ground.ink(dice), Lettering::any(dice, fonts));
        canvas.fill(area, dice.sometimes(0.4, 2.0, 12.0), ground);
        if dice.chance(0.25) {
            for place in 0..(area.width / (2.5 * height)).min(12.0) as usize {
                let centre = (area.x + height * (1.5 + 2.5 * place as f32), area.y + 1.5 * height);
                figures::icon(dice, fonts, ink).draw(canvas, centre, 1.5 * height);
            }
            continue;
        }
        let spacing = height * dice.between(1.6, 2.6);
        for line in 1..(area.height / spacing).min(12.0) as usize {
            let length = (area.width / height * dice.between(0.3, 1.0)).min(50.0);
            let start = (area.x + height, area.y + spacing * line as f32);
            lettering.write(canvas, &gibberish(dice, length as usize), start, height, ink);
        }
    }
}

/// The window of a board whose cells are `cell` pixels high. Returns the mine counter, if drawn.
pub fn window(
    canvas: &mut Canvas,
    dice: &mut Dice,
    fonts: &Fonts,
    skin: &Skin,
    (board, cell): (Area, f32),
) -> Option<i32> {
    let tiling = &skin.tiling;
    let any = Colour::any(dice);
    let mut panel = dice.pick(&[tiling.ground, tiling.ground, tiling.open.colour, any, any]);
    if tiling.covered.edge != crate::tile::Edge::None && dice.chance(0.5) {
        panel = tiling.covered.colour;
    }
    let (margin, head) = (cell * dice.scale(0.15, 2.5), cell * dice.between(1.2, 3.0));
    let body = board.inset(-margin.round());
    let whole = Area { y: body.y - head.round(), height: body.height + head.round(), ..body };
    canvas.fill(whole, dice.sometimes(0.3, 3.0, 12.0), panel);
    let width = (cell * dice.between(0.04, 0.25)).round().max(1.0);
    let relief = [panel.lighter(-65.0), panel.lighter(65.0)];
    let header = Area::new(board.x, whole.y + head * 0.15, board.width, head * 0.75);
    let header = header.part((0.0, 0.0), (1.0, 1.0));
    match dice.count(0, 5) {
        0 | 1 => {
            canvas.bevel(whole, width, [relief[1], relief[0]]);
            canvas.bevel(board.inset(-width), width, relief);
            canvas.bevel(header.inset(-width), width, relief);
        }
        2 => canvas.fill(board.inset(-width), 0.0, dice.pick(&[tiling.ground, any])),
        3 => canvas.frame(board.inset(-2.0 * width), 0.0, width / 2.0, panel.ink(dice)),
        _ => {}
    }
    let (ink, lettering) = (panel.ink(dice), Lettering::any(dice, fonts));
    if dice.chance(0.4) {
        let start = (
            board.x + dice.between(0.0, cell),
            board.y + board.height + cell * dice.between(0.5, 1.2),
        );
        let length = dice.count(4, 24);
        lettering.write(
            canvas,
            &gibberish(dice, length),
            start,
            cell * dice.between(0.3, 0.6),
            ink,
        );
    }
    if dice.chance(0.5) {
        let (side, (x, y)) = (header.height.min(cell * 1.6), header.at(0.5, 0.5));
        let button = Area::new(x - side / 2.0, y - side / 2.0, side, side);
        Tile { colour: panel.shade(15.0), ..tiling.covered }.draw(canvas, button);
        figures::icon(dice, fonts, ink).draw(canvas, (x, y), side * 0.65);
    }
    let (mines, seconds) = (dice.count(0, 99), dice.count(0, 400));
    let height = (header.height * dice.between(0.45, 0.8)).min(board.width / 7.0);
    let (left, right) = (header.at(0.03, 0.5), header.at(0.97, 0.5));
    match dice.count(0, 4) {
        0 | 1 => {
            let look = dice.count(0, 1 << 30) as u64;
            display(canvas, look, mines, left, height);
            display(canvas, look, seconds, (right.0 - 2.1 * height, right.1), height);
        }
        2 | 3 => {
            let (height, clock) = (height * 0.7, (right.0 - 3.5 * height, right.1));
            let sprite = skin.sprite(dice.pick(&[Face::Flag, Face::Mine]));
            sprite.symbol.draw(canvas, (left.0 + height / 2.0, left.1), 1.3 * height);
            lettering.write(
                canvas,
                &mines.to_string(),
                (left.0 + 1.6 * height, left.1),
                height,
                ink,
            );
            let time = format!("{:02}:{:02}", seconds / 60, seconds % 60);
            lettering.write(canvas, &time, clock, height, ink);
        }
        _ => return None,
    }
    Some(mines as i32)
}

/// Three digits of seven bars, in the style that `look` seeds.
fn display(canvas: &mut Canvas, look: u64, number: usize, (x, y): (f32, f32), height: f32) {
    let mut dice = Dice::new(look);
    let lit = if dice.chance(0.8) { Colour::RED } else { Colour::BLACK.ink(&mut dice) };
    let unlit = Colour::BLACK.mix(lit, dice.sometimes(0.7, 0.1, 0.35));
    let (thickness, gap) = (dice.between(0.1, 0.17), dice.between(0.0, 0.03));
    canvas.fill(Area::new(x, y - 0.6 * height, 2.1 * height, 1.2 * height), 0.0, Colour::BLACK);
    for (place, digit) in [number / 100, number / 10 % 10, number % 10].into_iter().enumerate() {
        let [all, some] = [8, digit].map(|digit| segments(digit, 0.53, thickness, gap));
        let centre = (x + height * (0.38 + 0.67 * place as f32), y);
        crate::symbol::Symbol::of(all, unlit).and(some, lit).draw(canvas, centre, height);
    }
}

/// The numbers of the columns and rows, in line with them.
pub fn rulers(canvas: &mut Canvas, skin: &Skin, board: Area, cell: (f32, f32), first: usize) {
    let (ground, height) = (skin.tiling.ground, skin.sprite(Face::Open(1)).height * cell.1);
    let ink = ground.apart_from(ground, 110.0);
    canvas.fill(board.inset(-1.5 * cell.0.max(cell.1)), 0.0, ground);
    let mut write = |place: usize, centre| {
        let digit = char::from(b'0' + ((first + place) % 10) as u8);
        skin.lettering.letter(digit, ink).draw(canvas, centre, height);
    };
    for column in 0..(board.width / cell.0).round() as usize {
        write(column, (board.x + (column as f32 + 0.5) * cell.0, board.y - cell.1 / 2.0));
    }
    for row in 0..(board.height / cell.1).round() as usize {
        write(row, (board.x - cell.0 / 2.0, board.y + (row as f32 + 0.5) * cell.1));
    }
}
