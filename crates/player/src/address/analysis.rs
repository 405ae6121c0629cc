//! The parameters of the analysis board.

use ninesquare_engine::minesweeper::Diagram;

use super::params::Params;
use super::query::{LinkError, Query, QueryBuilder};

/// Of `/minesweeper/analysis`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisParams {
    /// `None` for a Beginner board that is all covered.
    pub position: Option<Diagram>,
}

impl Params for AnalysisParams {
    fn read(query: Query) -> Result<AnalysisParams, LinkError> {
        Ok(AnalysisParams { position: query.get("position").map(|text| text.parse()).transpose()? })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("position", self.position.as_ref());
    }
}
