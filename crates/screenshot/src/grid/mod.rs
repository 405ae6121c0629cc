//! Where the cells are.
//!
//! Windows of the picture, at each of its halved sizes, vote for the pitch at which their edges
//! repeat. Each region of like votes is fitted with a lattice, the network says whether that holds
//! cells, and the cells are followed as far as they go.

pub mod block;
pub mod comb;
pub mod edges;
pub mod extent;
pub mod lattice;
pub mod regions;
mod rhythm;
pub mod survey;
