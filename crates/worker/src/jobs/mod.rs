//! Every job.

mod analysis;
mod coach;
mod deal;
mod deletion;
mod files;
mod hunt;
mod picture;
mod progress;
mod puzzles;
mod replays;
mod study;
mod ultimate;

pub use analysis::{Examine, Findings, Follow, Inquire, ReadPosition};
pub use coach::{CountGuesses, GiveHint, Judge, JudgeStored, Review, Reviewed, Solve};
pub use deal::{DealNoGuess, DealWithLogic};
pub use deletion::{DeleteGames, RestoreGames};
pub use files::{ExportBackup, ExportCsv, Identify, ImportBackup, Imported};
pub use hunt::{HuntPick, HuntReview};
pub use picture::{PictureError, ReadPicture, Scan};
pub use progress::{CategoryQuery, WeighLuck};
pub use puzzles::{Introduce, MakePuzzle, Posed, Refutation, Refute, SetPuzzle};
pub use replays::{ImportOutcome, ImportReplays, ImportReport, Refusal, WriteEvf};
pub use study::{FindLapses, ReadGames, Studied, StudyGames};
pub use ultimate::{UltimateHint, UltimateMove, UltimateReview};
