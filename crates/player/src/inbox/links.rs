//! Our own links, wherever they stand in a text.

use super::punctuation::trim_closing;
use crate::address::{Address, Page};

/// The parameters that tell our `/minesweeper` from a page of that name on another site.
const OWN_PARAMETERS: [&str; 5] = ["board=", "level=", "width=", "deal=", "logic="];

/// What follows the base path in each link of ours, in order.
pub fn find(text: &str, site: &str) -> Vec<String> {
    // HTML escapes the ampersand, and Markdown the underscore.
    let text = text.replace("&amp;", "&").replace("\\_", "_");
    let host = site.split_once("://").map_or(site, |(_, host)| host).trim_end_matches('/');
    let ends_link =
        |letter: char| !letter.is_ascii_graphic() || "\"'<>()[]{}|`*\\".contains(letter);
    let link_in = |word: &str| read(word, host).or_else(|| wrapped(word, host));
    text.split(ends_link).filter(|word| word.len() > 1).filter_map(link_in).collect()
}

/// Mail and chat programs put a link in a parameter of one of their own.
fn wrapped(word: &str, host: &str) -> Option<String> {
    let (_, query) = word.split_once('?')?;
    let mut values = form_urlencoded::parse(query.as_bytes()).map(|(_, value)| value);
    values.find_map(|value| value.contains("://").then(|| read(&value, host))?)
}

fn read(word: &str, host: &str) -> Option<String> {
    let word = trim_closing(word);
    let (path, rest) = word.split_at(word.find(['?', '#']).unwrap_or(word.len()));
    let own = path.split_once(host).map(|(_, path)| path);
    let link = match own.filter(|path| path.is_empty() || path.starts_with('/')) {
        Some(path) => [path.trim_start_matches('/'), rest].concat(),
        None => elsewhere(path, rest)?,
    };
    // `_` and `-` may be the end of a board, or of emphasis round the link.
    let bare = link.trim_end_matches(['_', '-']);
    let opens = |link: &str| link.parse::<Address>().is_ok();
    Some(if !opens(&link) && opens(bare) { bare.into() } else { link })
}

/// A link to another copy of the site, or one that has lost its beginning.
fn elsewhere(path: &str, rest: &str) -> Option<String> {
    let is_ours = |page: &&str| {
        let before = path.trim_end_matches('/').strip_suffix(page);
        let is_whole =
            before.is_some_and(|it| !it.ends_with(|letter: char| letter.is_alphanumeric()));
        let mut parameters = rest.split(['?', '&', '#']);
        let has_own = parameters.any(|it| OWN_PARAMETERS.iter().any(|name| it.starts_with(name)));
        is_whole && (page.contains('/') || *page == Page::Minesweeper.path() && has_own)
    };
    let page = Page::ALL.iter().map(|page| page.path()).find(is_ours);
    let bare_board = || {
        let query = [path, rest].concat();
        let query = query.trim_start_matches('?');
        query.starts_with("board=").then(|| format!("{}?{query}", Page::Minesweeper.path()))
    };
    page.map(|page| [page, rest].concat()).or_else(bare_board)
}
