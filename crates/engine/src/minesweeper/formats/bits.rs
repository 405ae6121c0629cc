//! Numbers packed into bits, least significant bit first.

use crate::minesweeper::{Layout, Size};

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Writer {
    /// Writes the low `count` bits of `value`, 32 at most.
    pub fn bits(&mut self, value: u32, count: u32) {
        self.pending |= (u64::from(value) & ((1 << count) - 1)) << self.pending_bits;
        self.pending_bits += count;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    /// Writes an exponential Golomb code: `order + 1` bits for a value below 2^`order`, and two
    /// more for each doubling.
    pub fn number(&mut self, value: u32, order: u32) {
        let shifted = u64::from(value) + (1 << order);
        let length = shifted.ilog2();
        self.bits(0, length - order);
        self.bits(1, 1);
        self.bits(shifted as u32, length);
    }

    /// Writes one bit for each cell, set for a mine.
    pub fn layout(&mut self, layout: &Layout) {
        layout.size().cells().for_each(|cell| self.bits(layout.is_mine(cell).into(), 1));
    }

    /// The bytes, the last one filled with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.bits(0, 7);
        self.bytes
    }
}

/// Reads what a [`Writer`] wrote. Each call gives `None` past the end.
pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    pub fn new(bytes: &[u8]) -> Reader<'_> {
        Reader { bytes, at: 0 }
    }

    pub fn bit(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (self.at % 8) & 1;
        self.at += 1;
        Some(bit == 1)
    }

    pub fn bits(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, place| Some(value | u32::from(self.bit()?) << place))
    }

    pub fn number(&mut self, order: u32) -> Option<u32> {
        let mut length = order;
        while !self.bit()? {
            length += 1;
            if length > u32::BITS {
                return None;
            }
        }
        let shifted = 1 << length | u64::from(self.bits(length)?);
        u32::try_from(shifted - (1 << order)).ok()
    }

    pub fn layout(&mut self, size: Size) -> Option<Layout> {
        let mut mines = Vec::new();
        for cell in size.cells() {
            if self.bit()? {
                mines.push(cell);
            }
        }
        Some(Layout::new(size, mines))
    }

    /// Whether only the zeros that fill the last byte are left.
    pub fn is_finished(&mut self) -> bool {
        let left = self.bytes.len() * 8 - self.at;
        left < 8 && self.bits(left as u32) == Some(0)
    }
}
