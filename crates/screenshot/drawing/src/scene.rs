//! A whole picture, and the truth about it.

use image::{RgbaImage, imageops::crop_imm};
use ninesquare_engine::minesweeper::{Face, Size};

use crate::canvas::{Area, Canvas};
use crate::tiling::Family;
use crate::{
    Decoy, Dice, Fonts, board::Board, chrome, colour::Colour, overlays, play, skin::Skin, wear,
};

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A game somewhere on a screen of 1920 × 1080, before any scaling.
    Screen,
    /// A game with a little of what is round it.
    Window,
    /// A game that the picture's edges cut through.
    Part,
    /// A small board that breaks the rules, to train on.
    Exercise,
    /// No game.
    Decoy(Decoy),
}

/// A picture of a board.
pub struct Drawing {
    /// The pixels.
    pub image: RgbaImage,
    /// The family of its skin.
    pub look: String,
    /// The wholly visible cells.
    pub size: Size,
    /// Where they are.
    pub area: Area,
    /// What each shows; nothing for a decoy.
    pub faces: Vec<Face>,
    /// The number in the mine counter, if one was drawn.
    pub counter: Option<i32>,
}

/// The picture that `seed` gives.
pub fn draw(seed: u64, plan: Plan, fonts: &Fonts) -> Drawing {
    let dice = &mut Dice::new(seed);
    let skin = Skin::any(dice, fonts);
    let is_text = skin.tiling.family == Family::Text;
    let (columns, rows) = match plan {
        Plan::Exercise => (dice.count(4, 7), dice.count(4, 7)),
        Plan::Decoy(_) => (dice.count(7, 9), dice.count(6, 9)),
        _ if dice.chance(0.5) => dice.pick(&[(9, 9), (8, 8), (10, 10), (16, 16), (30, 16)]),
        _ => (dice.count(7, 24), dice.count(7, 18)),
    };
    let size = Size::new(columns, rows).expect("the sides are within the limits");
    let height = dice.scale(if is_text { 18.0 } else { 15.0 }, 48.0);
    let aspect = match plan {
        Plan::Decoy(Decoy::Spreadsheet) => dice.between(1.5, 3.5),
        _ if is_text => dice.pick(&[0.55, 0.9, 1.0, 1.0, 1.1, 1.4]),
        _ => 1.0 + dice.sometimes(0.1, -0.2, 0.4),
    };
    let is_whole = dice.chance(0.75);
    let cell = [height * aspect, height].map(|side| if is_whole { side.round() } else { side });
    let (width, height) = (cell[0] * columns as f32, cell[1] * rows as f32);
    let mut room =
        || (cell[1] * dice.between(1.3, if plan == Plan::Exercise { 2.2 } else { 6.0 })).round();
    let (mut left, mut top) = (room(), room() + cell[1].round());
    let mut screen = (left + width + room(), top + height + room());
    if plan == Plan::Screen && screen.0 < 1920.0 && screen.1 < 1080.0 {
        left += dice.between(0.0, 1920.0 - screen.0).round();
        top += dice.between(0.0, 1080.0 - screen.1).round();
        screen = (1920.0, 1080.0);
    }
    let area = Area::new(left, top, width, height);
    let mut canvas = Canvas::new(screen.0, screen.1, Colour::any(dice));
    let things = dice.count(0, if plan == Plan::Screen { 12 } else { 3 });
    chrome::desktop(&mut canvas, dice, fonts, things);
    let (mut faces, mut counter, mut look) =
        (Vec::new(), None, format!("{:?}", skin.tiling.family));
    if let Plan::Decoy(decoy) = plan {
        decoy.draw(&mut canvas, dice, fonts, size, area);
        look = "none".into();
    } else {
        faces = if plan == Plan::Exercise {
            play::enriched(dice, size)
        } else {
            play::played(dice, size)
        };
        if is_text && plan != Plan::Exercise && dice.chance(0.3) {
            chrome::rulers(&mut canvas, &skin, area, cell.into(), dice.count(0, 1));
        } else {
            counter = chrome::window(&mut canvas, dice, fonts, &skin, (area, cell[1]));
        }
        let digit = skin.sprite(Face::Open(1)).height * cell[1];
        canvas.is_smooth = digit < 9.0 || dice.chance(0.85);
        let board = Board { size, faces: &faces, area, skin: &skin };
        board.draw(&mut canvas, dice);
        overlays::draw(&mut canvas, dice, &board);
    }
    let (wide, high) = (canvas.pixmap.width(), canvas.pixmap.height());
    let image = RgbaImage::from_raw(wide, high, canvas.pixmap.take()).expect("four bytes a pixel");
    let mut drawing = Drawing { image, look: look.to_lowercase(), size, area, faces, counter };
    if plan == Plan::Part {
        drawing.crop([(); 4].map(|()| dice.pick(&[-0.5, 0.0, 0.5, 1.0, 1.4, 2.6])));
    } else if matches!(plan, Plan::Exercise | Plan::Window) && dice.chance(0.15) {
        drawing.crop([(); 4].map(|()| -dice.sometimes(0.6, 0.0, 0.5)));
    }
    let least = (6.5 / skin.sprite(Face::Open(1)).height).max(11.0);
    let before = drawing.image.dimensions();
    drawing.image = wear::worn(dice, drawing.image, cell[1], least);
    let (across, down) = (
        drawing.image.width() as f32 / before.0 as f32,
        drawing.image.height() as f32 / before.1 as f32,
    );
    let Area { x, y, width, height } = drawing.area;
    drawing.area = Area::new(x * across, y * down, width * across, height * down);
    drawing
}

impl Drawing {
    /// Cuts the picture this many cells inside the board's left, top, right and bottom.
    fn crop(&mut self, depths: [f32; 4]) {
        let (columns, rows) = (self.size.width(), self.size.height());
        let (wide, high) = (self.area.width / columns as f32, self.area.height / rows as f32);
        let inner = |[left, top, right, bottom]: [f32; 4]| {
            let (width, height) = (columns as f32 - left - right, rows as f32 - top - bottom);
            Area::new(
                self.area.x + left * wide,
                self.area.y + top * high,
                width * wide,
                height * high,
            )
        };
        let lost = depths.map(|depth| depth.ceil().max(0.0));
        let (kept, whole) = (inner(depths).part((0.0, 0.0), (1.0, 1.0)), inner(lost));
        let [x, y, width, height] = [kept.x, kept.y, kept.width, kept.height].map(|it| it as u32);
        self.image = crop_imm(&self.image, x, y, width, height).to_image();
        self.area = whole.moved(-kept.x, -kept.y);
        let [left, top, right, bottom] = lost.map(|count| count as usize);
        let lines = self.faces.chunks(columns).take(rows - bottom).skip(top);
        self.faces = lines.flat_map(|line| &line[left..columns - right]).copied().collect();
        self.size = Size::new(columns - left - right, rows - top - bottom).expect("cells are left");
        self.counter = None;
    }
}
