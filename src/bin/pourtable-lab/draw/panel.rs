//! One moment of a puzzle: its piles or jugs, and the move that led there.

use pourtable::Move;
use pourtable::table::text::letter;

use super::svg::{ACCENT, FAINT, GOAL, INK, PALE, PALE_GOAL, Point, STONE, Svg, WATER};

const HEIGHT: f64 = 214.0;
/// The width for a pile or jug with up to this many digits, and what each further one adds.
const SLOT: (f64, usize, f64) = (46.0, 4, 8.0);
const VESSEL_WIDTH: f64 = 30.0;
const TALLEST: f64 = 100.0;
/// What would be lower is drawn this high, so that it can be seen at all.
const LOWEST: f64 = 1.5;
const TAP_HEIGHT: f64 = 78.0;

/// A pile or a jug.
pub struct Vessel {
    /// A pile has none.
    pub capacity: Option<u32>,
    pub amount: u32,
    /// What is written above it.
    pub note: String,
    pub is_goal: bool,
}

/// What a panel shows.
pub struct Frame {
    pub heading: String,
    pub action: Option<Move>,
    pub vessels: Vec<Vessel>,
    /// An amount to mark with a line on each jug that can hold it.
    pub goal_line: Option<u32>,
}

/// What all the panels of a picture share.
pub struct Panel {
    pub size: Point,
    has_tap: bool,
    slot_width: f64,
    /// The height of one stone or litre.
    scale: f64,
}

impl Panel {
    /// One with room for any of these frames.
    pub fn fitting(frames: &[Frame], has_tap: bool) -> Self {
        let vessels = frames.iter().flat_map(|frame| &frame.vessels);
        let largest = vessels
            .clone()
            .map(|vessel| vessel.capacity.unwrap_or(vessel.amount))
            .max()
            .unwrap_or(0)
            .max(1);
        let digits =
            vessels.map(|vessel| vessel.note.len()).fold(largest.ilog10() as usize + 1, usize::max);
        let slot_width = SLOT.0 + digits.saturating_sub(SLOT.1) as f64 * SLOT.2;
        // A heading needs the room of three.
        let slots = (frames[0].vessels.len() + 2 * usize::from(has_tap)).max(3);
        let size = (slots as f64 * slot_width + 18.0, HEIGHT);
        Self { size, has_tap, slot_width, scale: TALLEST / f64::from(largest) }
    }

    pub fn draw(&self, svg: &mut Svg, (left, top): Point, frame: &Frame) {
        let is_goal = frame.vessels.iter().any(|vessel| vessel.is_goal);
        let border = if is_goal { GOAL } else { PALE };
        svg.rectangle((left, top), self.size, &format!(r#"rx="6" fill="none" stroke="{border}""#));
        svg.text((left + self.size.0 / 2.0, top + 21.0), r#"font-weight="bold""#, &frame.heading);

        // The tap stands to the left of the jugs, and the drain to their right.
        let drain = frame.vessels.len() as u8 + 1;
        let middle = f64::from(if self.has_tap { drain } else { drain - 2 }) / 2.0;
        let foot = |slot: u8| {
            (
                left + self.size.0 / 2.0 + (f64::from(slot) - middle) * self.slot_width,
                top + HEIGHT - 40.0,
            )
        };
        let slot = |index: u8| index + u8::from(self.has_tap);
        let mut tops: Vec<Point> = Vec::new();
        for (index, vessel) in (0..).zip(&frame.vessels) {
            let foot = foot(slot(index));
            tops.push(self.draw_vessel(svg, foot, letter(index), vessel));
            if let Some(amount) = frame.goal_line.filter(|&amount| Some(amount) <= vessel.capacity)
            {
                let y = foot.1 - f64::from(amount) * self.scale;
                let style = format!(r#"stroke="{GOAL}" stroke-width="2" stroke-dasharray="4 2""#);
                svg.line(&[(foot.0 - 19.0, y), (foot.0 + 19.0, y)], &style);
            }
        }
        if self.has_tap {
            tops.insert(0, draw_tap(svg, foot(0)));
            tops.push(draw_drain(svg, foot(drain)));
        }
        let slots = frame.action.map(|action| match action {
            Move::Pour(source, target) => [slot(source), slot(target)],
            Move::Fill(jug) => [0, slot(jug)],
            Move::Empty(jug) => [slot(jug), drain],
        });
        if let Some(slots) = slots {
            draw_move(svg, &tops, slots.map(usize::from));
        }
    }

    /// Returns the point above it at which an arrow starts or ends.
    fn draw_vessel(&self, svg: &mut Svg, (x, floor): Point, name: char, vessel: &Vessel) -> Point {
        let most = vessel.capacity.unwrap_or(vessel.amount);
        let height = (f64::from(most) * self.scale).max(LOWEST);
        let filled = height * f64::from(vessel.amount.min(most)) / f64::from(most.max(1));
        let (left, right, rim) = (x - VESSEL_WIDTH / 2.0, x + VESSEL_WIDTH / 2.0, floor - height);
        let mut note_style = String::new();
        if vessel.is_goal {
            let style = format!(r#"class="goal" rx="5" fill="{PALE_GOAL}" stroke="{GOAL}""#);
            let width = self.slot_width - 4.0;
            svg.rectangle((x - width / 2.0, rim - 21.0), (width, height + 55.0), &style);
            note_style = format!(r#"fill="{GOAL}" font-weight="bold""#);
        }
        let colour = if vessel.capacity.is_some() { WATER } else { STONE };
        svg.rectangle(
            (left, floor - filled),
            (VESSEL_WIDTH, filled),
            &format!(r#"fill="{colour}""#),
        );
        svg.text((x, rim - 6.0), &note_style, &vessel.note);
        svg.text((x, floor + 16.0), "", &name.to_string());
        if let Some(capacity) = vessel.capacity {
            let outline = [(left, rim), (left, floor), (right, floor), (right, rim)];
            svg.line(&outline, &format!(r#"stroke="{INK}" stroke-width="1.5""#));
            let style = format!(r#"font-size="10" fill="{FAINT}""#);
            svg.text((x, floor + 29.0), &style, &format!("of {capacity}"));
        }
        (x, rim - 23.0)
    }
}

/// An arrow from one top to another, over all that stands between them.
fn draw_move(svg: &mut Svg, tops: &[Point], [source, target]: [usize; 2]) {
    let (from, to) = (tops[source], tops[target]);
    let passed = &tops[source.min(target)..=source.max(target)];
    let over = passed.iter().map(|top| top.1).fold(from.1, f64::min) - 16.0;
    let style = format!(r#"stroke="{ACCENT}" stroke-width="1.5" stroke-linejoin="round""#);
    svg.line(&[from, (from.0, over), (to.0, over), (to.0, to.1 - 4.0)], &style);
    svg.arrowhead([(to.0, over), to], 8.0, ACCENT);
}

fn draw_tap(svg: &mut Svg, (x, floor): Point) -> Point {
    let (pipe, spout, bend) = (x - 12.0, x + 11.0, floor - TAP_HEIGHT + 14.0);
    let metal =
        |width: u32| format!(r#"stroke="{FAINT}" stroke-width="{width}" stroke-linejoin="round""#);
    svg.line(&[(pipe, floor), (pipe, bend), (spout, bend), (spout, bend + 13.0)], &metal(7));
    svg.line(&[(x, bend), (x, bend - 10.0)], &metal(3));
    svg.line(&[(x - 8.0, bend - 10.0), (x + 8.0, bend - 10.0)], &metal(4));
    svg.circle((spout, bend + 21.0), 3.0, &format!(r#"fill="{WATER}""#));
    svg.text((x, floor + 16.0), "", "tap");
    (x, floor - TAP_HEIGHT - 2.0)
}

fn draw_drain(svg: &mut Svg, (x, floor): Point) -> Point {
    for side in [-1.0, 1.0] {
        let wall = [
            (x + side * 15.0, floor - 18.0),
            (x + side * 4.0, floor - 8.0),
            (x + side * 4.0, floor),
        ];
        svg.line(&wall, &format!(r#"stroke="{FAINT}" stroke-width="2.5""#));
    }
    svg.text((x, floor + 16.0), "", "drain");
    (x, floor - 20.0)
}
