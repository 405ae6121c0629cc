//! Writes what a network learns from: for each exercise, its class in one byte and then its pixels.
//! `scripts/train-reader` runs it.
//!
//! ```text
//! cargo run --release --example draw_exercises -- cells|digits FONTS PICTURES > FILE
//! ```

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use ninesquare_drawing::{Decoy, Dice, Drawing, Fonts, Plan, draw, glyph};
use ninesquare_engine::minesweeper::Face;
use ninesquare_screenshot::Area;
use ninesquare_screenshot::training::{Patch, Plane, Pyramid, blots, thumbnail};

/// Tests and benchmarks draw with seeds below this one.
const FIRST_SEED: u64 = 1 << 32;
const NO_CELL: u8 = 13;
const NO_DIGIT: u8 = 10;

fn class(face: Face) -> u8 {
    match face {
        Face::Open(number) => number,
        Face::Covered => 9,
        Face::Question => 10,
        Face::Flag | Face::WrongFlag => 11,
        Face::Mine | Face::Exploded => 12,
    }
}

/// A class, and the centre and size of a patch, in cells.
type Exercise = (u8, [f32; 2], [f32; 2]);

fn exercises(dice: &mut Dice, drawing: &Drawing) -> Vec<Exercise> {
    let size = drawing.size;
    let sides = [size.width(), size.height()];
    let any_cell = |dice: &mut Dice| sides.map(|side| dice.count(1, side) as f32 - 0.5);
    if drawing.faces.is_empty() {
        return (0..10).map(|_| (NO_CELL, any_cell(dice), [1.0; 2])).collect();
    }
    let mut found = Vec::new();
    let mut counts = [0; NO_CELL as usize];
    for _ in 0..28 {
        let centre = any_cell(dice);
        let class = class(drawing.faces[centre[1] as usize * sides[0] + centre[0] as usize]);
        counts[usize::from(class)] += 1;
        if counts[usize::from(class)] <= if matches!(class, 0 | 9 | 11) { 3 } else { 2 } {
            found.push((class, centre, [1.0; 2]));
        }
    }
    for _ in 0..3 {
        // Beside the board.
        let (mut centre, axis) = (any_cell(dice), dice.count(0, 1));
        let distance = dice.pick(&[0.5, 0.5, 0.5, 1.5]);
        centre[axis] = dice.pick(&[-distance, sides[axis] as f32 + distance]);
        found.push((NO_CELL, centre, [1.0; 2]));
    }
    for _ in 0..2 {
        // Across two cells, or four.
        let (mut centre, axis) = (any_cell(dice), dice.count(0, 1));
        centre[axis] += dice.sign() * dice.between(0.3, 0.5);
        centre[1 - axis] += dice.sometimes(0.4, -0.5, 0.5);
        found.push((NO_CELL, centre, [1.0; 2]));
    }
    // Several cells, or a part of one.
    let scale = dice.pick(&[
        [2.0, 2.0],
        [2.0, 2.0],
        [3.0, 3.0],
        [2.0, 1.0],
        [1.0, 2.0],
        [0.5, 0.5],
        [0.5, 1.0],
        [1.0, 0.5],
    ]);
    let centre = any_cell(dice);
    let shift =
        |dice: &mut Dice, i: usize| centre[i] + (scale[i] - 1.0) * dice.pick(&[-0.5, 0.5, 0.0]);
    found.push((NO_CELL, [shift(dice, 0), shift(dice, 1)], scale));
    found
}

fn write_cells(out: &mut dyn Write, seed: u64, fonts: &Fonts) -> io::Result<()> {
    let dice = &mut Dice::new(!seed);
    // One digit of a sudoku can't be told from a board's, so that is left to the rules.
    let decoy = dice.pick(&Decoy::ALL[..Decoy::ALL.len() - 1]);
    let plan = if dice.chance(0.06) { Plan::Decoy(decoy) } else { Plan::Exercise };
    let drawing = draw(seed, plan, fonts);
    let (width, height) = (drawing.image.width() as usize, drawing.image.height() as usize);
    let pixels = drawing.image.pixels().map(|it| [it[0], it[1], it[2]]).collect();
    let pyramid = Pyramid::new(Plane { width, height, pixels });
    let board = drawing.area;
    let pitch =
        [board.width / drawing.size.width() as f32, board.height / drawing.size.height() as f32];
    for (class, centre, scale) in exercises(dice, &drawing) {
        let [width, height] = [0, 1].map(|i| pitch[i] * scale[i] * (1.0 + dice.near_zero(0.08)));
        let [x, y] = [0, 1].map(|i| pitch[i] * (centre[i] + dice.near_zero(0.15)));
        let (left, top) = (board.x + x - width / 2.0, board.y + y - height / 2.0);
        let patch = Patch::of(&pyramid, Area { left, top, width, height });
        out.write_all(&[class])?;
        out.write_all(patch.0.as_flattened().as_flattened())?;
    }
    Ok(())
}

fn write_digit(out: &mut dyn Write, seed: u64, fonts: &Fonts) -> io::Result<()> {
    let dice = &mut Dice::new(seed);
    let (digit, image) = glyph(dice, fonts);
    let mut parts = blots(&image, image.width() as usize, dice.count(40, 170) as u8).into_iter();
    let Some(mut whole) = parts.next() else { return Ok(()) };
    parts.for_each(|part| whole.absorb(part));
    out.write_all(&[digit.unwrap_or(NO_DIGIT)])?;
    out.write_all(thumbnail(&whole).as_flattened())
}

type Writer = fn(&mut dyn Write, u64, &Fonts) -> io::Result<()>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (write, fonts, count): (Writer, _, _) = match &arguments[..] {
        [kind, fonts, count] if kind == "cells" => (write_cells, fonts, count),
        [kind, fonts, count] if kind == "digits" => (write_digit, fonts, count),
        _ => return Err("usage: draw_exercises cells|digits FONTS PICTURES > FILE".into()),
    };
    let (fonts, mut out) = (Fonts::load(Path::new(fonts))?, BufWriter::new(io::stdout().lock()));
    (FIRST_SEED..).take(count.parse()?).try_for_each(|seed| write(&mut out, seed, &fonts))?;
    Ok(out.flush()?)
}
