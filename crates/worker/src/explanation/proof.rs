//! What every proof has: a title, where to look, and the mines that it leans on.

use super::names::{MAX_LISTED, all_clues, letter};
use super::parts::Tone;
use super::phrase::Writer;
use super::text::Text;
use super::{patterns, suppose, total};
use ninesquare_engine::minesweeper::advice::{Proof, Reason};

const LOOK_AT_ONE: Text = Text("Look at {0} and the cells around it.", "看看{0}和它周围的格子。");
const LOOK_AT_MANY: Text = Text("Look at {0} together.", "把{0}放在一起看。");
const LOOK_AT_TOTAL: Text = Text("Look at how many mines are left.", "看看还剩几颗雷。");
const LOOK_AT_BOTH: Text =
    Text("Look at how many mines are left, and at {0}.", "看看还剩几颗雷，再看看{0}。");

const WITNESSES: Text = Text(
    "First, {1} must be {1:a mine/mines}: without {1:it/them}, {0} would be short of mines.",
    "首先，{1}{1:一定/都}是雷，否则{0}的雷就凑不够。",
);
const MANY_WITNESSES: Text = Text(
    "First, {0} must be mines: without them, the numbers beside them would be short.",
    "首先，{0}都是雷，否则旁边数字的雷就凑不够。",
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
        Reason::Chain { .. } => Text("Step by step", "逐步推理"),
        _ => Text("What if?", "假设法"),
    }
}

pub(super) fn look(writer: &mut Writer, proof: &Proof) {
    let text = match (proof.total, proof.clues.len()) {
        (Some(_), 0) => LOOK_AT_TOTAL,
        (Some(_), _) => LOOK_AT_BOTH,
        (None, 1) => LOOK_AT_ONE,
        (None, _) => LOOK_AT_MANY,
    };
    let numbers = all_clues(writer, proof);
    writer.look(text, &[&numbers]);
}

pub(super) fn reason(writer: &mut Writer, proof: &Proof) {
    show_mines(writer, proof);
    // The longer proofs leave their flags to the picture.
    writer.cells(Tone::Known, None, &proof.flagged);
    total::left(writer, proof);
    match &proof.reason {
        Reason::Single => patterns::single(writer, proof),
        Reason::Pair { shared, inside, .. } => patterns::pair(writer, proof, shared, *inside),
        Reason::OneTwoOne | Reason::OneTwoTwoOne => patterns::named(writer, proof),
        Reason::Count { region, apart } => total::count(writer, proof, region, *apart),
        Reason::Chain { steps } => suppose::chain(writer, proof, steps),
        Reason::Suppose { steps, facts, clash } => {
            suppose::explain(writer, proof, steps, *facts, clash)
        }
    }
}

fn show_mines(writer: &mut Writer, proof: &Proof) {
    if proof.to_show.is_empty() {
        return;
    }
    let mines = writer.cells(Tone::Known, None, &proof.to_show);
    if proof.witnesses.len() > MAX_LISTED {
        return writer.say(MANY_WITNESSES, &[&mines]);
    }
    let mut numbers = Vec::new();
    for (index, witness) in proof.witnesses.iter().enumerate() {
        numbers.push(writer.number(witness, letter(proof, proof.clues.len() + index)));
    }
    writer.say(WITNESSES, &[&writer.list(&numbers), &mines]);
}
