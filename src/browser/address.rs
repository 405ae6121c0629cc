//! The address bar, where the router's own view of it is not enough.

use leptos::prelude::{document, location, window};
use ninesquare_player::address::MAX_QUERY;
use ninesquare_player::inbox::trim_closing;
use wasm_bindgen::JsValue;
use web_sys::Url;

/// The site's path on its host, which ends in a slash.
pub fn base() -> String {
    let base = document().base_uri().ok().flatten().and_then(|uri| Url::new(&uri).ok());
    base.map_or_else(|| "/".to_owned(), |url| url.pathname())
}

/// The path, the query and the fragment, each with its leading mark.
pub fn parts() -> [String; 3] {
    let here = location();
    [here.pathname(), here.search(), here.hash()].map(Result::unwrap_or_default)
}

/// What the current entry of the browser's history holds.
pub fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

/// Changes what the current entry holds. A browser may refuse, if it is asked too often.
pub fn set_state(state: &JsValue) {
    let _ = window().history().and_then(|history| history.replace_state(state, ""));
}

/// Makes the first address one that the router can take. It knows no `index.html`, and reads
/// parameters in quadratic time, so an overlong query is cut to one that is just too long. And a
/// link in a sentence often comes with the punctuation that follows it.
pub fn tidy() {
    let [path, query, fragment] = parts();
    let kept = query.get(..MAX_QUERY + "?x".len()).unwrap_or(&query);
    let whole = [path.trim_end_matches("index.html"), kept, &fragment].concat();
    let tidied = trim_closing(&whole).to_owned();
    if tidied != parts().concat() {
        let _ = window()
            .history()
            .and_then(|it| it.replace_state_with_url(&state(), "", Some(&tidied)));
    }
}
