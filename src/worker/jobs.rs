//! Answers a request. No browser is needed for that, so it is tested natively.

use super::messages::{Reply, Request};
use crate::engine::Date;
use crate::engine::minesweeper::{daily, deal_no_guess, solve};

/// Runs the request in `bytes`, and gives each of its replies to `send`.
pub fn answer(bytes: &[u8], send: &mut dyn FnMut(Reply)) {
    let reply = match postcard::from_bytes(bytes) {
        Ok(Request::Deal { field, start, seed }) => {
            let progress = &mut |percent| send(Reply::Progress(percent));
            Reply::Dealt(deal_no_guess(field, start, seed, progress))
        }
        Ok(Request::Daily(number)) => match Date::from_number(number).map(daily) {
            Some((layout, start)) => Reply::Daily(layout, start),
            None => Reply::Unreadable,
        },
        Ok(Request::Solve(position)) => Reply::Solved(solve(&position)),
        Err(_) => Reply::Unreadable,
    };
    send(reply);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::minesweeper::{Deal, DealError, Field, Position};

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
