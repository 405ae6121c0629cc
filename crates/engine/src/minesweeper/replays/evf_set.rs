//! An `.evfs` file: many EVF replays in one.

use super::bytes::Bytes;
use super::error::Damage;
use super::evf;

/// One file of a set. It is left unread, so that a long set can be read a game at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name that the set gives it.
    pub name: String,
    /// What to pass to [`read_file`](super::read_file).
    pub bytes: Vec<u8>,
}

/// The files of a set; `None` unless the first is whole and begins as an EVF does.
pub fn read(file: &[u8]) -> Option<Result<Vec<Entry>, Damage>> {
    let mut bytes = Bytes(file.strip_prefix(&[0])?);
    let checksum = bytes.u16().ok()?.into();
    let first = read_entry(&mut bytes, checksum).ok()?;
    let rest =
        std::iter::from_fn(|| (!bytes.0.is_empty()).then(|| read_entry(&mut bytes, checksum)));
    Some([Ok(first)].into_iter().chain(rest).collect())
}

fn read_entry(bytes: &mut Bytes, checksum: usize) -> Result<Entry, Damage> {
    let (name, length) = (bytes.text()?, bytes.u32()?);
    let file = bytes.take(length as usize)?;
    bytes.take(checksum)?;
    if !evf::begins(file) {
        return Err(Damage::Damaged);
    }
    Ok(Entry { name: String::from_utf8_lossy(name).into(), bytes: file.into() })
}
