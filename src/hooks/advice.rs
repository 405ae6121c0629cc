//! Asking the coach. Its code comes later, since a first game may never need it.

use std::sync::Arc;

use futures_util::future::{FutureExt, LocalBoxFuture};
use ninesquare_engine::minesweeper::{CellId, Density, Diagram, Rules, Size, Sketch, Verdict};
use ninesquare_worker::Purpose;
use ninesquare_worker::jobs::{GiveHint, Inquire, Judge};

use crate::failure::Failure;
use crate::parts::from_part;
use crate::providers::worker::Workers;
use crate::text::Locale;
use crate::text::explanation::{
    Explanation, explain_cell, explain_hint, explain_start, explain_verdict,
};

#[derive(Clone, PartialEq)]
pub enum Question {
    Hint(GiveHint),
    Cell(Diagram, CellId, Rules),
    Verdict(Judge, Size),
    /// A first click that is safe, or one that was pointed out before the game was lost elsewhere.
    Start {
        cell: CellId,
        size: Size,
        was_ignored: bool,
    },
}

/// What was proved, ready to be told in any language.
#[derive(Clone)]
pub struct Advice {
    pub explain: Arc<dyn Fn(Locale) -> Option<Explanation> + Send + Sync>,
    /// Whether it is the verdict that luck decided a loss.
    pub is_unlucky: bool,
}

impl Advice {
    pub fn new(explain: impl Fn(Locale) -> Option<Explanation> + Send + Sync + 'static) -> Advice {
        Advice { explain: Arc::new(explain), is_unlucky: false }
    }
}

type Ask = fn(Workers, Question) -> LocalBoxFuture<'static, Result<Advice, Failure>>;

pub async fn ask_coach(workers: Workers, question: Question) -> Result<Advice, Failure> {
    let purpose = match question {
        Question::Hint(_) | Question::Cell(..) | Question::Start { .. } => Purpose::Hint,
        Question::Verdict(..) => Purpose::Verdict,
    };
    let ask = from_part!(extras, Ask, |workers, question| answer(workers, question).boxed_local());
    ask.await.or(Err(Failure::NotLoaded(purpose)))?(workers, question).await
}

async fn answer(workers: Workers, question: Question) -> Result<Advice, Failure> {
    Ok(match question {
        Question::Hint(job) => {
            let (hint, size) = (workers.run(&job).await?, job.position.size());
            Advice::new(move |locale| Some(explain_hint(&hint, size, locale)))
        }
        Question::Cell(diagram, cell, rules) => {
            let job = Inquire {
                sketch: Sketch::from(&diagram),
                density: Density::default(),
                cell,
                rules,
            };
            let answer = workers.run(&job).await?;
            Advice::new(move |locale| {
                Some(explain_cell(answer.as_ref()?, cell, &job.sketch, locale))
            })
        }
        Question::Start { cell, size, was_ignored } => {
            Advice::new(move |locale| Some(explain_start(cell, was_ignored, size, locale)))
        }
        Question::Verdict(job, size) => {
            let loss = workers.run(&job).await?;
            let is_unlucky =
                loss.as_ref().is_some_and(|it| matches!(it.verdict, Verdict::Unlucky { .. }));
            let explain = move |locale| Some(explain_verdict(loss.as_ref()?, size, locale));
            Advice { is_unlucky, ..Advice::new(explain) }
        }
    })
}
