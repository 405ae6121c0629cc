//! Font files, which make the drawings more varied. Tests do without them.

use std::{fs, io, path::Path as FilePath};

use image::imageops::FilterType;
use tiny_skia::{IntSize, Path, PathBuilder, Pixmap, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::{Dice, colour::Colour, symbol::Symbol};

/// Fonts for text, and fonts of icons and emoji. The default has none.
#[derive(Default)]
pub struct Fonts {
    families: Vec<Vec<Face<'static>>>,
    icons: Vec<Face<'static>>,
}

impl Fonts {
    /// The files in `folder/text/FAMILY/` and `folder/icons/`, which stay in memory for good.
    pub fn load(folder: &FilePath) -> io::Result<Fonts> {
        let families = sorted(&folder.join("text"))?;
        let families = families.iter().map(|family| faces(family)).collect::<io::Result<_>>()?;
        Ok(Fonts { families, icons: faces(&folder.join("icons"))? })
    }

    pub(crate) fn text(&self, dice: &mut Dice) -> Option<&Face<'static>> {
        let family = self.families.get(dice.count(0, self.families.len().checked_sub(1)?))?;
        family.get(dice.count(0, family.len().checked_sub(1)?))
    }

    /// One of `choices`, from any font of icons that has it.
    pub(crate) fn icon(&self, dice: &mut Dice, choices: &str, colour: Colour) -> Option<Symbol> {
        let letter = dice.letter(choices);
        let holders = self.icons.iter().filter_map(|face| Some((face, face.glyph_index(letter)?)));
        let holders: Vec<_> = holders.collect();
        let (face, glyph) = *holders.get(dice.count(0, holders.len().checked_sub(1)?))?;
        emoji(face, glyph).or_else(|| {
            let path = shape(face, glyph)?;
            let side = path.bounds().width().max(path.bounds().height());
            Some(Symbol::of(centred(path, side), colour))
        })
    }
}

fn sorted(folder: &FilePath) -> io::Result<Vec<std::path::PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn faces(folder: &FilePath) -> io::Result<Vec<Face<'static>>> {
    let face = |path| Face::parse(fs::read(path)?.leak(), 0).map_err(io::Error::other);
    sorted(folder)?.into_iter().map(face).collect()
}

fn emoji(face: &Face, glyph: GlyphId) -> Option<Symbol> {
    const SIDE: u32 = 32;
    let image = image::load_from_memory(face.glyph_raster_image(glyph, 128)?.data).ok()?;
    let mut pixels = image.resize_exact(SIDE, SIDE, FilterType::Triangle).into_rgba8();
    for pixel in pixels.pixels_mut() {
        let opacity = u16::from(pixel[3]);
        pixel.0[..3].iter_mut().for_each(|it| *it = (u16::from(*it) * opacity / 255) as u8);
    }
    Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(SIDE, SIDE)?).map(Symbol::bitmap)
}

/// A letter, centred, in units of the height of the font's digits.
pub fn letter(face: &Face, letter: char) -> Option<Path> {
    let eight = shape(face, face.glyph_index('8')?)?;
    centred(shape(face, face.glyph_index(letter)?)?, eight.bounds().height())
}

fn centred(path: Path, unit: f32) -> Option<Path> {
    let bounds = path.bounds();
    let (x, y) = (bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
    path.transform(Transform::from_scale(1.0 / unit, -1.0 / unit).pre_translate(-x, -y))
}

fn shape(face: &Face, glyph: GlyphId) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    face.outline_glyph(glyph, &mut pen)?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
