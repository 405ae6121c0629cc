//! Why slow work has no answer.

use ninesquare_worker::Purpose;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The code of a page could not be fetched.
    Page,
    /// Nor could that of a piece of one.
    Piece,
    /// Nor could the words of a language.
    Language,
    /// The worker, or the code that tells its answer, could not be fetched or has crashed.
    NotLoaded(Purpose),
    /// The worker did not answer, and nor did the one that replaced it.
    Silent(Purpose),
}
