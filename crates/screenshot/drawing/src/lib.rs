//! Seeded pictures of Minesweepers that nobody has written, in windows on cluttered screens.
//!
//! They train and test the screenshot reader, and are no part of the product. Every skin is put
//! together at random from tiles, typefaces and figures; none copies a program's art.
//!
//! ```
//! use ninesquare_drawing::{Fonts, Plan, draw};
//!
//! let drawing = draw(7, Plan::Window, &Fonts::default());
//! assert_eq!(drawing.faces.len(), drawing.size.area());
//! ```

mod board;
mod canvas;
mod chrome;
mod colour;
mod decoys;
mod dice;
mod figures;
mod fonts;
mod glyph;
mod lettering;
mod overlays;
mod play;
mod scene;
mod skin;
mod strokes;
mod symbol;
mod tile;
mod tiling;
mod wear;

pub use canvas::Area;
pub use decoys::Decoy;
pub use dice::Dice;
pub use fonts::Fonts;
pub use glyph::glyph;
pub use scene::{Drawing, Plan, draw};
