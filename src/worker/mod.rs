//! A second wasm binary, built for speed, that runs the engine's slow calls off the main thread.

mod jobs;
pub(crate) mod messages;
#[cfg(target_arch = "wasm32")]
mod scope;

#[cfg(target_arch = "wasm32")]
pub use scope::serve;
