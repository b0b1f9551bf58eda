//! The states that some jugs reach, placed by what A and B hold.

use pourtable::common::question::{Query, Row};
use pourtable::table::jugs::rules::key;
use pourtable::table::jugs::search::{Node, Search};
use pourtable::table::text::pluralize;

use super::scene;
use super::svg::{ACCENT, FAINT, GOAL, INK, MARGIN, PALE, Point, Svg, WATER, towards};

/// The room beside the plot, for the answers and for the scale of B.
const LEFT: f64 = 96.0;
const RIGHT: f64 = 84.0;
/// The least distance between two labels.
const LABEL_GAP: f64 = 15.0;
/// From this distance between states, each is large enough to show its number of pours.
const WIDE_GAP: f64 = 36.0;

/// The map for jugs of these capacities.
pub fn draw(capacities: Row) -> String {
    let search = Search::all(capacities);
    let answers = search.answers();
    let [most_a, most_b, _] = key(capacities);
    let extent = |litres: u32, most: f64| (f64::from(litres) * 72.0).clamp(320.0, most);
    let size = (extent(most_a, 1224.0), extent(most_b, 864.0));
    let unit = (size.0 / f64::from(most_a), size.1 / f64::from(most_b));
    let shows_counts = unit.0.min(unit.1) >= WIDE_GAP;

    let legend = format!(
        "{} can be reached. Arrows show a shortest way to each from the start, at the bottom left.",
        pluralize(search.nodes().len(), "state"),
    );
    let marked = format!("While A is empty, the litres in C can be {}.", ranges(&answers));
    let key = [(GOAL, "A is empty"), (WATER, "A holds water"), (ACCENT, "one pour")];
    let title = scene::title(&Query::Amounts.puzzle(capacities));
    let (mut svg, top) = Svg::new(LEFT + size.0 + RIGHT, &title, &[&legend, &marked], &key);
    let plot =
        Plot { origin: (LEFT, top + 20.0 + size.1), most: [most_a, most_b], unit, shows_counts };
    plot.draw_axes(&mut svg);
    plot.draw_states(&mut svg, search.nodes());
    plot.label_answers(&mut svg, &answers);
    svg.finish(plot.origin.1 + 56.0 + MARGIN)
}

/// The amounts in C, with three or more in a row written as `4–9`.
fn ranges(answers: &[&Node]) -> String {
    let amounts: Vec<u32> = answers.iter().map(|node| node.state[2]).collect();
    let runs = amounts.chunk_by(|low, high| low + 1 == *high).map(|run| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<String>>().join(", "),
    });
    runs.collect::<Vec<String>>().join(", ")
}

struct Plot {
    origin: Point,
    /// The most that A and B ever hold.
    most: [u32; 2],
    /// The length of a litre of A, and of B.
    unit: Point,
    shows_counts: bool,
}

impl Plot {
    fn place(&self, [a, b, _]: Row) -> Point {
        (self.origin.0 + f64::from(a) * self.unit.0, self.origin.1 - f64::from(b) * self.unit.1)
    }

    fn draw_axes(&self, svg: &mut Svg) {
        let [most_a, most_b] = self.most;
        let ((left, bottom), (right, top)) = (self.origin, self.place([most_a, most_b, 0]));
        let frame = format!(r#"fill="none" stroke="{PALE}" stroke-dasharray="2 4""#);
        svg.rectangle((left, top), (right - left, bottom - top), &frame);

        let faint = format!(r#"fill="{FAINT}""#);
        for a in ticks(most_a, self.unit.0) {
            svg.text((self.place([a, 0, 0]).0, bottom + 35.0), &faint, &a.to_string());
        }
        for b in ticks(most_b, self.unit.1) {
            svg.text((right + 35.0, self.place([0, b, 0]).1 + 4.5), &faint, &b.to_string());
        }
        svg.text(((left + right) / 2.0, bottom + 56.0), "", "litres in A");
        let (x, y) = (right + 66.0, (top + bottom) / 2.0);
        svg.text((x, y), &format!(r#"transform="rotate(-90 {x:.1} {y:.1})""#), "litres in B");
    }

    fn draw_states(&self, svg: &mut Svg, nodes: &[Node]) {
        for node in nodes {
            if let Some((before, _)) = node.came_from {
                self.draw_pour(svg, [nodes[before as usize].state, node.state]);
            }
        }
        let (answers, others) = nodes.iter().partition::<Vec<&Node>, _>(|node| node.state[0] == 0);
        for node in others.into_iter().chain(answers) {
            let (x, y) = self.place(node.state);
            let (colour, ink) = if node.state[0] == 0 { (GOAL, "white") } else { (WATER, INK) };
            svg.circle((x, y), self.radius(node.state), &format!(r#"fill="{colour}""#));
            if self.shows_counts {
                // A bare number would be read as litres, like all the others in the picture.
                let noun = if node.moves == 1 { "pour" } else { "pours" };
                let style = |size: u32| format!(r#"fill="{ink}" font-size="{size}""#);
                svg.text((x, y - 1.0), &style(12), &node.moves.to_string());
                svg.text((x, y + 8.5), &style(9), noun);
            }
        }
    }

    fn radius(&self, [a, ..]: Row) -> f64 {
        let room = if a == 0 { self.unit.1 } else { self.unit.0.min(self.unit.1) };
        if self.shows_counts { WIDE_GAP / 2.0 - 1.0 } else { (room * 0.45).clamp(1.5, 6.0) }
    }

    /// A pour along an edge bows inwards, or it would seem to stop at the states on its way.
    fn draw_pour(&self, svg: &mut Svg, [from, to]: [Row; 2]) {
        const BOW: f64 = 70.0;
        let inwards = |jug: usize| match from[jug] {
            amount if amount != to[jug] => 0.0,
            0 => BOW,
            amount if amount == self.most[jug] => -BOW,
            _ => 0.0,
        };
        let (start, end) = (self.place(from), self.place(to));
        let middle = ((start.0 + end.0) / 2.0 + inwards(0), (start.1 + end.1) / 2.0 - inwards(1));
        let width = (self.unit.0.min(self.unit.1) / 16.0).min(1.2);
        let (tip, head) = (towards(end, middle, self.radius(to)), 4.0 + 5.0 * width);
        let stroke = format!(r#"stroke="{ACCENT}" stroke-width="{width:.2}""#);
        svg.curve([start, middle, towards(tip, middle, head / 2.0)], &stroke);
        svg.arrowhead([middle, tip], head, ACCENT);
    }

    /// Labels as many answers as have room. The caption lists them all.
    fn label_answers(&self, svg: &mut Svg, answers: &[&Node]) {
        let style = format!(r#"text-anchor="end" fill="{GOAL}" font-weight="bold""#);
        let mut last = f64::NEG_INFINITY;
        for node in answers {
            let (x, y) = self.place(node.state);
            if y - last >= LABEL_GAP {
                svg.text((x - 23.0, y + 4.5), &style, &format!("C = {}", node.state[2]));
                last = y;
            }
        }
    }
}

/// Round numbers below `most`, well apart, and `most` itself.
fn ticks(most: u32, unit: f64) -> impl Iterator<Item = u32> {
    let is_apart = move |litres: u32| f64::from(litres) * unit >= 2.0 * LABEL_GAP;
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(|&step| is_apart(step)).unwrap_or(100);
    (0..most).step_by(step as usize).filter(move |tick| is_apart(most - tick)).chain([most])
}
