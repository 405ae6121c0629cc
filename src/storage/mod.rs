//! `localStorage`, and its copy in IndexedDB. `docs/storage.md` describes what is in them.

mod local;
mod mirror;
mod texts;

pub use local::LocalStore;
pub use mirror::Mirror;
pub use texts::own_key;
