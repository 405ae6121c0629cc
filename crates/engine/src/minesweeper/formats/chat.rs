//! A board as a chat shows it: emoji or their names, under spoiler marks, in a quote or a fence.

/// The selectors and joiners that shape an emoji. They are invisible, so no error may quote one.
const INVISIBLE: [char; 5] = ['\u{fe0e}', '\u{fe0f}', '\u{20e3}', '\u{2060}', '\u{ad}'];
const KEYCAP: char = '\u{20e3}';
const MINES: &str = "💣💥🧨💀☠✳✴❌✖";
const BLANKS: &str = "⬜⬛◻◼◽◾▫▪🟦🟩🟨🟫🔲🔳⏹⚪🔵□■○";
const QUOTES: &str = "“”„‘’«»「」『』";
const SPOILERS: [&str; 6] = [">!", "!<", "[spoiler]", "[/spoiler]", "<spoiler>", "</spoiler>"];
const DIGITS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// The same lines with plain cells, and without the chat's marks.
pub fn plain(text: &str) -> String {
    let lines: Vec<String> = text.split_inclusive(['\n', '\r']).map(without_marks).collect();
    // Round a board drawn in emoji, a line such as `💣 x 10` is a caption, though it reads as cells.
    let is_drawn = |line: &String| line.chars().any(|mark| mark == KEYCAP || BLANKS.contains(mark));
    let first = lines.iter().position(is_drawn).unwrap_or(0);
    let last = lines.iter().rposition(is_drawn).unwrap_or(lines.len());
    let has_typed_cells =
        lines.iter().any(|line| is_drawn(line) && !line.contains(KEYCAP) && is_typed(line));
    let mut plain = String::new();
    for (index, line) in lines.iter().enumerate() {
        if !(first..=last).contains(&index) && !has_typed_cells && is_typed(line) {
            plain.push_str(ending(line));
        } else {
            plain.extend(line.chars().filter_map(cell));
        }
    }
    plain
}

fn is_typed(line: &str) -> bool {
    line.chars().any(char::is_alphanumeric)
}

fn ending(line: &str) -> &str {
    &line[line.trim_end_matches(['\n', '\r']).len()..]
}

fn cell(mark: char) -> Option<char> {
    match mark {
        _ if mark.is_ascii() => Some(mark),
        _ if INVISIBLE.contains(&mark) || QUOTES.contains(mark) => None,
        _ if MINES.contains(mark) => Some('*'),
        _ if BLANKS.contains(mark) => Some('.'),
        _ => Some(mark),
    }
}

fn without_marks(line: &str) -> String {
    let mut line = SPOILERS.iter().fold(line.to_owned(), |line, mark| line.replace(mark, ""));
    // Bars that all pair up are spoiler marks; any others divide the cells of a table.
    let bars = line.matches('|').count();
    if bars.is_multiple_of(4) && line.matches("||").count() * 2 == bars {
        line = line.replace("||", "");
    }
    let unquoted = line.trim_start_matches(['>', ' ']);
    let line = if line.trim_start().starts_with('>') { unquoted } else { &line };
    if is_fence(line) { ending(line).into() } else { with_emoji(line) }
}

/// Whether a line only opens or closes a block of code, as ` ```text ` does.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|name| {
        let is_row = !name.is_empty() && name.chars().all(|letter| "xXoO".contains(letter));
        !is_row && name.chars().all(|letter| letter.is_ascii_alphabetic())
    })
}

/// Copying from Discord or Slack gives each emoji as its name, such as `:bomb:`.
fn with_emoji(mut line: &str) -> String {
    let mut drawn = String::new();
    while let Some((before, after)) = line.split_once(':') {
        drawn.push_str(before);
        let named = after.split_once(':').and_then(|(name, rest)| Some((emoji(name)?, rest)));
        let (mark, rest) = named.unwrap_or((':', after));
        drawn.push(mark);
        drawn.extend(mark.is_ascii_digit().then_some(KEYCAP));
        line = rest;
    }
    drawn + line
}

fn emoji(name: &str) -> Option<char> {
    let name = name.to_ascii_lowercase();
    match name.as_str() {
        "bomb" | "boom" | "collision" | "firecracker" | "skull" | "asterisk" | "x" => Some('💣'),
        "white_large_square"
        | "white_medium_square"
        | "white_small_square"
        | "white_circle"
        | "black_large_square"
        | "black_medium_square"
        | "black_small_square"
        | "blue_circle"
        | "white_square_button"
        | "black_square_button"
        | "stop_button"
        | "blue_square"
        | "green_square"
        | "yellow_square"
        | "brown_square"
        | "large_blue_square" => Some('⬜'),
        _ => ('0'..).zip(DIGITS).find(|&(_, word)| word == name).map(|(digit, _)| digit),
    }
}
