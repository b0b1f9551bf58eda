//! Pictures, as SVG.

pub mod map;
mod panel;
pub mod scene;
mod steps;
mod svg;
