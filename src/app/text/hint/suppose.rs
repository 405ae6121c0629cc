//! The words for "if this were a mine, then…".

use super::Tone;
use super::cast::{clue, clues, conclusion, letter};
use super::phrase::{Phrase, Teller};
use crate::app::text::Text;
use crate::engine::minesweeper::coach::advice::{Clash, Proof, Step};

const IF_MINE: Text = Text("If {0} were a mine, {1}.", "假如{0}是雷，{1}。");
const IF_SAFE: Text = Text("If {0} were safe, {1}.", "假如{0}不是雷，{1}。");
const THEN: Text = Text("Then {1}.", "接着，{1}。");
const BUT_THEN: Text = Text("But then {1}.", "可这样一来，{1}。");
const SO_SAFE: Text = Text("So {0} is safe.", "所以{0}是安全的。");
const SO_MINE: Text = Text("So {0} is a mine.", "所以{0}一定是雷。");

const WOULD_BE_SAFE: Text =
    Text("{0} would be full, making {1} safe", "{0}的雷就够了，{1}便不是雷");
const WOULD_BE_MINES: Text =
    Text("{0} would need {1:a mine/mines} in {1}", "为了凑够{0}，{1}就得是雷");

const TOO_MANY: Text = Text("{0} would have too many mines", "{0}周围的雷就太多了");
const TOO_FEW: Text = Text("{0} would have too few mines", "{0}周围的雷就不够了");
const ROOM_FOR: Text = Text(
    "{0} would have room for only {1} more {1:mine/mines}. Yet {2}, which is too many",
    "{0}就只能再有{1}颗雷。然而{2}，这就太多了",
);
const SHORT_OF: Text = Text(
    "{0} would still need {1} {1:mine/mines}. Yet {2}, which leaves it short",
    "{0}就还差{1}颗雷。然而{2}，这就凑不够了",
);
const AT_LEAST: Text = Text("{0} puts at least {1} in {2}", "{0}至少有{1}颗在{2}里");
const AT_MOST: Text = Text("{0} allows at most {1} in {2}", "{0}最多允许{2}里有{1}颗");

const OVER_TOTAL: Text = Text("that would take more mines than are left", "用到的雷就比剩下的还多");
const OVER_TOTAL_WITH: Text =
    Text("there would be too few mines left for {0}", "剩下的雷就不够{0}用了");
const UNDER_TOTAL: Text = Text("the mines that are left would not all fit", "剩下的雷就放不下了");
const UNDER_TOTAL_WITH: Text = Text(
    "{0} would not leave room for all the mines that are left",
    "在{0}的限制下，剩下的雷就放不下了",
);
const TANGLE: Text =
    Text("no way of placing the mines would fit {0}", "无论怎么摆雷，都无法同时满足{0}");

pub(super) fn tell(teller: &mut Teller, proof: &Proof, steps: &[Step], clash: &Clash) {
    let cell = &conclusion(teller, proof);
    let (mut opening, closing) =
        if proof.safe.is_empty() { (IF_SAFE, SO_MINE) } else { (IF_MINE, SO_SAFE) };
    let shares = if let Clash::Number { shares, .. } = clash { shares.len() } else { 0 };
    let purple = steps.iter().filter(|step| step.are_mines).count();
    let blue = steps.len() - purple + shares;
    // Groups of one colour are told apart by the small letter of the number that they belong to.
    let label = |groups: usize, clue: usize| {
        letter(proof, clue).filter(|_| groups > 1).map(|letter| letter.to_ascii_lowercase())
    };

    for step in steps {
        let (text, tone, groups) = match step.are_mines {
            true => (WOULD_BE_MINES, Tone::Purple, purple),
            false => (WOULD_BE_SAFE, Tone::Blue, blue),
        };
        let number = clue(teller, proof, step.clue);
        let cells = teller.cells(tone, label(groups, step.clue), &step.cells);
        teller.say(opening, &[cell, &teller.fill(text, &[&number, &cells])]);
        opening = THEN;
    }
    let failure = failure(teller, proof, clash, &|clue| label(blue, clue));
    teller.say(if steps.is_empty() { opening } else { BUT_THEN }, &[cell, &failure]);
    teller.say(closing, &[cell]);
}

fn failure(
    teller: &mut Teller,
    proof: &Proof,
    clash: &Clash,
    label: &dyn Fn(usize) -> Option<char>,
) -> Phrase {
    let (text, numbers) = match clash {
        Clash::Number { clue: failed, over, need, shares } => {
            let (alone, squeezed, bound) =
                if *over { (TOO_MANY, ROOM_FOR, AT_LEAST) } else { (TOO_FEW, SHORT_OF, AT_MOST) };
            let mut bounds = Vec::new();
            for share in shares {
                let number = clue(teller, proof, share.clue);
                let cells = teller.cells(Tone::Blue, label(share.clue), &share.cells);
                bounds.push(
                    teller.fill(bound, &[&number, &teller.count(share.mines.into()), &cells]),
                );
            }
            let (number, need) = (clue(teller, proof, *failed), teller.count((*need).into()));
            let text = if shares.is_empty() { alone } else { squeezed };
            return teller.fill(text, &[&number, &need, &teller.clauses(&bounds)]);
        }
        Clash::Total { clues, over } => match (over, clues.is_empty()) {
            (true, true) => (OVER_TOTAL, clues),
            (true, false) => (OVER_TOTAL_WITH, clues),
            (false, true) => (UNDER_TOTAL, clues),
            (false, false) => (UNDER_TOTAL_WITH, clues),
        },
        Clash::Tangle { clues } => (TANGLE, clues),
    };
    let numbers = clues(teller, proof, numbers);
    teller.fill(text, &[&numbers])
}
