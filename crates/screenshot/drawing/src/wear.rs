//! What happens to a screenshot on its way: scaling, JPEG and few colours.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{RgbaImage, buffer::ConvertBuffer};

use crate::Dice;

/// The picture, perhaps scaled, but never so far that a `cell` ends under `least` pixels.
pub fn worn(dice: &mut Dice, mut image: RgbaImage, cell: f32, least: f32) -> RgbaImage {
    if dice.chance(0.45) {
        let most = (2200.0 / image.width().max(image.height()) as f32).clamp(1.0, 2.2);
        let most = most.min((50.0 / cell).max(1.0));
        let scale = dice.scale((least / cell).clamp(0.45, 1.0), most);
        let smooth = [FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3];
        let is_blocky = scale > 1.0 && dice.chance(0.3);
        let filter = if is_blocky { FilterType::Nearest } else { dice.pick(&smooth) };
        let stretch = 1.0 + dice.sometimes(0.06, 0.0, 0.3);
        let (width, height) =
            (image.width() as f32 * scale * stretch, image.height() as f32 * scale);
        image = resize(&image, width as u32, height as u32, filter);
    }
    if dice.chance(0.35) {
        if dice.chance(0.6) {
            blur_colours(&mut image);
        }
        let (mut bytes, opaque): (_, image::RgbImage) = (Vec::new(), image.convert());
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, dice.count(45, 95) as u8);
        encoder.encode_image(&opaque).expect("a vector takes any picture");
        image = image::load_from_memory(&bytes).expect("it was just written").into_rgba8();
    } else if dice.chance(0.05) {
        for level in image.iter_mut() {
            *level = level.saturating_add(dice.count(0, 7) as u8) | 7;
        }
    }
    image
}

/// Gives each block of 2 × 2 pixels one hue, as most JPEG writers do and ours does not.
fn blur_colours(image: &mut RgbaImage) {
    let brightness = |[red, green, blue]: [f32; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
    for (x, y) in (0..image.height() / 2).flat_map({
        let width = image.width();
        move |y| (0..width / 2).map(move |x| (2 * x, 2 * y))
    }) {
        let block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let colours = block.map(|at| [0, 1, 2].map(|i| f32::from(image[at][i])));
        let mean = [0, 1, 2].map(|i| colours.iter().map(|it| it[i]).sum::<f32>() / 4.0);
        for (at, colour) in block.into_iter().zip(colours) {
            let levels = mean.map(|level| (level + brightness(colour) - brightness(mean)) as u8);
            image[at].0[..3].copy_from_slice(&levels);
        }
    }
}
