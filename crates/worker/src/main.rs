//! Starts the Web Worker. Trunk builds this beside the app.

fn main() {
    ninesquare_worker::serve();
}
