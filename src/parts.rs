//! Code and words that the release keeps out of the first download.

/// A part of the app could not be fetched. Asking for it again tries again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartError;

#[cfg(feature = "split")]
impl From<leptos::wasm_split::SplitLoaderError> for PartError {
    fn from(_: leptos::wasm_split::SplitLoaderError) -> PartError {
        PartError
    }
}

/// `from_part!(name, Type, value)` is a future of the value, which is most often a function. With
/// the `split` feature, all that only this value needs is in a wasm file of that name. Code that
/// several parts share becomes a file for each set of them, so keep the names few.
///
/// Unlike Leptos's `#[lazy]`, which is built on the same attribute, it does not panic if the file
/// can't be fetched.
macro_rules! from_part {
    ($part:ident, $type:ty, $value:expr) => {{
        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        fn load() -> Result<$type, $crate::parts::PartError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn load() -> Result<$type, $crate::parts::PartError> {
            Ok($value)
        }
        load()
    }};
}
pub(crate) use from_part;

/// Fetches what a game may come to need, so that it is there by then. If that fails, whatever needs
/// it tries again.
pub fn fetch_extras() {
    leptos::task::spawn_local(async { _ = from_part!(extras, (), ()).await });
}
