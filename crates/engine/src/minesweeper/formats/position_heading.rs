//! What a line above or below a pasted position says of its size and its mines.

use super::position_link::figure;

const MINES: [&str; 9] =
    ["mine", "mines", "bomb", "bombs", "total", "雷", "地雷", "雷数", "总雷数"];
const LEFT: [&str; 6] = ["left", "remain", "remains", "remaining", "剩", "剩余"];

/// Words that may stand between a figure and the word for mines.
const FILLERS: [&str; 6] = ["count", "is", "are", "个", "颗", "共"];

/// The figures of a line that is no row.
#[derive(Clone, Copy, Default)]
pub struct Heading {
    /// The two sides, in either order.
    pub sides: Option<[usize; 2]>,
    /// Each figure that may count the mines: the one before the word for them, and the one after.
    pub mines: [Option<usize>; 2],
    /// Whether it counts only the mines that have no flag.
    pub counts_left: bool,
}

impl Heading {
    /// Whether the line has nothing but figures with `x` between. A side of 1, or one with a 0 in
    /// front, is likelier a number beside a mine, unless a total follows.
    pub fn is_bare_size(line: &str) -> bool {
        let line = line.to_lowercase().replace('×', "x");
        let is_side = |word: &str| !word.starts_with('0') && figure(word) > Some(1);
        !line.contains(['.', '?', '#', '_', '*'])
            && match words(&line)[..] {
                [_, "x", _, "x", mines] => figure(mines).is_some(),
                [width, "x", height] | [width, "x", height, _] => is_side(width) && is_side(height),
                _ => false,
            }
    }

    /// `None` if the line states neither a size nor a count of mines.
    pub fn read(line: &str) -> Option<Heading> {
        let line = line.to_lowercase().replace('×', "x").replace('：', ":");
        let mut words = words(&line);
        let counts_left = words.iter().any(|word| LEFT.contains(word));
        words.retain(|word| !LEFT.contains(word) && !FILLERS.contains(word));
        let mut heading = Heading { counts_left, ..Heading::default() };
        let is_size = |three: &[&str]| matches!(three, [width, "x", height] if figure(width).and(figure(height)).is_some());
        if let Some(at) = words.windows(3).position(is_size) {
            heading.sides = Some([figure(words[at])?, figure(words[at + 2])?]);
            if let ["x" | "/", mines, ..] | [mines] = words[at + 3..] {
                heading.mines[0] = figure(mines);
            }
            words.drain(at..at + 3);
        }
        if let Some(first) = words.iter().position(|word| MINES.contains(word)) {
            let rest = words[first..].iter().skip_while(|word| MINES.contains(word));
            let before = words[..first].last().and_then(|word| figure(word));
            heading.mines = match rest.copied().collect::<Vec<_>>()[..] {
                [":" | "=", after, ..] if figure(after).is_some() => [None, figure(after)],
                // A spreadsheet's row of sums.
                [one, two, ..] if figure(one).and(figure(two)).is_some() => return None,
                [after, ..] => [before.or(heading.mines[0]), figure(after)],
                [] => [before.or(heading.mines[0]), None],
            };
        }
        (heading.sides.is_some() || heading.mines != [None, None]).then_some(heading)
    }
}

/// The runs of digits and of letters, and the signs that bind a figure. Chinese has no spaces, so
/// it is split at the longest words that are known here.
fn words(mut line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = line.chars().next() {
        let run = |holds: fn(&char) -> bool| line.chars().take_while(holds).count();
        let length = match first {
            '0'..='9' => run(char::is_ascii_digit),
            'a'..='z' => run(char::is_ascii_lowercase),
            _ => {
                // The game's own name ends in the word for a mine.
                let known = MINES.iter().chain(&LEFT).chain(&["扫雷"]);
                let lengths = known.filter(|word| line.starts_with(**word)).map(|word| word.len());
                lengths.max().unwrap_or(first.len_utf8())
            }
        };
        let (word, rest) = line.split_at(length);
        if first.is_alphanumeric() || matches!(first, ':' | '=' | '/') {
            words.push(word);
        }
        line = rest;
    }
    words
}
