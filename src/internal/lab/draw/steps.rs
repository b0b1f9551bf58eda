//! Lays panels out in rows, below their captions and a key to their colours.

use super::panel::{Frame, Panel};
use super::svg::{ACCENT, GOAL, MARGIN, STONE, Svg, WATER};

const GAP: f64 = 10.0;
/// Wide panels get fewer columns, to stay within this.
const WIDEST: f64 = 2200.0;

pub fn draw(title: &str, captions: &[&str], frames: &[Frame], has_tap: bool) -> String {
    let panel = Panel::fitting(frames, has_tap);
    let columns: usize = match frames.len() {
        panels @ ..=8 => panels.clamp(2, 4),
        9..=30 => 5,
        _ => 10,
    };
    let stride = (panel.size.0 + GAP, panel.size.1 + GAP);
    let columns = columns.min((WIDEST / stride.0) as usize);
    let width = 2.0 * MARGIN + columns as f64 * stride.0 - GAP;
    let (mut svg, top) = Svg::new(width, title, captions, &key(frames));
    for (number, frame) in frames.iter().enumerate() {
        let (column, row) = ((number % columns) as f64, (number / columns) as f64);
        panel.draw(&mut svg, (MARGIN + column * stride.0, top + row * stride.1), frame);
    }
    svg.finish(top + frames.len().div_ceil(columns) as f64 * stride.1 - GAP + MARGIN)
}

fn key(frames: &[Frame]) -> Vec<(&'static str, &'static str)> {
    let has_jugs = frames[0].vessels[0].capacity.is_some();
    let mut key = vec![if has_jugs { (WATER, "water, in litres") } else { (STONE, "stones") }];
    if frames.iter().any(|frame| frame.action.is_some()) {
        key.push((ACCENT, "the move"));
    }
    key.push((GOAL, "the goal"));
    key
}
