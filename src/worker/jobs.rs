//! Answers a request. No browser is needed for that, so it is tested natively.

use super::messages::{Played, Reply, Request};
use crate::engine::Date;
use crate::engine::minesweeper::{Game, daily, deal_no_guess, hint, review, solve, verdict};
use crate::wording::{Lang, tell_hint, tell_verdict};

/// Runs the request in `bytes`, and gives each of its replies to `send`.
pub fn answer(bytes: &[u8], send: &mut dyn FnMut(Reply)) {
    let request = postcard::from_bytes(bytes).ok();
    let reply = request.and_then(|request| run(request, send));
    send(reply.unwrap_or(Reply::Unreadable));
}

fn run(request: Request, send: &mut dyn FnMut(Reply)) -> Option<Reply> {
    let game = |played: Played| Game::on(played.layout).replay(&played.moves).ok();
    Some(match request {
        Request::Deal { field, start, seed } => {
            let progress = &mut |percent| send(Reply::Progress(percent));
            Reply::Dealt(deal_no_guess(field, start, seed, progress))
        }
        Request::Daily(number) => {
            let (layout, start) = daily(Date::from_number(number)?);
            Reply::Daily(layout, start)
        }
        Request::Solve(position) => Reply::Solved(solve(&position)),
        Request::Hint { position, flags, near } => {
            let hint = hint(&position, &flags, near);
            Reply::Hinted(Lang::ALL.map(|lang| tell_hint(&hint, position.size(), lang)))
        }
        Request::Verdict(played) => {
            let (size, verdict) = (played.layout.size(), verdict(&game(played)?)?);
            Reply::Judged(
                Lang::ALL.map(|lang| tell_verdict(&verdict, size, lang)),
                verdict.avoidable(),
            )
        }
        Request::Review { played, safe_start } => {
            Reply::Reviewed(review(&game(played)?, safe_start))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minesweeper::formats::read_board;
    use crate::engine::minesweeper::{Action, CellId, Deal, DealError, Field, Move, Position};

    /// The replies to `bytes`, as the app would read them.
    fn replies(bytes: &[u8]) -> Vec<Reply> {
        let mut sent = Vec::new();
        answer(bytes, &mut |reply| sent.push(postcard::to_allocvec(&reply).unwrap()));
        sent.iter().map(|bytes| postcard::from_bytes(bytes).unwrap()).collect()
    }

    fn ask(request: &Request) -> Vec<Reply> {
        replies(&postcard::to_allocvec(request).unwrap())
    }

    #[test]
    fn each_request_gets_the_engines_answer() {
        let field = Field::new(9, 9, 10, Deal::NoGuess).unwrap();
        let (start, seed) = (field.size().centre(), u64::MAX);
        let layout = deal_no_guess(field, start, seed, &mut |_| {});
        assert_eq!(ask(&Request::Deal { field, start, seed }), [Reply::Dealt(layout)]);

        let date = Date::new(2027, 1, 1).unwrap();
        let (layout, start) = daily(date);
        assert_eq!(ask(&Request::Daily(date.number())), [Reply::Daily(layout, start)]);

        let position = Position::new(field.size(), 10, |cell| (cell.index() == 0).then_some(1));
        assert_eq!(ask(&Request::Solve(position.clone())), [Reply::Solved(solve(&position))]);
    }

    #[test]
    fn the_coach_answers_for_a_game_as_it_was_played() {
        let layout = read_board(b".*..\n....").unwrap();
        let moves = [0, 1].map(|at| Move { action: Action::Open, cell: CellId::new(at), at_ms: 0 });
        let game = Game::on(layout).replay(&moves).unwrap();
        let played = Played::of(&game).unwrap();
        let told = Lang::ALL.map(|lang| tell_verdict(&verdict(&game).unwrap(), game.size(), lang));
        let judged = Reply::Judged(told, Some(true));
        assert_eq!(ask(&Request::Verdict(played.clone())), [judged]);
        let reviewed = Reply::Reviewed(review(&game, true));
        assert_eq!(ask(&Request::Review { played, safe_start: true }), [reviewed]);

        let position = game.rewound(1).position().unwrap();
        let told = Lang::ALL.map(|lang| tell_hint(&hint(&position, &[], None), game.size(), lang));
        let hinted = Reply::Hinted(told);
        assert_eq!(ask(&Request::Hint { position, flags: Vec::new(), near: None }), [hinted]);
    }

    #[test]
    fn a_long_deal_reports_progress_before_its_answer() {
        // In two columns, nothing tells a lone mine from the cell beside it.
        let field = Field::new(2, 4, 1, Deal::NoGuess).unwrap();
        let replies = ask(&Request::Deal { field, start: field.size().cell(0).unwrap(), seed: 1 });
        let (last, before) = replies.split_last().unwrap();
        assert_eq!(*last, Reply::Dealt(Err(DealError::GaveUp)));
        assert_eq!(before, Vec::from_iter((1..100).map(Reply::Progress)));
    }

    #[test]
    fn nonsense_is_answered_as_unreadable() {
        assert_eq!(replies(&[]), [Reply::Unreadable]);
        assert_eq!(replies(&[99]), [Reply::Unreadable]);
        assert_eq!(ask(&Request::Daily(u32::MAX)), [Reply::Unreadable]);
    }
}
