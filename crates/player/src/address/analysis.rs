//! The parameters of the analysis board.

use ninesquare_engine::minesweeper::{Cut, Density, Sketch};

use super::params::Params;
use super::query::{LinkError, Query, QueryBuilder};
use crate::input::form::whole;

/// Of `/minesweeper/analysis`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisParams {
    /// `position` with `cut`. `None` for a Beginner board that is all covered.
    pub position: Option<Sketch>,
    /// What estimates assume.
    pub density: Density,
    /// Whether a picture from the system's share sheet is waiting.
    pub is_shared: bool,
}

impl Params for AnalysisParams {
    fn read(query: Query) -> Result<AnalysisParams, LinkError> {
        let refusal = |name, allowed: &str| LinkError::Choice { name, allowed: allowed.into() };
        let mut position: Option<Sketch> =
            query.get("position").map(|it| it.parse()).transpose()?;
        let cut = query.get("cut").unwrap_or_default().parse();
        let cut = cut.map_err(|_| refusal("cut", "t, r, b, l"))?;
        if let Some(sketch) = &mut position {
            sketch.cut = cut;
        }
        let density = match query.get("density") {
            Some(text) => whole(&text).and_then(Density::from_percent),
            None => Some(Density::default()),
        };
        let density = density.ok_or_else(|| refusal("density", "1–50"))?;
        Ok(AnalysisParams { position, density, is_shared: query.get("shared").is_some() })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("position", self.position.as_ref());
        query.add("cut", self.position.as_ref().map(|it| it.cut).filter(|&cut| cut != Cut::NONE));
        query.add("density", (self.density != Density::default()).then(|| self.density.percent()));
        query.add("shared", self.is_shared.then_some("picture"));
    }
}
