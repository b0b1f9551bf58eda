//! Pictures, as SVG.

pub mod map;
pub mod steps;
mod svg;
