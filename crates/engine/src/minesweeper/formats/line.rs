//! One line of a board drawn as text.

/// What parts the fields of a row, as white space does.
const DIVIDERS: [char; 5] = [',', ';', '\t', '|', '、'];
const QUOTES: [char; 3] = ['"', '\'', '`'];
const BRACKETS: [char; 2] = ['[', ']'];
/// What typesetting, word processors and Chinese keyboards write for `-`.
const MINUS_SIGNS: [char; 3] = ['−', '–', '－'];

/// What a line holds, before it is known whether it is a row or a title.
#[derive(Default)]
pub struct Line {
    /// Its place in the text, from 1.
    pub number: usize,
    /// Its characters without the separators. Cells are `*`, `.` or a digit.
    pub marks: Vec<char>,
    /// The column of each mark, in characters from the start of the line.
    pub columns: Vec<usize>,
    /// Its runs of digits, as in `30x16, 99 mines`.
    pub numbers: Vec<usize>,
    /// How many empty fields come first, if it is divided into fields as a spreadsheet's row is.
    pub margin: Option<usize>,
    /// Whether a field between two others is empty.
    pub has_gap: bool,
    /// Where each run of marks with no separator or space in it begins.
    words: Vec<usize>,
}

pub fn is_cell(mark: char) -> bool {
    matches!(mark, '*' | '.' | '0'..='9')
}

impl Line {
    pub fn scan(number: usize, text: &str) -> Line {
        let mut line = Line { number, ..Line::default() };
        let (mut dividers, mut margin, mut in_number) = (0, 0, false);
        let mut in_word = false;
        for (column, typed) in without_decimals(text).chars().map(narrow).enumerate() {
            let follows_mark = std::mem::take(&mut in_word);
            if let Some(digit) = typed.to_digit(10) {
                let so_far = line.numbers.pop_if(|_| in_number).unwrap_or(0);
                line.numbers.push(so_far.saturating_mul(10).saturating_add(digit as usize));
            }
            in_number = typed.is_ascii_digit();
            let (mark, count) = match typed {
                _ if DIVIDERS.contains(&typed) => {
                    dividers += 1;
                    continue;
                }
                '\u{feff}' | '\u{200b}'..='\u{200f}' => continue,
                _ if ends_field(typed) => continue,
                'x' | 'X' | '×' => ('*', 1),
                'o' | 'O' | '·' | '。' => ('.', 1),
                // What word processors and phone keyboards make of three full stops.
                '…' => ('.', 3),
                _ => (typed, 1),
            };
            if line.marks.is_empty() {
                margin = dividers;
            } else if dividers > 0 {
                line.margin = Some(margin);
                line.has_gap |= dividers > 1;
            }
            (dividers, in_word) = (0, true);
            if !follows_mark {
                line.words.push(line.marks.len());
            }
            line.marks.extend(std::iter::repeat_n(mark, count));
            line.columns.resize(line.marks.len(), column);
        }
        line
    }

    /// The first character that is no cell.
    pub fn stray(&self) -> Option<char> {
        self.marks.iter().copied().find(|&mark| !is_cell(mark))
    }

    /// Whether its first two numbers are these sides, in either order.
    pub fn states_size(&self, width: usize, height: usize) -> bool {
        self.numbers.starts_with(&[width, height]) || self.numbers.starts_with(&[height, width])
    }

    /// Whether it numbers the columns, from 0 or 1. A few cells may do so by chance.
    pub fn counts_columns(&self, width: usize) -> bool {
        let rising = self.numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        width >= 5 && self.numbers.len() == width && self.numbers[0] <= 1 && rising
    }

    /// Whether a line with stray characters could be a row of `width` cells with a slip or a note
    /// in it. To skip such a line as a title would silently give another board.
    pub fn resembles_row(&self, width: usize) -> bool {
        let is_letter = |mark: char| mark.is_ascii_alphabetic() || mark >= '\u{3400}';
        let has_word = (self.marks.windows(2))
            .any(|pair| pair[0] != pair[1] && is_letter(pair[0]) && is_letter(pair[1]));
        let cells = self.marks.iter().filter(|&&mark| is_cell(mark)).count();
        let is_prose = has_word && cells * 2 <= self.marks.len();
        let fits = self.marks.len() == width || (cells == width && self.marks.len() == width + 1);
        let leading = self.marks.iter().take_while(|&&mark| is_cell(mark)).count();
        let trailing = self.marks.iter().rev().take_while(|&&mark| is_cell(mark)).count();
        let has_row_ends = leading.min(trailing) > 0
            && leading + trailing + 1 >= width
            && self.marks[..leading].iter().any(|mark| !mark.is_ascii_digit());
        (fits && !is_prose) || leading == width || has_row_ends || self.has_row_fields(width)
    }

    /// Whether it has a word for each of `width` columns, and most of them are one cell.
    fn has_row_fields(&self, width: usize) -> bool {
        let ends = self.words.iter().copied().skip(1).chain([self.marks.len()]);
        let is_one_cell =
            |&(&start, end): &(&usize, usize)| end == start + 1 && is_cell(self.marks[start]);
        let cells = self.words.iter().zip(ends).filter(is_one_cell).count();
        self.words.len() >= width && cells * 2 > width
    }
}

fn ends_field(typed: char) -> bool {
    let is_among = |signs: &[char]| signs.contains(&narrow(typed));
    typed.is_whitespace() || is_among(&DIVIDERS) || is_among(&QUOTES) || is_among(&BRACKETS)
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').split(ends_field).filter(|field| !field.is_empty())
}

/// Spreadsheets may write the cell `1` as `1.0`, and NumPy as `1.`, which would read as more cells.
fn without_decimals(text: &str) -> String {
    if fields(text).nth(1).is_none() {
        return text.into();
    }
    let is_array = text.trim_start().starts_with('[') && !text.contains(QUOTES);
    let mut plain = String::new();
    for piece in text.split_inclusive(ends_field) {
        let field = piece.trim_end_matches(ends_field);
        let (whole, zeros) = field.split_once('.').unwrap_or_default();
        let is_decimal = matches!(whole.as_bytes(), [b'0'..=b'9'] | b"-1")
            && zeros.bytes().all(|digit| digit == b'0')
            && (is_array || !zeros.is_empty());
        plain.extend([if is_decimal { whole } else { field }, &piece[field.len()..]]);
    }
    plain
}

/// The line with `-` for each `-1`, if it is a list with one cell in each field.
pub fn minus_one_as_dash(text: &str) -> String {
    let plain = without_decimals(&text.replace(MINUS_SIGNS, "-"));
    let is_one_cell = |field: &str| field == "-1" || field.chars().count() == 1;
    let is_listed = fields(&plain).nth(1).is_some() && fields(&plain).all(is_one_cell);
    if is_listed { plain.replace("-1", " -") } else { text.into() }
}

/// The ASCII form of a character that a Chinese keyboard types at full width.
fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((u32::from(typed) - 0xfee0) as u8),
        _ => typed,
    }
}
