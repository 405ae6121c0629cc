//! How large a picture may be.

use crate::error::ReadError;

/// The most pixels that a picture may have. An 8K screen has 33 million.
pub const MAX_PIXELS: u64 = 36_000_000;

/// The most pixels that the reader works on, which is above a 4K screen. It shrinks a larger
/// picture by a whole factor, and a caller saves memory by doing so first: see [`working_size`].
const WORKING_PIXELS: u64 = 9_000_000;

/// The width and height of a PNG, JPEG, WebP, GIF, HEIC or AVIF, from the start of its file, so that too large
/// a picture is refused before it is decoded. A JPEG may state them only after its metadata.
///
/// ```
/// use ninesquare_screenshot::{ReadError, measure};
///
/// assert_eq!(measure(b"GIF89a\x80\x07\x38\x04\0\0\0"), Ok((1920, 1080)));
/// let huge = ReadError::TooLarge { width: 65535, height: 65535 };
/// assert_eq!(measure(b"GIF89a\xff\xff\xff\xff\0\0\0"), Err(huge));
/// ```
pub fn measure(file: &[u8]) -> Result<(u32, u32), ReadError> {
    let size = imagesize::blob_size(file).map_err(|_| ReadError::NotAPicture)?;
    let [width, height] = [size.width, size.height].map(|it| u32::try_from(it).unwrap_or(u32::MAX));
    check(width, height).map(|()| (width, height))
}

/// The size to which a picture may be shrunk, as it is decoded, with no loss to the reader.
///
/// ```
/// assert_eq!(ninesquare_screenshot::working_size(7680, 4320), (3840, 2160));
/// assert_eq!(ninesquare_screenshot::working_size(3840, 2160), (3840, 2160));
/// ```
pub fn working_size(width: u32, height: u32) -> (u32, u32) {
    let factor = shrinkage(width, height);
    ((width / factor).max(1), (height / factor).max(1))
}

pub(crate) fn shrinkage(width: u32, height: u32) -> u32 {
    if u64::from(width) * u64::from(height) > WORKING_PIXELS { 2 } else { 1 }
}

pub(crate) fn check(width: u32, height: u32) -> Result<(), ReadError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ReadError::NotAPicture),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(ReadError::TooLarge { width, height }),
    }
}
