//! Every job.

mod coach;
mod deal;
mod files;
mod puzzles;
mod study;

pub use coach::{GiveHint, Judge, Judgement, Review, Solve};
pub use deal::{DealDaily, DealNoGuess, DealWithLogic};
pub use files::{ExportBackup, ExportCsv, Identify, ImportBackup, Imported};
pub use puzzles::{Introduce, MakePuzzle, Posed, Refutation, Refute, SetPuzzle};
pub use study::{FindLapses, ReadGames, Studied, StudyGames};
