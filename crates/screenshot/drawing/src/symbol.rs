//! What stands in a cell: a letter, a figure or an emoji.

use tiny_skia::{FilterQuality, Path, Pixmap, PixmapPaint, Shader, Transform};

use crate::canvas::{Canvas, outline};
use crate::colour::Colour;

/// Coloured shapes or a bitmap, about one unit high and centred on the origin.
#[derive(Clone, Default)]
pub struct Symbol {
    layers: Vec<(Path, Colour)>,
    bitmap: Option<Pixmap>,
}

impl Symbol {
    pub fn of(path: Option<Path>, colour: Colour) -> Symbol {
        Symbol::default().and(path, colour)
    }

    pub fn bitmap(bitmap: Pixmap) -> Symbol {
        Symbol { layers: Vec::new(), bitmap: Some(bitmap) }
    }

    pub fn and(mut self, path: Option<Path>, colour: Colour) -> Symbol {
        self.layers.extend(path.map(|path| (path, colour)));
        self
    }

    pub fn transformed(mut self, transform: Transform) -> Symbol {
        let layers = self.layers.into_iter();
        self.layers = layers
            .filter_map(|(path, colour)| Some((path.transform(transform)?, colour)))
            .collect();
        self
    }

    /// With a line round each shape, moved by `shift` to make it a shadow.
    pub fn edged(mut self, width: f32, shift: f32, colour: Colour) -> Symbol {
        let edge = |path| outline(path, width)?.transform(Transform::from_translate(shift, shift));
        let edges: Vec<_> = self.layers.iter().filter_map(|(path, _)| edge(path)).collect();
        self.layers.splice(0..0, edges.into_iter().map(|path| (path, colour)));
        self
    }

    pub fn width(&self) -> f32 {
        let widest = self.layers.iter().map(|(path, _)| path.bounds().width()).reduce(f32::max);
        widest.unwrap_or(1.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: (f32, f32), height: f32) {
        let place = Transform::from_row(height, 0.0, 0.0, height, centre.0, centre.1);
        if let Some(bitmap) = &self.bitmap {
            let unit = 1.1 / bitmap.height() as f32;
            let place = place.pre_translate(-0.57, -0.55).pre_scale(unit, unit);
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            canvas.pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &paint, place, None);
        }
        for (path, colour) in &self.layers {
            canvas.paint(path, Shader::SolidColor(colour.with_opacity(1.0)), place);
        }
    }
}
