//! The words for one number, two numbers, 1-2-1 and 1-2-2-1.

use super::names::{Role, clue, is_reduced, known};
use super::parts::Tone;
use super::phrase::{Phrase, Writer};
use super::text::Text;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::Proof;

// Clauses about one number, each for a number with no known mine and then for one with some.
// `{0}` is the number, `{1}` its known mines, `{2}` how many more it needs, `{3}` an extra value.
const IS_FULL: [Text; 2] = [
    Text("{0} touches no mine", "{0}周围没有雷"),
    Text("{0} already touches {1} and needs no more", "{0}周围已经有{1}，雷数够了"),
];
const NEEDS: [Text; 2] = [
    Text("{0} needs {2} {2:mine/mines}", "{0}需要{2}颗雷"),
    Text("{0} touches {1} and needs {2} more", "{0}周围已经有{1}，还差{2}颗"),
];
const HAS_IN: [Text; 2] = [
    Text("{0} has {2} {2:mine/mines} somewhere in {3}.", "{0}的{2}颗雷就在{3}里。"),
    Text(
        "{0} touches {1} and needs {2} more, somewhere in {3}.",
        "{0}周围已经有{1}，还差的{2}颗就在{3}里。",
    ),
];
const TOUCHES_TOO: [Text; 2] = [
    Text("{0} touches {3:that hidden mine/those hidden mines} too", "{0}也挨着这{3}颗雷"),
    Text(
        "{0} touches {3:that hidden mine/those hidden mines} plus {1}",
        "{0}也挨着这{3}颗雷，再加上{1}",
    ),
];
const AT_MOST: [Text; 2] = [
    Text(
        "{3} touch {0}, so they hold at most {2} {2:mine/mines}.",
        "{3}挨着{0}，所以里面最多有{2}颗雷。",
    ),
    Text(
        "{0} touches {1}, so {3} hold at most {2} more.",
        "{0}周围已经有{1}，所以{3}里最多再有{2}颗。",
    ),
];

const SO_SAFE: Text = Text("{0}, so {1} {1:is/are} safe.", "{0}，所以{1}是安全的。");
const CAN_ONLY_BE: Text = Text(
    "{0}. Only {1} {1:is/are} left, so {1:it/they} must be {1:a mine/mines}.",
    "{0}。它旁边只剩{1}了，所以{1:那一格一定/那几格都}是雷。",
);
const TIGHT: Text = Text(
    "{0} touches only {1} covered {1:cell/cells}, so {2} must be {2:a mine/mines}.",
    "{0}周围只有{1}个格子没翻开，所以{2}{2:一定/都}是雷。",
);
const AND_NO_MORE: Text = Text("{0}. That is all it needs", "{0}，雷数正好够了");
const BUT_MORE: Text = Text("{0}, but needs {1} more", "{0}，还差{1}颗");
const SO_MINES: Text =
    Text("{0}, so {1} must be {1:a mine/mines}.", "{0}，所以{1}{1:一定/都}是雷。");
const SO_MINES_AND_REST: Text = Text(
    "{0}. So {1} must be {1:a mine/mines}, with the {2:other/others} in {3}.",
    "{0}。因此{1}{1:一定/都}是雷，另外{2}颗在{3}里。",
);
const THAT_FILLS: Text = Text("that is all {0} needs", "这样{0}的雷就够了");

const READS_AS: Text =
    Text("Not counting {0}, the numbers read {1}.", "不算{0}，这几个数字就成了 {1}。");
const ONE_TWO_ONE: Text = Text(
    "{1} needs two mines in three cells. A mine in the middle one would fill both {0} and {2}, leaving no place for the second. So the mines are {3}.",
    "{1}旁边的三格里要有两颗雷。如果中间那格是雷，{0}和{2}的雷就都够了，第二颗便无处可放。所以雷只能是{3}。",
);
const ONE_TWO_TWO_ONE: Text = Text(
    "{1} needs two mines. The cells it shares with {0} can hold only one, so the other is {4}. In the same way, {2} and {3} make {5} beside it a mine too.",
    "{1}需要两颗雷，而它和{0}共用的格子里最多只有一颗，所以另一颗是{4}。同理，由{2}和{3}可知旁边的{5}也是雷。",
);
const ALL_ARE_FULL: Text =
    Text("those two are all that these numbers need", "这样这几个数字的雷都够了");

pub(super) fn single(writer: &mut Writer, proof: &Proof) {
    let number = Role::new(writer, proof, 0);
    let mines = writer.cells(Tone::Mine, None, &proof.mines);
    if proof.mines.is_empty() {
        so_safe(writer, proof, &number.clause(writer, IS_FULL, &mines));
    } else if is_reduced(proof) {
        writer.say(CAN_ONLY_BE, &[&number.clause(writer, NEEDS, &mines), &mines]);
    } else {
        writer.say(TIGHT, &[&number.name, &number.need, &mines]);
    }
}

pub(super) fn pair(writer: &mut Writer, proof: &Proof, shared: &[CellId], inside: bool) {
    let [first, second] = [0, 1].map(|index| Role::new(writer, proof, index));
    let blue = writer.cells(Tone::Blue, None, shared);
    let mines = writer.cells(Tone::Mine, None, &proof.mines);
    let needs = second.clause(writer, NEEDS, &blue);
    if proof.clues.first().is_some_and(|clue| clue.need == 0) {
        writer.say(SO_SAFE, &[&first.clause(writer, IS_FULL, &blue), &blue]);
        writer.say(CAN_ONLY_BE, &[&needs, &mines]);
    } else if inside {
        writer.add(first.clause(writer, HAS_IN, &blue));
        let touches = second.clause(writer, TOUCHES_TOO, &first.need);
        if proof.mines.is_empty() {
            so_safe(writer, proof, &writer.fill(AND_NO_MORE, &[&touches]));
        } else {
            let short = writer.fill(BUT_MORE, &[&touches, &writer.count(proof.mines.len())]);
            writer.say(CAN_ONLY_BE, &[&short, &mines]);
        }
    } else {
        writer.add(first.clause(writer, AT_MOST, &blue));
        if proof.safe.is_empty() {
            writer.say(SO_MINES, &[&needs, &mines]);
        } else {
            writer.say(SO_MINES_AND_REST, &[&needs, &mines, &first.need, &blue]);
            so_safe(writer, proof, &writer.fill(THAT_FILLS, &[&first.name]));
        }
    }
}

pub(super) fn named(writer: &mut Writer, proof: &Proof) {
    let long = proof.clues.len() == 4;
    if is_reduced(proof) {
        let pattern = Phrase::words(if long { "1-2-2-1" } else { "1-2-1" }.into());
        let mines = known(writer, proof);
        writer.say(READS_AS, &[&mines, &pattern]);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| clue(writer, proof, index));
    if let (true, &[first, second]) = (long, &proof.mines[..]) {
        // Each mine takes the small letter of the 2 that needs it.
        let first = writer.cells(Tone::Mine, Some('b'), &[first]);
        let second = writer.cells(Tone::Mine, Some('c'), &[second]);
        writer.say(ONE_TWO_TWO_ONE, &[&a, &b, &c, &d, &first, &second]);
    } else {
        let mines = writer.cells(Tone::Mine, None, &proof.mines);
        writer.say(ONE_TWO_ONE, &[&a, &b, &c, &mines]);
    }
    so_safe(writer, proof, &writer.fill(ALL_ARE_FULL, &[]));
}

fn so_safe(writer: &mut Writer, proof: &Proof, because: &Phrase) {
    let safe = writer.cells(Tone::Safe, None, &proof.safe);
    writer.say(SO_SAFE, &[because, &safe]);
}
