//! Addresses, and the numbers typed in the custom form.
#![no_main]

use ninesquare_engine::minesweeper::Deal;
use ninesquare_player::address::{Address, Query};
use ninesquare_player::input::form::read_field;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check_address(&text);
    check_form(&text);
});

/// An address is refused, or its own link reads back the same.
fn check_address(text: &str) {
    let language = Query::new(text, "").ok().and_then(Query::language);
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_link(language).parse(), Ok(address));
    }
}

/// Three lines, as the form's fields, are refused or make a board that the deal can lay.
fn check_form(text: &str) {
    let mut lines = text.splitn(3, '\n');
    let typed = [(); 3].map(|()| lines.next().unwrap_or_default());
    for (deal, large) in Deal::ALL.into_iter().flat_map(|deal| [(deal, false), (deal, true)]) {
        if let Ok(field) = read_field(typed, large, deal) {
            assert!((1..=deal.max_mines(field.size())).contains(&field.mines()));
        }
    }
}
