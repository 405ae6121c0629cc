//! Starts the Web Worker. Trunk builds this beside the app; natively it does nothing.

fn main() {
    #[cfg(target_arch = "wasm32")]
    ninesquare::serve();
}
