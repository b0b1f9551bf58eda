//! The few SVG shapes that the pictures need. Every text is the program's own, with no markup.

pub const INK: &str = "#1f2937";
pub const FAINT: &str = "#6b7280";
pub const PALE: &str = "#d1d5db";
pub const WATER: &str = "#60a5fa";
pub const ACCENT: &str = "#c2410c";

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
    /// Starts a picture with its title and captions. Also returns the height that those take.
    pub fn new(width: f64, title: &str, captions: &[&str]) -> (Self, f64) {
        let mut svg = Self { title: title.to_owned(), width, shapes: Vec::new() };
        let mut y = MARGIN + 14.0;
        svg.text((MARGIN, y), r#"text-anchor="start" font-size="17" font-weight="bold""#, title);
        let columns = ((width - 2.0 * MARGIN) / CHAR_WIDTH) as usize;
        for line in captions.iter().flat_map(|caption| wrap(caption, columns)) {
            y += LINE_HEIGHT;
            svg.text((MARGIN, y + 2.0), r#"text-anchor="start""#, &line);
        }
        (svg, y + MARGIN)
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
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let points = points.join(" ");
        self.shapes.push(format!(r#"<polyline points="{points}" fill="none" {style}/>"#));
    }

    /// A curve between two points that leans towards a third.
    pub fn curve(&mut self, [from, towards, to]: [Point; 3], style: &str) {
        let [from, towards, to] = [from, towards, to].map(|(x, y)| format!("{x:.1},{y:.1}"));
        self.shapes.push(format!(r#"<path d="M{from} Q{towards} {to}" fill="none" {style}/>"#));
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

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < columns) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
