//! Shapes on pixels.

use tiny_skia::{
    FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, Rect, Shader,
    SpreadMode, Stroke, Transform,
};

use crate::colour::Colour;

/// A rectangle in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// Its left side.
    pub x: f32,
    /// Its top.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Area {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Area {
        Area { x, y, width, height }
    }

    pub(crate) fn inset(self, by: f32) -> Area {
        Area::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Area {
        Area { x: self.x + right, y: self.y + down, ..self }
    }

    /// The point at these shares of the width and the height.
    pub(crate) fn at(self, across: f32, down: f32) -> (f32, f32) {
        (self.x + across * self.width, self.y + down * self.height)
    }

    /// The rectangle between two such points, on whole pixels.
    pub(crate) fn part(self, from: (f32, f32), to: (f32, f32)) -> Area {
        let ((left, top), (right, bottom)) = (self.at(from.0, from.1), self.at(to.0, to.1));
        let (left, top) = (left.round(), top.round());
        Area::new(left, top, right.round() - left, bottom.round() - top)
    }

    pub(crate) fn side(self) -> f32 {
        self.width.min(self.height)
    }

    pub(crate) fn rounded(self, radius: f32) -> Option<Path> {
        if radius < 0.5 {
            return Rect::from_xywh(self.x, self.y, self.width, self.height)
                .map(PathBuilder::from_rect);
        }
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| self.at(x, y));
        let mut path = PathBuilder::new();
        let start = self.at(0.0, 0.5);
        path.move_to(start.0, start.1);
        for (i, corner) in corners.into_iter().enumerate() {
            let (from, to) = (corners[(i + 3) % 4], corners[(i + 1) % 4]);
            let (enter, leave) = (towards(corner, from, radius), towards(corner, to, radius));
            path.line_to(enter.0, enter.1);
            path.quad_to(corner.0, corner.1, leave.0, leave.1);
        }
        path.close();
        path.finish()
    }
}

/// The point `distance` from `from` on the way to `to`, but no further than half-way.
pub fn towards(from: (f32, f32), to: (f32, f32), distance: f32) -> (f32, f32) {
    let share = (distance / (to.0 - from.0).hypot(to.1 - from.1)).min(0.5);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn polygon(points: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    path.finish()
}

pub fn outline(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&Stroke { width, ..Stroke::default() }, 40.0)
}

pub struct Canvas {
    pub pixmap: Pixmap,
    /// Whether edges are anti-aliased.
    pub is_smooth: bool,
}

impl Canvas {
    pub fn new(width: f32, height: f32, ground: Colour) -> Canvas {
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a canvas has an area");
        pixmap.fill(ground.with_opacity(1.0));
        Canvas { pixmap, is_smooth: true }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.pixmap.width() as f32, self.pixmap.height() as f32)
    }

    pub fn paint(&mut self, path: &Path, shader: Shader, transform: Transform) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
    }

    pub fn tint(&mut self, path: Option<Path>, colour: Colour, opacity: f32) {
        if let Some(path) = path {
            let shader = Shader::SolidColor(colour.with_opacity(opacity));
            self.paint(&path, shader, Transform::identity());
        }
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.tint(area.rounded(radius), colour, 1.0);
    }

    /// A line just inside `area`.
    pub fn frame(&mut self, area: Area, radius: f32, width: f32, colour: Colour) {
        let middle = area.inset(width / 2.0).rounded(radius);
        self.tint(middle.and_then(|path| outline(&path, width)), colour, 1.0);
    }

    /// From one colour at the top left to the other at `end`, in shares of the area.
    pub fn blend(&mut self, area: Area, radius: f32, colours: [Colour; 2], end: (f32, f32)) {
        let stops = [0, 1].map(|i| GradientStop::new(i as f32, colours[i].with_opacity(1.0)));
        let (from, to) = (Point::from_xy(area.x, area.y), area.at(end.0, end.1).into());
        let still = Transform::identity();
        let shader = LinearGradient::new(from, to, stops.to_vec(), SpreadMode::Pad, still);
        if let Some((path, shader)) = area.rounded(radius).zip(shader) {
            self.paint(&path, shader, still);
        }
    }

    /// Mitred edges just inside `area`: the first colour at the top left, the second opposite.
    pub fn bevel(&mut self, area: Area, width: f32, colours: [Colour; 2]) {
        let inner = area.inset(width);
        for (corner, colour) in [0.0, 1.0].into_iter().zip(colours) {
            let turns = [(0.0, 1.0), (corner, corner), (1.0, 0.0)];
            let outside = turns.iter().map(|&(x, y)| area.at(x, y));
            let inside = turns.iter().rev().map(|&(x, y)| inner.at(x, y));
            self.tint(polygon(&outside.chain(inside).collect::<Vec<_>>()), colour, 1.0);
        }
    }
}
