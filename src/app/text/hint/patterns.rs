//! The words for one number, two numbers, 1-2-1 and 1-2-2-1.

use super::Tone;
use super::cast::{COUNTING, clue, is_reduced, known};
use super::phrase::{Phrase, Teller};
use crate::app::text::Text;
use crate::engine::minesweeper::CellId;
use crate::engine::minesweeper::coach::advice::Proof;

const ZERO: Text =
    Text("{0} touches no mine, so {1} {1:is/are} safe.", "{0}周围没有雷，所以{1}是安全的。");
const FULL: Text = Text(
    "{0} already touches {1}. It has no room for more, so {2} {2:is/are} safe.",
    "{0}周围已经有{1}，不会再有别的雷，所以{2}是安全的。",
);
const TIGHT: Text = Text(
    "{0} touches only {1} covered {1:cell/cells}, so {2} must be its {2:mine/mines}.",
    "{0}周围只有{1}个没翻开的格子，所以{2}一定是雷。",
);
const TIGHT_REST: Text = Text(
    "{0} touches {1} and needs {2} more. Only {3} {3:is/are} left, so {3:it is a mine/they are mines}.",
    "{0}周围已经有{1}，还差{2}颗。剩下的只有{3}，所以那里一定是雷。",
);

const SENTENCE: Text = Text("{1}.", "{1}。");
const MINES: Text = Text("{0} {0:mine/mines}", "{0}颗雷");
const MORE_MINES: Text = Text("{0} more {0:mine/mines}", "另外{0}颗雷");
const HAS_IN: Text = Text("{0} has {1} somewhere in {2}", "{0}有{1}在{2}里");
const ALLOWS: Text = Text("{0} allows at most {1} in {2}", "{0}最多只能有{1}在{2}里");
const ALLOWS_NONE: Text = Text("{0} has no room for a mine in {2}", "{0}不允许{2}里有雷");
const FILLS: Text = Text(
    "That is all that {0} needs, so {1} {1:is/are} safe.",
    "这样{0}的雷就够了，所以{1}是安全的。",
);
const THE_REST: Text = Text(
    "But {0} needs {1}, so {2} must be {2:a mine/mines} too.",
    "而{0}需要{1}，所以{2}一定也是雷。",
);
const THE_REST_AND_FILLS: Text = Text(
    "{0} needs {1}: {2} must be {2:a mine/mines}, and {3} must be in {4}. That fills {5}, so {6} {6:is/are} safe.",
    "{0}需要{1}：{2}一定是雷，还得有{3}颗在{4}里。这样{5}的雷就够了，所以{6}是安全的。",
);
const ONLY_THE_REST: Text = Text(
    "That leaves {0} only {2}, so {2:it is a mine/they are mines}.",
    "这样{0}就只剩下{2}，所以那里一定是雷。",
);

const ONE_TWO_ONE: Text = Text(
    "{1} has two mines in three cells. They can't both touch {0}, or both touch {2}, so they are {3}.",
    "{1}的三个格子里有两颗雷。它们不能都挨着{0}，也不能都挨着{2}，所以只能是{3}。",
);
const ONE_TWO_TWO_ONE: Text = Text(
    "{1} has two mines in three cells. They can't both touch {0}, so one is {4}. In the same way, {2} and {3} show that {5} is a mine.",
    "{1}的三个格子里有两颗雷。它们不能都挨着{0}，所以其中一颗是{4}。同理，由{2}和{3}可知{5}也是雷。",
);
const FILLS_ALL: Text = Text(
    "That fills all these numbers, so {0} {0:is/are} safe.",
    "这样每个数字的雷都够了，所以{0}是安全的。",
);

pub(super) fn single(teller: &mut Teller, proof: &Proof) {
    let (number, found) = (clue(teller, proof, 0), known(teller, proof, true));
    let safe = teller.cells(Tone::Safe, None, &proof.safe);
    let mines = teller.cells(Tone::Mine, None, &proof.mines);
    let need = teller.count(proof.mines.len());
    match (proof.mines.is_empty(), is_reduced(proof)) {
        (true, false) => teller.say(ZERO, &[&number, &safe]),
        (true, true) => teller.say(FULL, &[&number, &found, &safe]),
        (false, false) => teller.say(TIGHT, &[&number, &need, &mines]),
        (false, true) => teller.say(TIGHT_REST, &[&number, &found, &need, &mines]),
    }
}

pub(super) fn pair(teller: &mut Teller, proof: &Proof, shared: &[CellId], inside: bool) {
    let [(first, gives), (second, needs)] =
        [0, 1].map(|index| (clue(teller, proof, index), need(teller, proof, index)));
    let blue = teller.cells(Tone::Blue, None, shared);
    let safe = teller.cells(Tone::Safe, None, &proof.safe);
    let mines = teller.cells(Tone::Mine, None, &proof.mines);
    let in_blue = proof.clues.first().map_or(0, |clue| usize::from(clue.need));

    let (bound, conclusion) = match (in_blue, inside) {
        (0, _) => (ALLOWS_NONE, ONLY_THE_REST),
        (_, true) => (HAS_IN, THE_REST),
        _ => (ALLOWS, if proof.safe.is_empty() { THE_REST } else { THE_REST_AND_FILLS }),
    };
    let (found, bound) =
        (known(teller, proof, false), teller.fill(bound, &[&first, &gives, &blue]));
    teller.say(if is_reduced(proof) { COUNTING } else { SENTENCE }, &[&found, &bound]);
    if proof.mines.is_empty() {
        teller.say(FILLS, &[&second, &safe]);
    } else {
        let in_blue = teller.count(in_blue);
        teller.say(conclusion, &[&second, &needs, &mines, &in_blue, &blue, &first, &safe]);
    }
}

/// "Two mines"; or "two more mines", for a number that touches known ones.
fn need(teller: &Teller, proof: &Proof, index: usize) -> Phrase {
    proof.clues.get(index).map_or_else(Phrase::default, |clue| {
        let text = if clue.need < clue.number { MORE_MINES } else { MINES };
        teller.fill(text, &[&teller.count(clue.need.into())])
    })
}

pub(super) fn named(teller: &mut Teller, proof: &Proof) {
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| clue(teller, proof, index));
    if let (4, &[first, second]) = (proof.clues.len(), &proof.mines[..]) {
        // Each mine takes the small letter of the 2 that needs it.
        let first = teller.cells(Tone::Mine, Some('b'), &[first]);
        let second = teller.cells(Tone::Mine, Some('c'), &[second]);
        teller.say(ONE_TWO_TWO_ONE, &[&a, &b, &c, &d, &first, &second]);
    } else {
        let mines = teller.cells(Tone::Mine, None, &proof.mines);
        teller.say(ONE_TWO_ONE, &[&a, &b, &c, &mines]);
    }
    let safe = teller.cells(Tone::Safe, None, &proof.safe);
    teller.say(FILLS_ALL, &[&safe]);
}
