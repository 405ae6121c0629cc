//! A game's envelope, written from `docs/formats.md`, to wrap bodies that the encoder never would.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};

pub fn seal(version: u8, body: &[u8]) -> String {
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&[&[version], body].concat());
    let length = &body.len().to_le_bytes()[..3];
    URL_SAFE_NO_PAD.encode([&[version], length, &sum.to_le_bytes(), body].concat())
}
