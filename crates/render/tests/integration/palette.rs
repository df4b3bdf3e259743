//! The web board's stylesheet has its own copy of the themes.

use qifu_core::Variant;
use qifu_view::art::{Theme, art};

/// `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
fn rgba(css: &str) -> [u8; 4] {
    let digits = &css[1..];
    let long: String = if digits.len() <= 4 {
        digits.chars().flat_map(|digit| [digit; 2]).collect()
    } else {
        digits.into()
    };
    u32::from_str_radix(&format!("{long:f<8}"), 16).unwrap().to_be_bytes()
}

#[test]
fn the_web_board_has_the_colours_of_the_pictures() {
    let palette = qifu_web::MODULES
        .iter()
        .find(|(name, _)| *name == "palette.js")
        .unwrap()
        .1
        .replace('"', "");
    for art in Variant::BOTH.map(art) {
        for shape in art
            .shapes
            .iter()
            .chain(&art.labels)
            .chain([&art.board, &art.marks.from, &art.marks.to])
            .flatten()
        {
            let role = shape.role.name();
            let line = palette
                .lines()
                .find_map(|line| line.trim().strip_prefix(&format!("{role}: ")))
                .unwrap();
            let colours: Vec<_> = line.trim_end_matches(',').split(' ').map(rgba).collect();
            assert_eq!(
                colours,
                Theme::ALL.iter().map(|theme| theme.colour(shape.role)).collect::<Vec<_>>(),
                "{role}"
            );
        }
    }
}
