//! A diagram as SVG text.

use std::fmt::{self, Display, Formatter, Write};

use qifu_core::{Position, Side};

use super::diagram::Diagram;
use super::scene::Placed;

impl Diagram {
    /// An SVG that needs no style sheet, and a font only for a caption. It has no ids, so a page
    /// can inline any number.
    pub fn svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Diagram);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Diagram { position, title, .. } = self.0;
        let scene = self.0.scene();
        let ([across, down], [width, height]) = (scene.size, scene.pixels);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        writeln!(f, r#"width="{width}" height="{height}" viewBox="0 0 {across} {down}">"#)?;
        match &**title {
            "" => writeln!(f, "<title>A {} position</title>", position.variant().name())?,
            title => writeln!(f, "<title>{}</title>", Escaped(title))?,
        }
        writeln!(f, "<desc>{}</desc>", Description(position))?;
        writeln!(f, r#"<path d="M0 0h{across}v{down}H0z" {}/>"#, Ink("fill", scene.backdrop))?;
        scene.items.iter().try_for_each(|item| group(f, item))?;
        for line in &scene.caption {
            let ([x, y], size, ink) = (line.at, line.size, Ink("fill", line.colour));
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" font-family="sans-serif" "#)?;
            writeln!(f, r#"text-anchor="middle" {ink}>{}</text>"#, Escaped(&line.text))?;
        }
        writeln!(f, "</svg>")
    }
}

fn group(f: &mut Formatter, item: &Placed) -> fmt::Result {
    let ([x, y], turn) = (item.at, if item.is_turned { " scale(-1)" } else { "" });
    writeln!(f, r#"<g transform="translate({x} {y}){turn}">{}</g>"#, item.svg_paths())
}

impl Placed {
    /// Its shapes as SVG `<path>` elements, around (0, 0).
    pub fn svg_paths(&self) -> impl Display {
        fmt::from_fn(|f| paths(f, self))
    }
}

fn paths(f: &mut Formatter, item: &Placed) -> fmt::Result {
    for shape in item.shapes {
        let (d, colour) = (&shape.d, item.colour(shape));
        match (colour, shape.stroke) {
            ([.., 0], _) => {}
            (_, 0) => write!(f, r#"<path d="{d}" {}/>"#, Ink("fill", colour))?,
            (_, width) => {
                let ink = Ink("stroke", colour);
                write!(f, r#"<path d="{d}" fill="none" {ink} stroke-width="{width}"/>"#)?;
            }
        }
    }
    Ok(())
}

/// A property and its colour. The opacity is apart, since SVG 1.1 has none in a colour.
struct Ink(&'static str, [u8; 4]);

impl Display for Ink {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Ink(property, [red, green, blue, opacity]) = *self;
        write!(f, r##"{property}="#{red:02x}{green:02x}{blue:02x}""##)?;
        if opacity < u8::MAX {
            write!(f, r#" {property}-opacity=".{:03}""#, u32::from(opacity) * 1000 / 255)?;
        }
        Ok(())
    }
}

/// Which piece is where, for someone who cannot see the picture.
struct Description<'a>(&'a Position);

impl Display for Description<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (position, variant) = (self.0, self.0.variant());
        let name = |side: Side| {
            let name = side.name(variant);
            name[..1].to_uppercase() + &name[1..]
        };
        write!(f, "{} to move.", name(position.turn()))?;
        for side in Side::BOTH {
            let placed = position.pieces().filter(|(_, piece)| piece.side() == side);
            let all: Vec<_> = placed
                .map(|(square, piece)| format!("{} {}", piece.kind().name(), square.name(variant)))
                .chain(position.hand(side).map(|(kind, n)| format!("{} in hand ×{n}", kind.name())))
                .collect();
            if !all.is_empty() {
                write!(f, " {}: {}.", name(side), all.join(", "))?;
            }
        }
        write!(f, " {}", position.fen())
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
