//! Reading a binary file from front to back. Numbers are big-endian.

use super::error::Damage;
use crate::minesweeper::formats::playable;
use crate::minesweeper::{Field, Layout, Size};

/// The part of a file that is not read yet. Reading past its end is [`Damage::Cut`].
#[derive(Clone, Copy)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Damage> {
        self.0.split_off(..count).ok_or(Damage::Cut)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Damage> {
        let (&first, rest) = self.0.split_first_chunk().ok_or(Damage::Cut)?;
        self.0 = rest;
        Ok(first)
    }

    pub fn u8(&mut self) -> Result<u8, Damage> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Damage> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Damage> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Damage> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Damage> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes up to a zero byte, which is passed over.
    pub fn text(&mut self) -> Result<&'a [u8], Damage> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(Damage::Cut)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// A width, a height, a count, and each mine's column and row, which count from `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout, Damage> {
        let [width, height] = self.array()?;
        let (size, count) = (sides(width.into(), height.into())?, self.u16()?.into());
        self.mines(size, count, |[x, y]| [x.wrapping_sub(first), y.wrapping_sub(first)])
    }

    /// Two bytes for each mine, which `place` turns into its column and row.
    pub fn mines(
        &mut self,
        size: Size,
        count: usize,
        place: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Layout, Damage> {
        let places = self.take(2 * count)?.as_chunks().0.iter().map(|&pair| place(pair));
        checked(Layout::new(size, places.filter_map(|[x, y]| size.at(x.into(), y.into()))), count)
    }
}

pub fn sides(width: usize, height: usize) -> Result<Size, Damage> {
    Field::sides(width, height).map_err(Damage::Field)
}

/// Passes a layout that has the mines stated. A repeat, or one off the board, leaves it short.
pub fn checked(layout: Layout, stated: usize) -> Result<Layout, Damage> {
    if layout.mine_count() != stated {
        return Err(Damage::Damaged);
    }
    playable(layout).map_err(Damage::Field)
}
