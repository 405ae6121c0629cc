//! Single characters, for the network that reads counters.

use image::{GrayImage, Luma};
use tiny_skia::Transform;

use crate::canvas::Canvas;
use crate::{
    Dice, Fonts, colour::Colour, figures, lettering::Lettering, strokes::segments, symbol::Symbol,
};

/// A digit and its picture, white on black; or no digit, and a letter or an icon.
pub fn glyph(dice: &mut Dice, fonts: &Fonts) -> (Option<u8>, GrayImage) {
    let (lettering, white) = (Lettering::any(dice, fonts), Colour::WHITE);
    let digit = dice.chance(0.7).then(|| dice.count(0, 9));
    let symbol = match (digit, dice.count(0, 9)) {
        (Some(digit), 0..=2) => {
            let bars = segments(
                digit,
                dice.between(0.45, 0.65),
                dice.between(0.07, 0.2),
                dice.between(0.0, 0.04),
            );
            Symbol::of(bars, white)
                .transformed(Transform::from_skew(dice.sometimes(0.2, -0.15, 0.0), 0.0))
        }
        (Some(digit), _) => lettering.letter(char::from(b'0' + digit as u8), white),
        (None, 0) => figures::flag(dice, fonts, &lettering, Colour::BLACK),
        (None, 1) => figures::mine(dice, fonts, &lettering, Colour::BLACK),
        (None, 2) => figures::icon(dice, fonts, white),
        (None, _) => {
            lettering.letter(dice.letter("ACEFHKLMNPRTUVWXYacdefhkmnprtuvwxy/?#%+<>"), white)
        }
    };
    let height = dice.scale(8.0, 32.0);
    let mut canvas = Canvas::new(2.0 * height, 2.0 * height, Colour::BLACK);
    symbol.draw(
        &mut canvas,
        (height + dice.between(0.0, 1.0), height + dice.between(0.0, 1.0)),
        height,
    );
    let side = canvas.pixmap.width();
    let level = |x, y| Luma([canvas.pixmap.pixels()[(y * side + x) as usize].red()]);
    (digit.map(|it| it as u8), GrayImage::from_fn(side, side, level))
}
