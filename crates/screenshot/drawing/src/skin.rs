//! All that a made-up program draws in its cells.

use ninesquare_engine::minesweeper::Face;
use tiny_skia::Transform;

use crate::canvas::Area;
use crate::tile::Tile;
use crate::tiling::{Family, Tiling};
use crate::{Dice, Fonts, colour::Colour, figures, lettering::Lettering, symbol::Symbol};

/// The colours that most programs give to the numbers.
const CUSTOMARY: [[f32; 3]; 8] = [
    [10.0, 30.0, 245.0],
    [10.0, 130.0, 20.0],
    [240.0, 15.0, 15.0],
    [20.0, 10.0, 130.0],
    [130.0, 10.0, 10.0],
    [10.0, 130.0, 130.0],
    [10.0, 10.0, 10.0],
    [125.0, 125.0, 125.0],
];

/// A tile, and a symbol as high as this share of the cell.
#[derive(Clone)]
pub struct Sprite {
    pub tile: Tile,
    pub symbol: Symbol,
    pub height: f32,
}

pub struct Skin<'a> {
    pub tiling: Tiling,
    pub lettering: Lettering<'a>,
    /// Where symbols stand, in shares of the cell.
    pub centre: (f32, f32),
    sprites: Vec<(Face, Sprite)>,
}

impl<'a> Skin<'a> {
    pub fn any(dice: &mut Dice, fonts: &'a Fonts) -> Skin<'a> {
        let (tiling, lettering) = (Tiling::any(dice), Lettering::any(dice, fonts));
        let (covered, open, is_text) = (tiling.covered, tiling.open, tiling.family == Family::Text);
        let room = 1.0 - covered.gap;
        let text = room * (dice.between(0.14, 0.42) + dice.between(0.18, 0.42));
        let figure = if is_text { text } else { room * dice.between(0.42, 0.9) };
        let sprite = |tile, symbol, height| Sprite { tile, symbol, height };
        let mut sprites = numbers(dice, &lettering, open, text);

        let (ink, faint) = (covered.colour.ink(dice), open.colour.shade(dice.between(40.0, 130.0)));
        let [mut on_covered, mut on_blank] = [Symbol::default(), Symbol::default()];
        if is_text && (covered.colour == open.colour || dice.chance(0.4)) {
            let block = Symbol::of(Area::new(-0.4, -0.5, 0.8, 1.0).rounded(0.0), ink);
            let letter = dice.letter("####..--?+~_■□·▒");
            on_covered = if dice.chance(0.25) { block } else { lettering.letter(letter, ink) };
            if dice.chance(0.5) && !".·-_".contains(letter) {
                on_blank = lettering.letter(dice.letter("..-0"), faint);
            }
        }
        if dice.chance(if is_text { 0.2 } else { 0.04 }) {
            on_blank = lettering.letter('0', faint);
        }
        sprites.push((Face::Open(0), sprite(open, on_blank, text)));
        sprites.push((Face::Covered, sprite(covered, on_covered, text)));
        sprites.push((Face::Question, sprite(covered, lettering.letter('?', ink), text)));

        let loud = Tile { colour: Colour::any(dice), ..covered };
        let under = dice.pick(&[covered, covered, covered, covered, covered, loud, open]);
        let mut flag = figures::flag(dice, fonts, &lettering, under.colour);
        if is_text && dice.chance(0.6) {
            flag = lettering.letter(dice.letter("FFFP!"), under.colour.ink(dice));
        }
        sprites.push((Face::Flag, sprite(under, flag.clone(), figure)));
        let hot = Tile { colour: Colour::RED.varied(dice, 90.0), ..open };
        let under = dice.pick(&[open, open, open, covered, hot, loud]);
        let mine = figures::mine(dice, fonts, &lettering, under.colour);
        sprites.push((Face::Mine, sprite(under, mine.clone(), figure)));
        let burst = figures::mine(dice, fonts, &lettering, hot.colour);
        sprites.push((Face::Exploded, sprite(hot, burst, figure)));
        let (under, symbol) =
            dice.pick(&[(under, mine), (covered, flag), (open, Symbol::default())]);
        let cross = figures::crossed(dice, symbol, Colour::RED.apart_from(under.colour, 30.0));
        sprites.push((Face::WrongFlag, sprite(under, cross, figure)));

        let play = (0.9 - text).min(0.4) * dice.pick(&[0.15, 0.15, 0.15, 0.5]);
        let centre = (0.5 + dice.near_zero(play), 0.5 + dice.near_zero(play));
        Skin { tiling, lettering, centre, sprites }
    }

    pub fn sprite(&self, face: Face) -> &Sprite {
        let found = self.sprites.iter().find(|(it, _)| *it == face);
        &found.expect("a skin has a sprite for each face").1
    }
}

fn numbers(dice: &mut Dice, lettering: &Lettering, open: Tile, height: f32) -> Vec<(Face, Sprite)> {
    let (scheme, only, gap) = (dice.count(0, 9), open.colour.ink(dice), dice.between(30.0, 100.0));
    let (has_own_tiles, tint) = (dice.chance(0.12), dice.between(0.2, 1.0));
    let has_heat = dice.chance(0.05);
    let has_faded = dice.chance(0.06);
    let shared_tile = dice.chance(0.06).then(|| Colour::any(dice));
    let edge =
        dice.chance(0.1).then(|| (dice.between(0.04, 0.14), dice.sometimes(0.5, 0.02, 0.07)));
    let number = |number: u8| {
        let mut tile = Tile { colour: shared_tile.unwrap_or(open.colour), ..open };
        if has_heat {
            let heat = (f32::from(number) / 8.0).powi(2);
            tile.colour = Colour([220.0, 245.0, 190.0]).mix(Colour::RED, heat).varied(dice, 25.0);
        } else if has_own_tiles {
            tile.colour = open.colour.mix(Colour::any(dice), tint);
        }
        let ink = match scheme {
            _ if has_heat => Colour::grey(50.0),
            0..=4 => Colour(CUSTOMARY[usize::from(number) - 1]).varied(dice, 25.0 * scheme as f32),
            5..=7 => Colour::any(dice),
            _ => only,
        };
        let mut ink = ink.apart_from(tile.colour, gap);
        if has_faded && dice.chance(0.5) {
            ink = ink.apart_from(tile.colour, 90.0).mix(tile.colour, 0.72);
        }
        let mut symbol = lettering.letter(char::from(b'0' + number), ink);
        if let Some((width, shift)) = edge {
            symbol = symbol.edged(width, shift, ink.apart_from(ink, 90.0));
        }
        let symbol = symbol.transformed(Transform::from_translate(dice.near_zero(0.08), 0.0));
        (Face::Open(number), Sprite { tile, symbol, height })
    };
    (1..=8).map(number).collect()
}
