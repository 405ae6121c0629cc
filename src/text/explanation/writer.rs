//! Builds an explanation out of sentences and chips, and paints the cells that the chips name.

use ninesquare_engine::minesweeper::advice::Clue;
use ninesquare_engine::minesweeper::{CellId, Size};

use super::parts::{Explanation, Paint, Piece, Tone};
use crate::text::locale::{Locale, Value, say};

/// In a sentence, a chip is one character of a private-use plane: this one, plus its place.
const FIRST_CHIP: u32 = 0xf0000;

/// Part of a sentence, with the count that other words agree with.
#[derive(Clone, Default)]
pub(super) struct Phrase {
    text: String,
    count: usize,
}

impl Value for Phrase {
    fn text(&self) -> String {
        self.text.clone()
    }

    fn count(&self) -> Option<usize> {
        Some(self.count)
    }
}

/// An [`Explanation`] in the making.
pub(super) struct Writer {
    pub size: Size,
    pub locale: Locale,
    /// The sentences of a hint's first press, and those of the reason.
    pub look: Vec<String>,
    pub reason: Vec<String>,
    chips: Vec<Piece>,
    paints: Vec<Option<Paint>>,
}

impl Writer {
    pub fn new(size: Size, locale: Locale) -> Writer {
        let (look, reason, chips) = Default::default();
        Writer { size, locale, look, reason, chips, paints: vec![None; size.area()] }
    }

    /// Adds a sentence to the reason.
    pub fn add(&mut self, sentence: impl Into<String>) {
        self.reason.push(sentence.into());
    }

    pub fn finish(self, title: &str) -> Explanation {
        let (look, reason) = (self.pieces(&self.look), self.pieces(&self.reason));
        Explanation {
            title: title.into(),
            look,
            reason,
            other_layout: None,
            paints: self.paints.into_iter().flatten().collect(),
        }
    }

    /// Each sentence gets a capital letter, and a space before the next where the language has one.
    fn pieces(&self, sentences: &[String]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (number, sentence) in sentences.iter().enumerate() {
            let gap = if number > 0 { say!(self.locale, phrases.between_sentences) } else { "" };
            for (place, letter) in gap.chars().chain(sentence.chars()).enumerate() {
                let chip = u32::from(letter).checked_sub(FIRST_CHIP);
                let mut piece =
                    chip.map_or(Piece::Words(letter.into()), |it| self.chips[it as usize].clone());
                let (Piece::Words(words) | Piece::Chip { words, .. }) = &mut piece;
                if place == gap.chars().count() && !words.is_empty() {
                    let first = words.remove(0);
                    words.insert_str(0, &first.to_uppercase().to_string());
                }
                match (pieces.last_mut(), &piece) {
                    (Some(Piece::Words(last)), Piece::Words(more)) => *last += more,
                    _ => pieces.push(piece),
                }
            }
        }
        pieces
    }

    /// "Two".
    pub fn count(&self, count: usize) -> Phrase {
        let word = say!(self.locale, phrases.counts).split(' ').nth(count);
        Phrase {
            text: word.map_or_else(|| say!(self.locale, phrases.high_count, count), String::from),
            count,
        }
    }

    /// "A, B and C".
    pub fn list(&self, items: &[Phrase]) -> Phrase {
        let text =
            join(
                items.iter().map(Phrase::text).collect(),
                |first, second, is_last| match is_last {
                    true => say!(self.locale, phrases.names_and, first, second),
                    false => say!(self.locale, phrases.names_comma, first, second),
                },
            );
        Phrase { text, count: items.iter().map(|item| item.count).sum() }
    }

    /// The same for clauses, which some languages join in another way than names.
    pub fn clauses(&self, items: Vec<String>) -> String {
        join(items, |first, second, is_last| match is_last {
            true => say!(self.locale, phrases.clauses_and, first, second),
            false => say!(self.locale, phrases.clauses_comma, first, second),
        })
    }

    /// "The 2", lit on the board. A 0 is not drawn, and so is called blank.
    pub fn number(&mut self, clue: &Clue, label: Option<char>) -> Phrase {
        let name = match clue.number {
            0 => say!(self.locale, phrases.blank).into(),
            number => say!(self.locale, phrases.number, number),
        };
        self.chip(name, Tone::Clue, label, &[clue.cell])
    }

    /// "The blue cells", painted so on the board.
    pub fn cells(&mut self, tone: Tone, label: Option<char>, cells: &[CellId]) -> Phrase {
        let (locale, count) = (self.locale, cells.len());
        let name = match tone {
            Tone::Clue => say!(locale, phrases.ringed, count),
            Tone::Blue => say!(locale, phrases.blue, count),
            Tone::Purple => say!(locale, phrases.purple, count),
            Tone::Known => say!(locale, phrases.grey, count),
            Tone::Safe => say!(locale, phrases.green, count),
            Tone::Mine => say!(locale, phrases.red, count),
            Tone::Guess => say!(locale, phrases.orange, count),
        };
        self.chip(name, tone, label, cells)
    }

    /// Painted cells under a name of their own. A cell keeps the first paint that it gets.
    pub fn chip(
        &mut self,
        words: String,
        tone: Tone,
        label: Option<char>,
        cells: &[CellId],
    ) -> Phrase {
        for &cell in cells {
            if let Some(paint) = self.paints.get_mut(cell.index()) {
                paint.get_or_insert(Paint { cell, tone, label });
            }
        }
        let text = char::from_u32(FIRST_CHIP + self.chips.len() as u32).into_iter().collect();
        self.chips.push(Piece::Chip { words, tone, label, cells: cells.to_vec() });
        Phrase { text, count: cells.len() }
    }

    pub fn label_of(&self, cell: CellId) -> Option<char> {
        self.paint_of(cell)?.label
    }

    pub fn paint_of(&self, cell: CellId) -> Option<&Paint> {
        self.paints.get(cell.index())?.as_ref()
    }
}

/// `joint` takes what there is so far, the next item, and whether that is the last.
fn join(items: Vec<String>, joint: impl Fn(String, String, bool) -> String) -> String {
    let (count, mut items) = (items.len(), items.into_iter());
    let first = items.next().unwrap_or_default();
    (2..).zip(items).fold(first, |all, (number, item)| joint(all, item, number == count))
}
