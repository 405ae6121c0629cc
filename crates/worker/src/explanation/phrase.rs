//! Builds sentences out of words and chips, and paints the cells that the chips name.

use super::parts::{Explanation, Paint, Piece, Tone};
use super::text::Text;
use ninesquare_engine::minesweeper::advice::Clue;
use ninesquare_engine::minesweeper::{CellId, Size};
use ninesquare_player::language::Language;

/// Counts are spelt out, so that a digit always means a number on the board.
const COUNTS: Text =
    Text("no one two three four five six seven eight", "零 一 两 三 四 五 六 七 八");
const NUMBER: Text = Text("the {0}", "数字 {0}");
/// A 0 is not drawn.
const BLANK: Text = Text("the blank cell", "空白格");

/// Part of a sentence.
#[derive(Clone, Default)]
pub(super) struct Phrase {
    pieces: Vec<Piece>,
    plural: bool,
}

impl Phrase {
    pub fn words(words: String) -> Phrase {
        Phrase { pieces: vec![Piece::Words(words)], plural: false }
    }

    fn push(&mut self, words: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Words(last)) => last.push_str(words),
            _ if words.is_empty() => {}
            _ => self.pieces.push(Piece::Words(words.into())),
        }
    }

    fn append(&mut self, other: &Phrase) {
        for piece in &other.pieces {
            match piece {
                Piece::Words(words) => self.push(words),
                Piece::Chip { .. } => self.pieces.push(piece.clone()),
            }
        }
    }

    /// Adds a sentence, with a capital letter and a space where the language has them.
    fn add_sentence(&mut self, mut sentence: Phrase, language: Language) {
        if let Some(Piece::Words(words) | Piece::Chip { words, .. }) = sentence.pieces.first_mut()
            && let Some(first) = words.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        if language == Language::En && !self.pieces.is_empty() {
            self.push(" ");
        }
        self.append(&sentence);
    }
}

/// A [`Explanation`] in the making.
pub(super) struct Writer {
    pub size: Size,
    language: Language,
    look: Phrase,
    reason: Phrase,
    paints: Vec<Paint>,
    painted: Vec<bool>,
}

impl Writer {
    pub fn new(size: Size, language: Language) -> Writer {
        let (look, reason) = Default::default();
        Writer {
            size,
            language,
            look,
            reason,
            paints: Vec::new(),
            painted: vec![false; size.area()],
        }
    }

    pub fn finish(self, title: Text) -> Explanation {
        let (look, reason) = (self.look.pieces, self.reason.pieces);
        Explanation { title: title.get(self.language).into(), look, reason, paints: self.paints }
    }

    /// Adds a sentence to the first press.
    pub fn look(&mut self, text: Text, values: &[&Phrase]) {
        self.look.add_sentence(self.fill(text, values), self.language);
    }

    /// Adds a sentence to the reason.
    pub fn say(&mut self, text: Text, values: &[&Phrase]) {
        self.add(self.fill(text, values));
    }

    /// The same for a sentence that is filled in already.
    pub fn add(&mut self, sentence: Phrase) {
        self.reason.add_sentence(sentence, self.language);
    }

    /// `text` with `{0}` replaced by the first value, and `{0:is/are}` by the word that agrees
    /// with it.
    pub fn fill(&self, text: Text, values: &[&Phrase]) -> Phrase {
        let mut phrase = Phrase::default();
        let mut parts = text.get(self.language).split('{');
        phrase.push(parts.next().unwrap_or_default());
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let index = slot.bytes().next().map(|digit| digit.wrapping_sub(b'0'));
            if let Some(value) = index.and_then(|index| values.get(usize::from(index))) {
                match slot.get(2..).and_then(|forms| forms.split_once('/')) {
                    Some((one, many)) => phrase.push(if value.plural { many } else { one }),
                    None => phrase.append(value),
                }
            }
            phrase.push(rest);
        }
        phrase
    }

    pub fn count(&self, count: usize) -> Phrase {
        let words = match COUNTS.get(self.language).split(' ').nth(count) {
            Some(word) => word.into(),
            None => Text("{0}", " {0} ").with_number(self.language, count),
        };
        Phrase { plural: count != 1, ..Phrase::words(words) }
    }

    /// "A, B and C".
    pub fn list(&self, items: &[Phrase]) -> Phrase {
        self.join(items, Text("{0}, {1}", "{0}、{1}"), Text("{0} and {1}", "{0}和{1}"))
    }

    /// The same for clauses, which Chinese joins in another way than names.
    pub fn clauses(&self, items: &[Phrase]) -> Phrase {
        self.join(items, Text("{0}, {1}", "{0}，{1}"), Text("{0} and {1}", "{0}，{1}"))
    }

    /// The items with `comma` between them, and `and` before the last.
    fn join(&self, items: &[Phrase], comma: Text, and: Text) -> Phrase {
        let mut all = items.first().cloned().unwrap_or_default();
        for (index, item) in items.iter().enumerate().skip(1) {
            let joint = if index + 1 == items.len() { and } else { comma };
            all = Phrase { plural: true, ..self.fill(joint, &[&all, item]) };
        }
        all
    }

    /// "The 2", lit on the board.
    pub fn number(&mut self, clue: &Clue, label: Option<char>) -> Phrase {
        let name = if clue.number == 0 { BLANK } else { NUMBER };
        self.chip(
            name.with_number(self.language, clue.number.into()),
            Tone::Clue,
            label,
            &[clue.cell],
        )
    }

    /// "The blue cells", painted so on the board.
    pub fn cells(&mut self, tone: Tone, label: Option<char>, cells: &[CellId]) -> Phrase {
        let name = match tone {
            Tone::Clue => Text("the ringed {0:number/numbers}", "圈出的数字"),
            Tone::Blue => Text("the blue {0:cell/cells}", "蓝色格子"),
            Tone::Purple => Text("the purple {0:cell/cells}", "紫色格子"),
            Tone::Known => Text("the grey {0:cell/cells}", "灰色格子"),
            Tone::Safe => Text("the green {0:cell/cells}", "绿色格子"),
            Tone::Mine => Text("the red {0:cell/cells}", "红色格子"),
            Tone::Guess => Text("the orange cell", "橙色格子"),
        };
        self.named(name, tone, label, cells)
    }

    /// Painted cells under a name of their own, in which `{0}` is their count.
    pub fn named(
        &mut self,
        name: Text,
        tone: Tone,
        label: Option<char>,
        cells: &[CellId],
    ) -> Phrase {
        let words = match self.fill(name, &[&self.count(cells.len())]).pieces.pop() {
            Some(Piece::Words(words)) => words,
            _ => String::new(),
        };
        self.chip(words, tone, label, cells)
    }

    /// A cell keeps the first paint that it gets.
    fn chip(&mut self, words: String, tone: Tone, label: Option<char>, cells: &[CellId]) -> Phrase {
        for &cell in cells {
            if let Some(painted @ false) = self.painted.get_mut(cell.index()) {
                *painted = true;
                self.paints.push(Paint { cell, tone, label });
            }
        }
        let chip = Piece::Chip { words, tone, label, cells: cells.to_vec() };
        Phrase { pieces: vec![chip], plural: cells.len() != 1 }
    }
}

/// A chance, as a whole percentage.
pub(super) fn chance(chance: f64) -> Phrase {
    Phrase::words(super::parts::percent(chance).to_string())
}
