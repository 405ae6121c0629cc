//! Every job.

mod coach;
mod deal;
mod files;

pub use coach::{GiveHint, Judge, Judgement, Review, Solve};
pub use deal::{DealDaily, DealNoGuess};
pub use files::{ExportBackup, ExportCsv, ImportBackup, Imported, ReadBoard};
