//! The words for a chain of steps, and for "if this were a mine, then…".

use super::names::{clue, clues, conclusion, letter};
use super::parts::Tone;
use super::phrase::{Phrase, Writer};
use super::text::Text;
use ninesquare_engine::minesweeper::advice::{Clash, Proof, Step};

const ARE_SAFE: Text = Text(
    "{0} now has all its mines, so {1} {1:is/are} safe.",
    "{0}的雷已经够了，所以{1}是安全的。",
);
const ARE_MINES: Text = Text(
    "{0} still needs {1:a mine/mines}, and the only {1:place left is/places left are} {1}.",
    "{0}的雷还不够，旁边又只剩{1}，所以{1:那一格一定/那几格都}是雷。",
);

const IF_MINE: Text = Text("If {0} were a mine, {1}.", "假如{0}是雷，{1}。");
const IF_SAFE: Text = Text("If {0} were safe, {1}.", "假如{0}不是雷，{1}。");
const THEN: Text = Text("Then {1}.", "于是{1}。");
const BUT_THEN: Text = Text("But then {1}.", "可这样一来，{1}。");
const SO_SAFE: Text = Text("So {0} is safe.", "所以{0}是安全的。");
const SO_MINE: Text = Text("So {0} is a mine.", "所以{0}一定是雷。");

const WOULD_BE_SAFE: Text =
    Text("{0} would have all its mines, so {1} would be safe", "{0}的雷就够了，{1}也就没有雷");
const WOULD_BE_MINES: Text =
    Text("{0} would need {1} to be {1:a mine/mines}", "{0}还差的雷就只能是{1}");
const TOGETHER_SAFE: Text =
    Text("{2} and {0} together would make {1} safe", "结合{2}和{0}，{1}便没有雷");
const TOGETHER_MINES: Text =
    Text("{2} and {0} together would make {1} {1:a mine/mines}", "结合{2}和{0}，{1}就得是雷");

const TOO_MANY: Text = Text("{0} would touch too many mines", "{0}周围的雷就太多了");
const TOO_FEW: Text = Text("{0} could not get enough mines", "{0}的雷就凑不够了");
const ROOM_FOR: Text = Text(
    "{0} would have room for only {1} more. Yet {2}. Those cells all touch {0}, so it would get too many",
    "{0}最多只能再有{1}颗雷。然而{2}，这些格子又都挨着{0}，它的雷就太多了",
);
const SHORT_OF: Text = Text(
    "{0} would still need {1} {1:mine/mines}. Yet {2}, so {0} could not get enough",
    "{0}就还差{1}颗雷。然而{2}，{0}的雷就凑不够了",
);
const AT_LEAST: Text = Text("{0} needs {1} in {2}", "{0}要求{2}里至少有{1}颗");
const AT_MOST: Text = Text("{0} allows only {1} in {2}", "{0}只允许{2}里有{1}颗");

const OVER_TOTAL: Text = Text("that would take more mines than are left", "用到的雷就比剩下的还多");
const OVER_TOTAL_WITH: Text = Text("too few mines would remain for {0}", "剩下的雷就不够{0}用了");
const UNDER_TOTAL: Text = Text("the remaining mines would not fit", "剩下的雷就放不下了");
const UNDER_TOTAL_WITH: Text = Text(
    "the remaining mines would not fit, as {0} can't take that many",
    "受{0}限制，剩下的雷就放不下了",
);
const TANGLE: Text =
    Text("no way of placing the mines would satisfy {0}", "无论怎么摆雷，都无法同时满足{0}");

/// Steps that lead straight to the conclusion.
pub(super) fn chain(writer: &mut Writer, proof: &Proof, steps: &[Step]) {
    let Some((last, earlier)) = steps.split_last() else { return };
    let groups = Groups::new(proof, earlier, 0);
    for step in earlier {
        let cells = groups.cells(writer, step);
        state(writer, proof, step, &cells);
    }
    let cell = conclusion(writer, proof);
    state(writer, proof, last, &cell);
}

/// The first `facts` steps are stated, and the rest supposed.
pub(super) fn explain(
    writer: &mut Writer,
    proof: &Proof,
    steps: &[Step],
    facts: usize,
    clash: &Clash,
) {
    let cell = &conclusion(writer, proof);
    let (mut opening, closing) =
        if proof.safe.is_empty() { (IF_SAFE, SO_MINE) } else { (IF_MINE, SO_SAFE) };
    let shares = if let Clash::Number { shares, .. } = clash { shares.len() } else { 0 };
    let groups = Groups::new(proof, steps, shares);
    for (place, step) in steps.iter().enumerate() {
        let cells = groups.cells(writer, step);
        if place < facts {
            state(writer, proof, step, &cells);
            continue;
        }
        let text = match (step.are_mines, step.with) {
            (true, None) => WOULD_BE_MINES,
            (true, Some(_)) => TOGETHER_MINES,
            (false, None) => WOULD_BE_SAFE,
            (false, Some(_)) => TOGETHER_SAFE,
        };
        let [number, other] =
            [step.clue, step.with.unwrap_or(step.clue)].map(|index| clue(writer, proof, index));
        writer.say(opening, &[cell, &writer.fill(text, &[&number, &cells, &other])]);
        opening = THEN;
    }
    // Two groups in all need no letters: each gets a colour.
    let paint = |place: usize, clue: usize| match (steps.len(), shares) {
        (0, 2) => (if place == 0 { Tone::Blue } else { Tone::Purple }, None),
        _ => groups.paint(false, clue),
    };
    let failure = failure(writer, proof, clash, &paint);
    writer.say(if steps.len() == facts { opening } else { BUT_THEN }, &[cell, &failure]);
    writer.say(closing, &[cell]);
}

fn state(writer: &mut Writer, proof: &Proof, step: &Step, cells: &Phrase) {
    let number = clue(writer, proof, step.clue);
    writer.say(if step.are_mines { ARE_MINES } else { ARE_SAFE }, &[&number, cells]);
}

/// How many groups of cells a story paints in each colour: purple for mines, and blue for the rest.
struct Groups<'a> {
    proof: &'a Proof,
    blue: usize,
    purple: usize,
}

impl<'a> Groups<'a> {
    fn new(proof: &'a Proof, steps: &[Step], shares: usize) -> Groups<'a> {
        let purple = steps.iter().filter(|step| step.are_mines).count();
        Groups { proof, blue: steps.len() - purple + shares, purple }
    }

    /// Groups of one colour are told apart by the small letter of the number that they belong to.
    fn paint(&self, are_mines: bool, clue: usize) -> (Tone, Option<char>) {
        let (tone, groups) =
            if are_mines { (Tone::Purple, self.purple) } else { (Tone::Blue, self.blue) };
        let letter = letter(self.proof, clue).filter(|_| groups > 1);
        (tone, letter.map(|letter| letter.to_ascii_lowercase()))
    }

    fn cells(&self, writer: &mut Writer, step: &Step) -> Phrase {
        let (tone, label) = self.paint(step.are_mines, step.clue);
        writer.cells(tone, label, &step.cells)
    }
}

fn failure(
    writer: &mut Writer,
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
                let number = clue(writer, proof, share.clue);
                let (tone, label) = paint(place, share.clue);
                let cells = writer.cells(tone, label, &share.cells);
                bounds.push(
                    writer.fill(bound, &[&number, &writer.count(share.mines.into()), &cells]),
                );
            }
            let (number, need) = (clue(writer, proof, *failed), writer.count((*need).into()));
            let text = if shares.is_empty() { alone } else { squeezed };
            return writer.fill(text, &[&number, &need, &writer.clauses(&bounds)]);
        }
        Clash::Total { clues, over } => match (over, clues.is_empty()) {
            (true, true) => (OVER_TOTAL, clues),
            (true, false) => (OVER_TOTAL_WITH, clues),
            (false, true) => (UNDER_TOTAL, clues),
            (false, false) => (UNDER_TOTAL_WITH, clues),
        },
        Clash::Tangle { clues } => (TANGLE, clues),
    };
    let numbers = clues(writer, proof, numbers);
    writer.fill(text, &[&numbers])
}
