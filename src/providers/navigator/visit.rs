//! One stay on a page.

use ninesquare_player::address::{LinkError, Page, Params, Query};

use crate::browser::address;

/// It begins with a load, a link, Back or Forward, and its page is built for it alone. A page that
/// changes its own address stays in the same visit.
#[derive(Clone, PartialEq)]
pub struct Visit {
    /// How many came before it, since the app was loaded.
    pub number: u32,
    /// `None` at a path that no page has.
    pub page: Option<Page>,
    query: String,
    fragment: String,
}

impl Visit {
    /// A visit to the address that the browser is at.
    pub(super) fn here(number: u32) -> Visit {
        let [path, query, fragment] = address::parts();
        let page = path.strip_prefix(address::base().trim_end_matches('/')).and_then(Page::at);
        Visit { number, page, query, fragment }
    }

    pub fn query(&self) -> Result<Query<'_>, LinkError> {
        Query::new(&self.query, &self.fragment)
    }

    pub fn params<P: Params>(&self) -> Result<P, LinkError> {
        P::read(self.query()?)
    }
}
