//! The few SVG shapes that the pictures need. Every text is the program's own, with no markup.

pub const INK: &str = "#1f2937";
pub const FAINT: &str = "#6b7280";
pub const PALE: &str = "#d1d5db";
pub const WATER: &str = "#60a5fa";
pub const STONE: &str = "#a8a29e";
pub const ACCENT: &str = "#c2410c";
pub const GOAL: &str = "#15803d";
pub const PALE_GOAL: &str = "#dcfce7";

pub const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 19.0;
/// A generous guess, as the font is the viewer's.
const CHAR_WIDTH: f64 = 7.4;

/// From the top left corner.
pub type Point = (f64, f64);

pub struct Svg {
    title: String,
    width: f64,
    shapes: Vec<String>,
}

impl Svg {
    /// Starts a picture with its title, its captions, and a key of colours and their meanings.
    /// Also returns the height that those take.
    pub fn new(width: f64, title: &str, captions: &[&str], key: &[(&str, &str)]) -> (Self, f64) {
        let mut svg = Self { title: title.to_owned(), width, shapes: Vec::new() };
        let mut y = MARGIN + 14.0;
        svg.text((MARGIN, y), r#"text-anchor="start" font-size="17" font-weight="bold""#, title);
        let columns = ((width - 2.0 * MARGIN) / CHAR_WIDTH) as usize;
        for line in captions.iter().flat_map(|caption| textwrap::wrap(caption, columns)) {
            y += LINE_HEIGHT;
            svg.text((MARGIN, y + 2.0), r#"text-anchor="start""#, &line);
        }
        y += LINE_HEIGHT + 6.0;
        let mut x = MARGIN;
        for (colour, meaning) in key {
            svg.rectangle((x, y - 11.0), (12.0, 12.0), &format!(r#"rx="2" fill="{colour}""#));
            svg.text((x + 17.0, y), r#"text-anchor="start""#, meaning);
            x += 30.0 + meaning.len() as f64 * CHAR_WIDTH;
        }
        (svg, y + MARGIN - 4.0)
    }

    /// Text is centred unless `style` says otherwise.
    pub fn text(&mut self, (x, y): Point, style: &str, text: &str) {
        self.shapes.push(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{text}</text>"#));
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, style: &str) {
        self.shapes.push(format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, style: &str) {
        self.shapes.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#));
    }

    pub fn line(&mut self, points: &[Point], style: &str) {
        let points = format_points(points);
        self.shapes.push(format!(r#"<polyline points="{points}" fill="none" {style}/>"#));
    }

    /// A curve between two points that leans towards a third.
    pub fn curve(&mut self, [from, lean, to]: [Point; 3], style: &str) {
        let (from, rest) = (format_points(&[from]), format_points(&[lean, to]));
        self.shapes.push(format!(r#"<path d="M{from} Q{rest}" fill="none" {style}/>"#));
    }

    /// The head of an arrow that runs from one point to its tip at the other.
    pub fn arrowhead(&mut self, [from, tip]: [Point; 2], length: f64, colour: &str) {
        let (x, y) = towards(tip, from, length);
        let across = ((tip.1 - y) * 0.45, (x - tip.0) * 0.45);
        let points =
            format_points(&[tip, (x + across.0, y + across.1), (x - across.0, y - across.1)]);
        self.shapes.push(format!(r#"<polygon points="{points}" fill="{colour}"/>"#));
    }

    pub fn finish(self, height: f64) -> String {
        let Self { title, width, shapes } = self;
        let (width, height, shapes) = (width.ceil(), height.ceil(), shapes.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13" text-anchor="middle" fill="{INK}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{shapes}
</svg>
"#
        )
    }
}

/// The point at this distance from one point, on the way to another.
pub fn towards(from: Point, to: Point, distance: f64) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let share = distance / across.hypot(down);
    (from.0 + across * share, from.1 + down * share)
}

fn format_points(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<String>>().join(" ")
}
