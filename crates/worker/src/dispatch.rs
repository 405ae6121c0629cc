//! From a job's bytes to its answer's. No browser is needed for that, so it is tested natively.

use futures_util::FutureExt;

use crate::job::{Context, Job, Registered, Reply};
use crate::jobs;

macro_rules! register {
    ($($job:ident,)*) => {
        $(impl Registered for jobs::$job {
            const NAME: &'static str = stringify!($job);
        })*

        pub(crate) async fn answer(bytes: &[u8], context: &mut Context<'_>) -> Vec<u8> {
            let (name, job): (&str, &[u8]) = postcard::take_from_bytes(bytes).unwrap_or_default();
            // Boxing keeps each job a function of its own. A browser compiles a function when it is
            // first called, so with all in one, the first job would wait for the code of every other.
            let work = match name {
                $(jobs::$job::NAME => run::<jobs::$job>(job, context).boxed_local(),)*
                _ => return Reply::<()>::Unreadable.to_bytes(),
            };
            work.await
        }
    };
}

register! {
    CountGuesses,
    DealNoGuess,
    DealWithLogic,
    DeleteGames,
    Examine,
    ExportBackup,
    ExportCsv,
    FindLapses,
    Follow,
    GiveHint,
    HuntPick,
    HuntReview,
    Identify,
    ImportBackup,
    ImportReplays,
    Inquire,
    Introduce,
    Judge,
    JudgeStored,
    MakePuzzle,
    ReadGames,
    ReadPicture,
    ReadPosition,
    Refute,
    RestoreGames,
    Review,
    SetPuzzle,
    Solve,
    StudyGames,
    UltimateHint,
    UltimateMove,
    UltimateReview,
    WeighLuck,
    WriteEvf,
}

async fn run<J: Job>(bytes: &[u8], context: &mut Context<'_>) -> Vec<u8> {
    match postcard::from_bytes::<J>(bytes) {
        Ok(job) => Reply::Done(job.run(context).await),
        Err(_) => Reply::Unreadable,
    }
    .to_bytes()
}

#[cfg(test)]
mod tests {
    use ninesquare_engine::minesweeper::formats::encode_game;
    use ninesquare_engine::minesweeper::{
        Action, CellId, Deal, DealError, Field, Position, Rules, Start, analyse, deal_no_guess,
        hint, loss, solve,
    };
    use ninesquare_engine::testing;
    use ninesquare_engine::testing::players::click;

    use super::*;
    use crate::jobs::{DealNoGuess, GiveHint, Judge, Review, Solve};

    /// The percentages that `bytes` report, and their last reply.
    fn replies<T: serde::Serialize + serde::de::DeserializeOwned>(
        bytes: &[u8],
    ) -> (Vec<Reply<()>>, Reply<T>) {
        let mut progress = Vec::new();
        let mut send = |bytes: Vec<u8>| progress.push(Reply::from_bytes(&bytes));
        let last = pollster::block_on(answer(bytes, &mut Context::new(Vec::new(), &mut send)));
        (progress, Reply::from_bytes(&last))
    }

    fn ask<J: Job>(job: J) -> J::Output {
        let Reply::Done(output) = replies(&job.to_bytes()).1 else { panic!("no answer") };
        output
    }

    #[test]
    fn each_job_gets_the_engines_answer() {
        let field = Field::new(9, 9, 10, Deal::NoGuess).unwrap();
        let (start, seed) = (field.size().centre(), u64::MAX);
        let layout = deal_no_guess(field, start, seed, &mut |_| {});
        assert_eq!(ask(DealNoGuess { field, start, seed }), layout);

        let position = Position::new(field.size(), 10, |cell| (cell.index() == 0).then_some(1));
        assert_eq!(ask(Solve(position.clone(), Rules::Standard)), solve(&position));
    }

    #[test]
    fn the_coach_answers_for_a_game_as_it_was_played() {
        let mut game = testing::game("....\n*...");
        [0, 4].into_iter().for_each(|at| click(&mut game, Action::Open, CellId::new(at)));
        let (replay, rules) = (encode_game(&game), Rules::Standard);
        assert_eq!(ask(Judge { replay: replay.clone(), rules }), Some(loss(&game).unwrap()));
        let review = Review { replay, rules, start: Start::Protected, can_be_judged: true };
        let unjudged = ask(Review { can_be_judged: false, ..review.clone() });
        assert!(unjudged.assessments.is_empty() && unjudged.moments.is_empty());
        assert!(unjudged.luck.is_none() && unjudged.zini.is_some());
        let reviewed = ask(review);
        assert_eq!(reviewed.assessments, analyse(&game, Start::Protected).assessments);

        let position = game.rewound(1).position().unwrap();
        let due = hint(&position, &[], None);
        assert_eq!(ask(GiveHint { position, flags: Vec::new(), near: None, rules }), due);
    }

    #[test]
    fn a_long_deal_reports_progress_before_its_answer() {
        // In two columns, nothing tells a lone mine from the cell beside it.
        let field = Field::new(2, 4, 1, Deal::NoGuess).unwrap();
        let job = DealNoGuess { field, start: CellId::new(0), seed: 1 };
        let (progress, last) = replies::<<DealNoGuess as Job>::Output>(&job.to_bytes());
        assert_eq!(last, Reply::Done(Err(DealError::GaveUp)));
        assert_eq!(progress, Vec::from_iter((1..100).map(Reply::Progress)));
    }

    #[test]
    fn nonsense_is_answered_as_unreadable() {
        for bytes in [&b""[..], b"\x63", b"\x05Solve\x01x"] {
            assert_eq!(replies::<()>(bytes).1, Reply::Unreadable);
        }
    }
}
