//! Where a link ends. Chats and mail programs often take in too much.

/// Marks that may close a sentence or a quotation, and never end a link of ours.
const CLOSING: &str = ".,;:!?)]}>'\"*~|` \u{a0}\u{200b}\u{200e}\u{200f}\u{feff}";
/// Marks after which Chinese goes straight on, so that a link takes in the rest of the sentence.
const BREAKING: &str = "。，、；：！？（）【】《》「」『』〉〕］“”‘’«»…—～．\u{3000}";

/// A link without the punctuation that follows it, whether or not a browser has escaped that.
pub fn trim_closing(link: &str) -> &str {
    let (mut at, mut end) = (0, 0);
    while let Some((letter, length)) = first_letter(&link[at..]) {
        at += length;
        // Between digits it is a decimal point or the like, as in `mines=12。5%`.
        let goes_on = || first_letter(&link[at..]).is_some_and(|(next, _)| next.is_numeric());
        if BREAKING.contains(letter)
            && !("。，．".contains(letter) && is_in_mines(&link[..at]) && goes_on())
        {
            break;
        } else if !CLOSING.contains(letter) {
            end = at;
        }
    }
    &link[..end]
}

fn is_in_mines(start: &str) -> bool {
    start.rsplit(['?', '&']).next().is_some_and(|it| it.len() < 64 && it.starts_with("mines="))
}

/// The first character, which may be percent-encoded, and the bytes that it takes.
fn first_letter(text: &str) -> Option<(char, usize)> {
    let byte =
        |at: usize| u8::from_str_radix(text.get(at * 3..at * 3 + 3)?.strip_prefix('%')?, 16).ok();
    let bytes: Vec<u8> = (0..4).map_while(byte).collect();
    let escaped = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let plain = || text.chars().next().map(|letter| (letter, letter.len_utf8()));
    escaped.map(|letter| (letter, 3 * letter.len_utf8())).or_else(plain)
}
