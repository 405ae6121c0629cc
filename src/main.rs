//! Mounts the app.

fn main() {
    ninesquare::mount();
}
