//! The words for "if this were a mine, then…".

use super::Tone;
use super::cast::{clue, clues, conclusion, letter};
use super::phrase::{Phrase, Teller};
use crate::app::text::Text;
use crate::engine::minesweeper::coach::advice::{Clash, Proof, Step};

const IF_MINE: Text = Text("If {0} were a mine, {1}.", "假如{0}是雷，{1}。");
const IF_SAFE: Text = Text("If {0} were safe, {1}.", "假如{0}不是雷，{1}。");
const THEN: Text = Text("Then {1}.", "于是{1}。");
const BUT_THEN: Text = Text("But then {1}.", "可这样一来，{1}。");
const SO_SAFE: Text = Text("So {0} is safe.", "所以{0}是安全的。");
const SO_MINE: Text = Text("So {0} is a mine.", "所以{0}一定是雷。");

const WOULD_BE_SAFE: Text =
    Text("{0} would need no more, so {1} would be safe", "{0}的雷就够了，{1}便没有雷");
const WOULD_BE_MINES: Text =
    Text("{0} would need {1} to be {1:a mine/mines}", "{0}还差的雷就只能是{1}");
const TOGETHER_SAFE: Text =
    Text("{2} and {0} together would make {1} safe", "结合{2}和{0}，{1}便没有雷");
const TOGETHER_MINES: Text =
    Text("{2} and {0} together would make {1} {1:a mine/mines}", "结合{2}和{0}，{1}就得是雷");

const TOO_MANY: Text = Text("{0} would touch too many mines", "{0}周围的雷就太多了");
const TOO_FEW: Text = Text("{0} could not get enough mines", "{0}的雷就凑不够了");
const ROOM_FOR: Text = Text(
    "{0} would have room for only {1} more. Yet it touches {2}, which is too many",
    "{0}最多只能再有{1}颗雷。可是{2}，这些格子又都挨着它，雷就超了",
);
const SHORT_OF: Text = Text(
    "{0} would still need {1} {1:mine/mines}. Yet {2}, which leaves it short",
    "{0}就还差{1}颗雷。可是{2}，这就凑不够了",
);
const AT_LEAST: Text = Text("{2} (where {0} needs {1})", "{0}要求{2}里至少有{1}颗");
const AT_MOST: Text = Text("{0} allows only {1} in {2}", "{0}只允许{2}里有{1}颗");

const OVER_TOTAL: Text = Text("that would take more mines than are left", "用到的雷就比剩下的还多");
const OVER_TOTAL_WITH: Text =
    Text("there would be too few mines left for {0}", "剩下的雷就不够{0}用了");
const UNDER_TOTAL: Text = Text("the mines that are left would not all fit", "剩下的雷就放不下了");
const UNDER_TOTAL_WITH: Text = Text(
    "the mines that are left could not all fit without giving {0} too many",
    "受{0}限制，剩下的雷就放不下了",
);
const TANGLE: Text =
    Text("no way of placing the mines would satisfy {0}", "无论怎么摆雷，都无法同时满足{0}");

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
        let (texts, tone, groups) = match step.are_mines {
            true => ([WOULD_BE_MINES, TOGETHER_MINES], Tone::Purple, purple),
            false => ([WOULD_BE_SAFE, TOGETHER_SAFE], Tone::Blue, blue),
        };
        let text = texts[usize::from(step.with.is_some())];
        let [number, other] =
            [step.clue, step.with.unwrap_or(step.clue)].map(|index| clue(teller, proof, index));
        let cells = teller.cells(tone, label(groups, step.clue), &step.cells);
        teller.say(opening, &[cell, &teller.fill(text, &[&number, &cells, &other])]);
        opening = THEN;
    }
    // Two groups in all need no letters: each gets a colour.
    let paint = |place: usize, clue: usize| match (steps.len(), shares) {
        (0, 2) => (if place == 0 { Tone::Blue } else { Tone::Purple }, None),
        _ => (Tone::Blue, label(blue, clue)),
    };
    let failure = failure(teller, proof, clash, &paint);
    teller.say(if steps.is_empty() { opening } else { BUT_THEN }, &[cell, &failure]);
    teller.say(closing, &[cell]);
}

fn failure(
    teller: &mut Teller,
    proof: &Proof,
    clash: &Clash,
    paint: &dyn Fn(usize, usize) -> (Tone, Option<char>),
) -> Phrase {
    let (text, numbers) = match clash {
        Clash::Number { clue: failed, over, need, shares } => {
            let (alone, squeezed, bound) =
                if *over { (TOO_MANY, ROOM_FOR, AT_LEAST) } else { (TOO_FEW, SHORT_OF, AT_MOST) };
            let mut bounds = Vec::new();
            for (place, share) in shares.iter().enumerate() {
                let number = clue(teller, proof, share.clue);
                let (tone, label) = paint(place, share.clue);
                let cells = teller.cells(tone, label, &share.cells);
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
