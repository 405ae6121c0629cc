//! A typeface: a font file's, or a made-up one.

use tiny_skia::Transform;

use crate::canvas::Canvas;
use crate::{Dice, Fonts, colour::Colour, fonts, strokes::Strokes, symbol::Symbol};

pub struct Lettering<'a> {
    font: Option<&'a ttf_parser::Face<'static>>,
    strokes: Strokes,
    slant: Transform,
    added_weight: f32,
}

impl<'a> Lettering<'a> {
    pub fn any(dice: &mut Dice, fonts: &'a Fonts) -> Lettering<'a> {
        let font = fonts.text(dice).filter(|_| dice.chance(0.72));
        let (stretch, lean) = (1.0 + dice.near_zero(0.25), dice.sometimes(0.04, -0.2, 0.0));
        Lettering {
            font,
            strokes: Strokes::any(dice),
            slant: Transform::from_row(stretch, 0.0, lean, 1.0, 0.0, 0.0),
            added_weight: if font.is_some() { dice.sometimes(0.25, 0.01, 0.06) } else { 0.0 },
        }
    }

    pub fn letter(&self, letter: char, colour: Colour) -> Symbol {
        let path = self.font.and_then(|font| fonts::letter(font, letter));
        let symbol = Symbol::of(path.or_else(|| self.strokes.letter(letter)), colour);
        symbol.edged(self.added_weight, 0.0, colour).transformed(self.slant)
    }

    /// Writes a line from the middle of its left end, and tells where it ends.
    pub fn write(
        &self,
        canvas: &mut Canvas,
        text: &str,
        (mut x, y): (f32, f32),
        height: f32,
        colour: Colour,
    ) -> f32 {
        for letter in text.chars() {
            if letter == ' ' {
                x += height * 0.5;
                continue;
            }
            let symbol = self.letter(letter, colour);
            let advance = height * (symbol.width() + 0.18);
            symbol.draw(canvas, (x + advance / 2.0, y), height);
            x += advance;
        }
        x
    }
}

/// Made-up words and numbers, this many letters long.
pub fn gibberish(dice: &mut Dice, length: usize) -> String {
    let letters = "eeettaaooiinnsshrdlcumwfgypbvk      MGTSHNF00123456789:.";
    (0..length).map(|_| dice.letter(letters)).collect()
}
