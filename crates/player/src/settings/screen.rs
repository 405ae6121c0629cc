//! Boards that fill the player's screen, and the zoom that they chose for others.

use ninesquare_engine::minesweeper::{Deal, Field, Size};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The shortest side on which every deal has room.
const MIN_SIDE: usize = 5;
/// A share of mines at which the dealer has room to spare.
const EASY_PERCENT: usize = 30;

/// How thick the mines lie: about as on Beginner, Intermediate and Expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Density {
    /// 12% mines.
    Light = 12,
    /// 16%.
    Medium = 16,
    /// 20%.
    Dense = 20,
}

impl Density {
    /// The board for a room of so many whole cells. It is a custom board like any other, so each
    /// size keeps its own records.
    pub fn field(self, (across, down): (usize, usize), is_upright: bool) -> Option<Field> {
        // A board that is wider than high would be turned, and no longer fit.
        let across = if is_upright { across.min(down) } else { across };
        let [width, height] = [across, down].map(|side| side.clamp(MIN_SIDE, Size::MAX_SIDE));
        Field::new(width, height, (width * height * self as usize + 50) / 100, Deal::NoGuess).ok()
    }
}

/// For a board that is too dense for No guess, the nearest that is dealt readily.
pub fn with_fewer_mines(field: Field) -> Option<Field> {
    let size = field.size();
    let most = Deal::NoGuess.max_mines(size).min(size.area() * EASY_PERCENT / 100);
    Field::new(size.width(), size.height(), most.min(field.mines() * 4 / 5), Deal::NoGuess).ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Zoom {
    width: usize,
    height: usize,
    px: u8,
}

/// The cell size for each of the last sizes of board that were zoomed, latest first. What suits
/// Expert would crop Beginner, so one zoom does not serve all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zooms([Option<Zoom>; 6]);

impl Zooms {
    /// The least CSS pixels a cell.
    pub const SMALLEST: u8 = 12;
    /// The most.
    pub const LARGEST: u8 = 120;

    /// The zoom for boards of this size; `None` if they are to fit.
    pub fn get(self, size: Size) -> Option<u8> {
        let zoom = self.0.into_iter().flatten().find(|zoom| zoom.is_for(size))?;
        Some(zoom.px.clamp(Zooms::SMALLEST, Zooms::LARGEST))
    }

    /// Remembers a zoom, or forgets it.
    pub fn set(&mut self, size: Size, px: Option<u8>) {
        let latest = px.map(|px| Zoom { width: size.width(), height: size.height(), px });
        let others = self.0.into_iter().flatten().filter(|zoom| !zoom.is_for(size));
        let mut zooms = latest.into_iter().chain(others);
        self.0 = std::array::from_fn(|_| zooms.next());
    }
}

impl Zoom {
    fn is_for(self, size: Size) -> bool {
        (self.width, self.height) == (size.width(), size.height())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_fills_its_room_in_three_densities() {
        let fields =
            Density::VARIANTS.iter().map(|it| it.field((9, 11), true).unwrap().to_string());
        assert_eq!(Vec::from_iter(fields), ["9x11x12", "9x11x16", "9x11x20"]);
        assert_eq!(Density::Light.field((12, 7), false).unwrap().to_string(), "12x7x10");
        assert_eq!(Density::Light.field((8, 7), true).unwrap().to_string(), "7x7x6");
    }

    #[test]
    fn any_room_gives_a_board() {
        assert_eq!(Density::Dense.field((0, 0), true).unwrap().to_string(), "5x5x5");
        assert_eq!(Density::Dense.field((190, 105), false).unwrap().to_string(), "100x100x2000");
    }

    #[test]
    fn each_size_keeps_its_zoom_until_it_is_the_oldest() {
        let size = |side| Size::new(side, side).unwrap();
        let mut zooms = Zooms::default();
        (2..=8).for_each(|side| zooms.set(size(side), Some(side as u8 * 10)));
        zooms.set(size(5), None);
        zooms.set(size(4), Some(255));
        let kept = [None, Some(30), Some(120), None, Some(60)];
        assert_eq!([2, 3, 4, 5, 6].map(|side| zooms.get(size(side))), kept);
    }
}
