//! The words for a proof: one number, two, the named patterns and the mine total.

use super::phrase::{Phrase, Teller};
use super::{Tone, suppose};
use crate::app::text::Text;
use crate::engine::minesweeper::CellId;
use crate::engine::minesweeper::coach::advice::{Proof, Reason, Total};

/// More numbers than this in a row are named as a group.
const MAX_LISTED: usize = 4;

const LOOK_AT_ONE: Text = Text("Look at {0} and the cells round it.", "看看{0}和它周围的格子。");
const LOOK_AT_MANY: Text = Text("Look at {0} together.", "把{0}放在一起看。");
const LOOK_AT_TOTAL: Text = Text("Look at how many mines are left.", "看看还剩几颗雷。");
const LOOK_AT_BOTH: Text =
    Text("Look at how many mines are left, and at {0}.", "看看还剩几颗雷，再看看{0}。");

const WITNESS: Text = Text(
    "First, {0} {0:has/have} no other place for {0:its/their} {1:mine/mines} than {1}.",
    "首先，{0}的雷只能在{1}里。",
);
const WITNESSES: Text = Text(
    "First, {0} are mines: each touches a number that has no covered cell to spare.",
    "首先，{0}都是雷：它们旁边各有一个数字，周围没翻开的格子正好和雷一样多。",
);
const FLAGS: Text = Text("the flagged {0:mine/mines}", "已插旗的雷");
const KNOWN: Text = Text("the known {0:mine/mines}", "已知的雷");
const COUNTING: Text = Text("Counting {0}, {1}.", "算上{0}，{1}。");
const NEEDS_MORE: Text = Text("{0} needs {1} more", "{0}还差{1}颗");
const EACH_NEEDS_LESS: Text = Text("Take {0} off each number first.", "先从每个数字里减去{0}。");
const PAUSE: Text = Text("{0}, {1}", "{0}，{1}");
const AND: Text = Text("{0} and {1}", "{0}，{1}");

const ZERO: Text =
    Text("{0} touches no mine, so {1} {1:is/are} safe.", "{0}周围没有雷，所以{1}是安全的。");
const FULL: Text = Text(
    "{0} already touches {1}, so it has no room for more: {2} {2:is/are} safe.",
    "{0}周围已经有{1}，不会再有别的雷，所以{2}是安全的。",
);
const SO_MANY_FLAGS: Text = Text("{0} flagged {0:mine/mines}", "{0}颗插了旗的雷");
const SO_MANY_KNOWN: Text = Text("{0} known {0:mine/mines}", "{0}颗已知的雷");
const TIGHT: Text = Text(
    "{0} touches only {1} covered {1:cell/cells}, so {2} must be {2:its mine/its mines}.",
    "{0}周围只有{1}个没翻开的格子，所以{2}一定是雷。",
);
const TIGHT_REST: Text = Text(
    "{0} touches {1} and needs {2} more. Only {3} {3:is/are} left, so {3:it is a mine/they are mines}.",
    "{0}周围已经有{1}，还差{2}颗。剩下的只有{3}，所以那里一定是雷。",
);

const HAS_IN: Text = Text("{0} has {1} {1:mine/mines} somewhere in {2}.", "{0}有{1}颗雷在{2}里。");
const FILLS: Text = Text(
    "That is all that {0} needs, so {1} {1:is/are} safe.",
    "这样{0}的雷就够了，所以{1}是安全的。",
);
const ALLOWS: Text =
    Text("{0} allows at most {1} {1:mine/mines} in {2}.", "因为{0}，{2}里最多只有{1}颗雷。");
const ALLOWS_NONE: Text = Text("{0} allows no mine in {1}.", "因为{0}，{1}里不会有雷。");
const THE_REST: Text =
    Text("{0} needs {1}, so the other {2} must be {3}.", "{0}需要{1}颗，所以另外{2}颗只能是{3}。");
const ONLY_THE_REST: Text = Text(
    "That leaves {0} only {3}, so {3:it is a mine/they are mines}.",
    "这样{0}就只剩下{3}，所以那里一定是雷。",
);
const THEN_FILLS: Text = Text(
    "It still needs {1} in {2}, which fills {3}, so {4} {4:is/are} safe.",
    "它还得有{1}颗在{2}里，这样{3}的雷就够了，所以{4}是安全的。",
);

const ONE_TWO_ONE: Text = Text(
    "{1} has two mines in three cells. They can't both touch {0}, or both touch {2}, so they are {3}.",
    "{1}的三个格子里有两颗雷。它们不能都挨着{0}，也不能都挨着{2}，所以只能是{3}。",
);
const ONE_TWO_TWO_ONE: Text = Text(
    "{1} has two mines in three cells. They can't both touch {0}, so one is {4}. In the same way, {2} and {3} give {5}.",
    "{1}的三个格子里有两颗雷。它们不能都挨着{0}，所以其中一颗是{4}。同理，由{2}和{3}可知{5}也是雷。",
);
const FILLS_ALL: Text = Text(
    "Then every number has its mines, so {0} {0:is/are} safe.",
    "这样每个数字的雷都够了，所以{0}是安全的。",
);

const NONE_LEFT: Text = Text(
    "Every mine has been found, so {0} {0:is/are} safe.",
    "所有的雷都找到了，所以{0}是安全的。",
);
const LEFT: Text = Text("{0} {0:mine is/mines are} left.", "还剩{0}颗雷。");
const LEFT_BUT_FOR_FLAGS: Text = Text(
    "Not counting flags that can't be proved, {0} {0:mine is/mines are} left.",
    "不算那些还不能确定的旗，还剩{0}颗雷。",
);
const TAKE_ALL: Text = Text(
    "{0} {0:needs/need} {1:it/them all} in {2}, so {3} {3:is/are} safe.",
    "{0}要求剩下的雷全在{2}里，所以{3}是安全的。",
);
const ADD_UP: Text = Text(
    "{0} share no cell, so between them they need {1} in {2}. That leaves none for {3}: {3:it is/they are} safe.",
    "{0}没有共用的格子，加起来正好需要{1}颗，全在{2}里。所以{3}是安全的。",
);
const TAKE_FEW: Text = Text(
    "{0} {0:allows/allow} at most {1} in {2}, so {3} must hold the rest.",
    "{0}最多只允许{2}里有{1}颗，所以其余的只能在{3}里。",
);
const NO_SPARE_CELL: Text = Text(
    "That takes every covered cell, so {0} {0:is a mine/are mines}.",
    "没翻开的格子正好这么多，所以{0}全是雷。",
);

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

/// The letter of the number at `index`, counting on from the clues into the witnesses.
pub(super) fn letter(proof: &Proof, index: usize) -> Option<char> {
    let witnesses = if proof.witnesses.len() <= MAX_LISTED { proof.witnesses.len() } else { 0 };
    (2..=26).contains(&(proof.clues.len() + witnesses)).then(|| char::from(b'A' + index as u8))
}

/// "The 2", with its letter.
pub(super) fn clue(teller: &mut Teller, proof: &Proof, index: usize) -> Phrase {
    match proof.clues.get(index) {
        Some(clue) => teller.number(clue, letter(proof, index)),
        None => Phrase::default(),
    }
}

/// "The 1 and the 2"; or "the ringed numbers", if there are many.
pub(super) fn clues(teller: &mut Teller, proof: &Proof, indexes: &[usize]) -> Phrase {
    let each: Vec<Phrase> = indexes.iter().map(|&index| clue(teller, proof, index)).collect();
    if each.len() <= MAX_LISTED {
        return teller.list(&each);
    }
    let cells: Vec<CellId> =
        indexes.iter().filter_map(|&index| Some(proof.clues.get(index)?.cell)).collect();
    if cells.len() == proof.clues.len() {
        teller.cells(Tone::Clue, None, &cells)
    } else {
        teller.named(Text("the other ringed numbers", "其余圈出的数字"), Tone::Clue, None, &cells)
    }
}

fn all_clues(teller: &mut Teller, proof: &Proof) -> Phrase {
    clues(teller, proof, &Vec::from_iter(0..proof.clues.len()))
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
    witnesses(teller, proof);
    if proof.reason != Reason::Single {
        still_needed(teller, proof);
    }
    let numbers: Vec<Phrase> = (0..4).map(|index| clue(teller, proof, index)).collect();
    let numbers = [&numbers[0], &numbers[1], &numbers[2], &numbers[3]];
    let need = |index: usize| proof.clues.get(index).map_or(0, |clue| usize::from(clue.need));
    let safe = teller.cells(Tone::Safe, None, &proof.safe);
    if proof.reason == Reason::OneTwoTwoOne {
        let mut mine = |index: usize, label| {
            teller.cells(Tone::Mine, Some(label), proof.mines.get(index..=index).unwrap_or(&[]))
        };
        let (first, second) = (mine(0, 'b'), mine(1, 'c'));
        let [a, b, c, d] = numbers;
        teller.say(ONE_TWO_TWO_ONE, &[a, b, c, d, &first, &second]);
    }
    let mines = teller.cells(Tone::Mine, None, &proof.mines);
    match &proof.reason {
        Reason::Single => single(teller, proof, [numbers[0], &safe, &mines]),
        Reason::Pair { shared, inside, .. } => {
            let (blue, most) = (teller.cells(Tone::Blue, None, shared), teller.count(need(0)));
            match need(0) {
                0 => teller.say(ALLOWS_NONE, &[numbers[0], &blue]),
                _ => teller.say(if *inside { HAS_IN } else { ALLOWS }, &[numbers[0], &most, &blue]),
            }
            if proof.mines.is_empty() {
                return teller.say(FILLS, &[numbers[1], &safe]);
            }
            let (needed, rest) = (teller.count(need(1)), teller.count(proof.mines.len()));
            let text = if need(0) == 0 { ONLY_THE_REST } else { THE_REST };
            teller.say(text, &[numbers[1], &needed, &rest, &mines]);
            if !proof.safe.is_empty() {
                teller.say(THEN_FILLS, &[numbers[1], &most, &blue, numbers[0], &safe]);
            }
        }
        Reason::OneTwoOne => {
            teller.say(ONE_TWO_ONE, &[numbers[0], numbers[1], numbers[2], &mines]);
            teller.say(FILLS_ALL, &[&safe]);
        }
        Reason::OneTwoTwoOne => teller.say(FILLS_ALL, &[&safe]),
        Reason::Count { region, apart } => count(teller, proof, region, *apart, [&safe, &mines]),
        Reason::Suppose { steps, clash } => {
            left(teller, proof.total);
            let cell = if proof.safe.is_empty() { &mines } else { &safe };
            suppose::tell(teller, proof, cell, steps, clash);
        }
    }
}

/// Shows the mines without a flag that the proof leans on.
fn witnesses(teller: &mut Teller, proof: &Proof) {
    if proof.unflagged.is_empty() {
        return;
    }
    let mines = teller.cells(Tone::Known, None, &proof.unflagged);
    if proof.witnesses.len() > MAX_LISTED {
        return teller.say(WITNESSES, &[&mines]);
    }
    let mut numbers = Vec::new();
    for (index, witness) in proof.witnesses.iter().enumerate() {
        numbers.push(teller.number(witness, letter(proof, proof.clues.len() + index)));
    }
    teller.say(WITNESS, &[&teller.list(&numbers), &mines]);
}

/// The known mines that the proof leans on, by the first name if all have flags.
fn known(teller: &mut Teller, proof: &Proof, [flags, known]: [Text; 2]) -> Phrase {
    let name = if proof.unflagged.is_empty() { flags } else { known };
    teller.named(name, Tone::Known, None, &[&proof.flagged[..], &proof.unflagged].concat())
}

/// Says what each number needs beyond its known mines. The reason then speaks only of that.
fn still_needed(teller: &mut Teller, proof: &Proof) {
    let mut needs = Vec::new();
    for (index, reduced) in proof.clues.iter().enumerate().filter(|(_, c)| c.need < c.number) {
        let (number, need) = (clue(teller, proof, index), teller.count(reduced.need.into()));
        needs.push(teller.fill(NEEDS_MORE, &[&number, &need]));
    }
    if !needs.is_empty() {
        let mines = known(teller, proof, [FLAGS, KNOWN]);
        let text = if needs.len() > MAX_LISTED { EACH_NEEDS_LESS } else { COUNTING };
        teller.say(text, &[&mines, &teller.join(&needs, PAUSE, AND)]);
    }
}

fn single(teller: &mut Teller, proof: &Proof, [number, safe, mines]: [&Phrase; 3]) {
    let found = known(teller, proof, [SO_MANY_FLAGS, SO_MANY_KNOWN]);
    let need = teller.count(proof.mines.len());
    match (proof.mines.is_empty(), proof.flagged.len() + proof.unflagged.len()) {
        (true, 0) => teller.say(ZERO, &[number, safe]),
        (true, _) => teller.say(FULL, &[number, &found, safe]),
        (false, 0) => teller.say(TIGHT, &[number, &need, mines]),
        (false, _) => teller.say(TIGHT_REST, &[number, &found, &need, mines]),
    }
}

fn left(teller: &mut Teller, total: Option<Total>) {
    if let Some(Total { left, doubtful_flags }) = total {
        let text = if doubtful_flags { LEFT_BUT_FOR_FLAGS } else { LEFT };
        teller.say(text, &[&teller.count(left.into())]);
    }
}

fn count(
    teller: &mut Teller,
    proof: &Proof,
    region: &[CellId],
    apart: bool,
    [safe, mines]: [&Phrase; 2],
) {
    let remaining = proof.total.map_or(0, |total| usize::from(total.left));
    if remaining == 0 {
        return teller.say(NONE_LEFT, &[safe]);
    }
    left(teller, proof.total);
    if region.is_empty() {
        return teller.say(NO_SPARE_CELL, &[mines]);
    }
    let numbers = all_clues(teller, proof);
    let blue = teller.cells(Tone::Blue, None, region);
    if proof.mines.is_empty() {
        let text = if apart && proof.clues.len() > 1 { ADD_UP } else { TAKE_ALL };
        teller.say(text, &[&numbers, &teller.count(remaining), &blue, safe]);
    } else {
        let most = teller.count(remaining.saturating_sub(proof.mines.len()));
        teller.say(TAKE_FEW, &[&numbers, &most, &blue, mines]);
    }
}
