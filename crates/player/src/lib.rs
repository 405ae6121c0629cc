//! Everything about one player that needs no browser.
