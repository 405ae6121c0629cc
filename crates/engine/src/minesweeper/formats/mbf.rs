//! The `.mbf` files in which solvers and speed players' programs exchange boards.

use super::FileError;
use crate::minesweeper::{Field, Layout};

/// A layout as an `.mbf` file.
pub fn write_mbf(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.width() as u8, size.height() as u8];
    bytes.extend_from_slice(&(layout.mine_count() as u16).to_be_bytes());
    for (column, row) in layout.mines().map(|mine| size.locate(mine)) {
        bytes.extend_from_slice(&[column as u8, row as u8]);
    }
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, FileError> {
    let found = bytes.len();
    let Some((&[width, height, high, low], places)) = bytes.split_first_chunk() else {
        return Err(FileError::MbfLength { expected: 4, found });
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let expected = 4 + 2 * count;
    let size = Field::sides(width.into(), height.into());
    if found != expected {
        // The format has no signature, so only a header that makes sense tells it from a picture.
        let is_mbf = size.is_ok_and(|size| count < size.area());
        return Err(if is_mbf {
            FileError::MbfLength { expected, found }
        } else {
            FileError::Unknown
        });
    }
    let size = size.map_err(FileError::Field)?;
    let (mut mines, mut taken) = (Vec::new(), vec![false; size.area()]);
    for (mine, place) in (1..).zip(places.chunks_exact(2)) {
        let cell =
            size.at(place[0].into(), place[1].into()).ok_or(FileError::MbfOffBoard { mine })?;
        if std::mem::replace(&mut taken[cell.index()], true) {
            return Err(FileError::MbfRepeat { mine });
        }
        mines.push(cell);
    }
    super::playable(Layout::new(size, mines)).map_err(FileError::Field)
}
