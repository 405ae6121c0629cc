//! Draws made-up screenshots into a folder, with the `screenshots.jsonl` that the benchmark takes.
//!
//! ```text
//! cargo run --release --example draw_screenshots -- FOLDER COUNT FIRST_SEED [FONTS]
//! ```

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use ninesquare_drawing::{Area, Decoy, Fonts, Plan, draw};
use ninesquare_engine::minesweeper::Face;
use serde_json::json;

fn sign(face: &Face) -> char {
    match face {
        Face::Open(number) => char::from(b'0' + number),
        Face::Covered | Face::Question => 'c',
        Face::Flag | Face::WrongFlag => 'f',
        Face::Mine | Face::Exploded => 'm',
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, count, first, fonts @ ..] = &arguments[..] else {
        return Err("usage: draw_screenshots FOLDER COUNT FIRST_SEED [FONTS]".into());
    };
    let fonts = fonts.first().map(|it| Fonts::load(Path::new(it))).transpose()?.unwrap_or_default();
    let folder = Path::new(folder);
    fs::create_dir_all(folder.join("screenshots"))?;
    let mut labels = File::create(folder.join("screenshots.jsonl"))?;
    for seed in (first.parse()?..).take(count.parse()?) {
        let plan = match seed % 10 {
            0 | 1 => Plan::Screen,
            2 | 3 => Plan::Part,
            4 => Plan::Decoy(Decoy::ALL[seed as usize / 10 % Decoy::ALL.len()]),
            _ => Plan::Window,
        };
        let (drawing, name) = (draw(seed, plan, &fonts), format!("{seed}.png"));
        drawing.image.save(folder.join("screenshots").join(&name))?;
        let rows = drawing.faces.chunks(drawing.size.width());
        let rows: Vec<String> = rows.map(|row| row.iter().map(sign).collect()).collect();
        let Area { x, y, width, height } = drawing.area;
        let line = json!({
            "name": name,
            "look": drawing.look,
            "rows": (!rows.is_empty()).then_some(rows),
            "box": [x, y, width, height],
            "whole": (plan != Plan::Part).then_some(true),
            "counter": drawing.counter,
        });
        writeln!(labels, "{line}")?;
    }
    Ok(())
}
