//! A panel for the start of a solution, and one for each step.

use super::svg::{ACCENT, FAINT, INK, MARGIN, PALE, Point, Svg, WATER};
use crate::internal::rows::Row;
use crate::jugs::rules;
use crate::step::{Move, NAMES, Step};

const PANEL: Point = (150.0, 176.0);
const GAP: f64 = 10.0;
const SLOT_WIDTH: f64 = 44.0;
const VESSEL_WIDTH: f64 = 30.0;
const TALLEST: f64 = 88.0;
const STONE: &str = "#a8a29e";

/// What the panels show.
#[derive(Clone, Copy)]
pub enum Vessels {
    /// Piles that start like this.
    Piles(Row),
    /// Jugs of these capacities.
    Jugs(Row),
}

/// The panels of a solution, below a title and a summary.
pub fn draw(title: &str, summary: &str, vessels: Vessels, steps: &[Step]) -> String {
    let (start, sizes) = match vessels {
        Vessels::Piles(piles) => (piles, piles),
        Vessels::Jugs(capacities) => (rules::start(capacities), capacities),
    };
    let largest = steps.iter().flat_map(|step| step.state).chain(sizes).max().unwrap_or(1);
    let panels = steps.len() + 1;
    let columns: usize = match panels {
        ..=8 => panels.clamp(3, 4),
        9..=30 => 5,
        _ => 10,
    };

    let width = 2.0 * MARGIN + columns as f64 * (PANEL.0 + GAP) - GAP;
    let (mut svg, top) = Svg::new(width, title, &[summary]);
    let states = steps.iter().map(|step| (Some(step.action), step.state));
    for (number, (action, state)) in [(None, start)].into_iter().chain(states).enumerate() {
        let (column, row) = ((number % columns) as f64, (number / columns) as f64);
        let corner = (MARGIN + column * (PANEL.0 + GAP), top + row * (PANEL.1 + GAP));
        let panel = Panel { corner, scale: TALLEST / f64::from(largest), vessels };
        panel.draw(&mut svg, number, action, state);
    }
    svg.finish(top + panels.div_ceil(columns) as f64 * (PANEL.1 + GAP) - GAP + MARGIN)
}

struct Panel {
    corner: Point,
    /// The height of one stone or litre.
    scale: f64,
    vessels: Vessels,
}

impl Panel {
    fn draw(&self, svg: &mut Svg, number: usize, action: Option<Move>, state: Row) {
        let (left, top) = self.corner;
        let (middle, floor) = (left + PANEL.0 / 2.0, top + PANEL.1 - 38.0);
        svg.rectangle(self.corner, PANEL, &format!(r#"rx="6" fill="none" stroke="{PALE}""#));
        let label = action.map_or("Start".to_owned(), |action| {
            format!("{number}. {} → {}", NAMES[action.source()], NAMES[action.target()])
        });
        svg.text((middle, top + 21.0), r#"font-weight="bold""#, &label);

        for (index, amount) in state.into_iter().enumerate() {
            let centre = middle + (index as f64 - 1.0) * SLOT_WIDTH;
            let is_target = action.is_some_and(|action| action.target() == index);
            let height = self.draw_vessel(svg, (centre, floor), index, amount);
            let style = if is_target {
                format!(r#"fill="{ACCENT}" font-weight="bold""#)
            } else {
                String::new()
            };
            svg.text((centre, floor - height - 5.0), &style, &amount.to_string());
            svg.text((centre, floor + 16.0), "", &NAMES[index].to_string());
        }
    }

    /// Draws a pile or jug that stands at this point, and returns its height.
    fn draw_vessel(&self, svg: &mut Svg, (centre, floor): Point, index: usize, amount: u32) -> f64 {
        let (left, right) = (centre - VESSEL_WIDTH / 2.0, centre + VESSEL_WIDTH / 2.0);
        let mut fill = |height: f64, colour: &str| {
            svg.rectangle(
                (left, floor - height),
                (VESSEL_WIDTH, height),
                &format!(r#"fill="{colour}""#),
            );
        };
        // The smallest are drawn a little too large, so that they can be seen at all.
        match self.vessels {
            Vessels::Piles(_) => {
                let height = (f64::from(amount) * self.scale).max(1.5);
                fill(height, STONE);
                height
            }
            Vessels::Jugs(capacities) => {
                let capacity = f64::from(capacities[index]);
                let height = (capacity * self.scale).max(8.0);
                fill(height * f64::from(amount) / capacity, WATER);
                let rim = floor - height;
                let outline = [(left, rim), (left, floor), (right, floor), (right, rim)];
                svg.line(&outline, &format!(r#"stroke="{INK}" stroke-width="1.5""#));
                let style = format!(r#"font-size="10" fill="{FAINT}""#);
                svg.text((centre, floor + 29.0), &style, &format!("of {capacity}"));
                height
            }
        }
    }
}
