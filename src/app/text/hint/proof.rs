//! What every proof has: a title, where to look, and the mines that it leans on.

use super::cast::{COUNTING, MAX_LISTED, all_clues, clue, is_reduced, known, letter};
use super::phrase::Teller;
use super::{Tone, patterns, suppose, total};
use crate::app::text::Text;
use crate::engine::minesweeper::coach::advice::{Proof, Reason};

const LOOK_AT_ONE: Text = Text("Look at {0} and the cells round it.", "看看{0}和它周围的格子。");
const LOOK_AT_MANY: Text = Text("Look at {0} together.", "把{0}放在一起看。");
const LOOK_AT_TOTAL: Text = Text("Look at how many mines are left.", "看看还剩几颗雷。");
const LOOK_AT_BOTH: Text =
    Text("Look at how many mines are left, and at {0}.", "看看还剩几颗雷，再看看{0}。");

const WITNESSES: Text = Text(
    "First, {1} {1:is a mine/are mines}, since {0} {0:touches/each touch} only as many covered cells as {0:it has/they have} mines.",
    "首先，{0}周围没翻开的格子正好和雷一样多，所以{1}是雷。",
);
const MANY_WITNESSES: Text = Text(
    "First, {0} are mines: each lies beside a number that touches only as many covered cells as it has mines.",
    "首先，{0}都是雷：它们旁边各有一个数字，周围没翻开的格子正好和雷一样多。",
);
const NEEDS_MORE: Text = Text("{0} needs {1} more", "{0}还差{1}颗");
const IS_FULL: Text = Text("{0} is full", "{0}的雷已经够了");
const EACH_NEEDS_LESS: Text = Text("Take {0} off each number first.", "先从每个数字里减去{0}。");

pub(super) fn title(proof: &Proof) -> Text {
    let needs = |first, second| proof.clues.iter().map(|clue| clue.need).eq([first, second]);
    match proof.reason {
        _ if proof.total.is_some() => Text("Mine count", "剩余雷数"),
        Reason::Single => Text("One number", "一个数字"),
        Reason::Pair { abreast: true, .. } if needs(1, 1) => Text("1-1 pattern", "1-1 定式"),
        Reason::Pair { abreast: true, .. } if needs(1, 2) => Text("1-2 pattern", "1-2 定式"),
        Reason::Pair { .. } => Text("Two numbers", "两个数字"),
        Reason::OneTwoOne => Text("1-2-1 pattern", "1-2-1 定式"),
        Reason::OneTwoTwoOne => Text("1-2-2-1 pattern", "1-2-2-1 定式"),
        Reason::Count { .. } | Reason::Suppose { .. } => Text("What if?", "假设法"),
    }
}

pub(super) fn look(teller: &mut Teller, proof: &Proof) {
    let text = match (proof.total, proof.clues.len()) {
        (Some(_), 0) => LOOK_AT_TOTAL,
        (Some(_), _) => LOOK_AT_BOTH,
        (None, 1) => LOOK_AT_ONE,
        (None, _) => LOOK_AT_MANY,
    };
    let numbers = all_clues(teller, proof);
    teller.look(text, &[&numbers]);
}

pub(super) fn reason(teller: &mut Teller, proof: &Proof) {
    show_mines(teller, proof);
    // One or two numbers count their known mines in passing.
    if !matches!(proof.reason, Reason::Single | Reason::Pair { .. }) && is_reduced(proof) {
        still_needed(teller, proof);
    }
    total::left(teller, proof);
    match &proof.reason {
        Reason::Single => patterns::single(teller, proof),
        Reason::Pair { shared, inside, .. } => patterns::pair(teller, proof, shared, *inside),
        Reason::OneTwoOne | Reason::OneTwoTwoOne => patterns::named(teller, proof),
        Reason::Count { region, apart } => total::count(teller, proof, region, *apart),
        Reason::Suppose { steps, clash } => suppose::tell(teller, proof, steps, clash),
    }
}

fn show_mines(teller: &mut Teller, proof: &Proof) {
    if proof.to_show.is_empty() {
        return;
    }
    let mines = teller.cells(Tone::Known, None, &proof.to_show);
    if proof.witnesses.len() > MAX_LISTED {
        return teller.say(MANY_WITNESSES, &[&mines]);
    }
    let mut numbers = Vec::new();
    for (index, witness) in proof.witnesses.iter().enumerate() {
        numbers.push(teller.number(witness, letter(proof, proof.clues.len() + index)));
    }
    teller.say(WITNESSES, &[&teller.list(&numbers), &mines]);
}

/// Says what each number needs beyond its known mines. The reason then speaks only of that.
fn still_needed(teller: &mut Teller, proof: &Proof) {
    let mut needs = Vec::new();
    for (index, reduced) in proof.clues.iter().enumerate().filter(|(_, c)| c.need < c.number) {
        let (number, need) = (clue(teller, proof, index), teller.count(reduced.need.into()));
        let text = if reduced.need == 0 { IS_FULL } else { NEEDS_MORE };
        needs.push(teller.fill(text, &[&number, &need]));
    }
    let mines = known(teller, proof, false);
    let text = if needs.len() > MAX_LISTED { EACH_NEEDS_LESS } else { COUNTING };
    teller.say(text, &[&mines, &teller.clauses(&needs)]);
}
