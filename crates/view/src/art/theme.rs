use super::shape::Paint;

/// A set of colours for the board and the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Pale pieces on a honey-coloured board.
    #[default]
    Wood,
    /// Pale pieces on a slate board, for dark pages.
    Dark,
    /// Black and grey on white, for paper.
    Print,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Theme] = &[Theme::Wood, Theme::Dark, Theme::Print];

    /// Its name in options and attributes.
    pub const fn name(self) -> &'static str {
        match self {
            Theme::Wood => "wood",
            Theme::Dark => "dark",
            Theme::Print => "print",
        }
    }

    /// A role's red, green, blue and opacity.
    pub const fn colour(self, role: Paint) -> [u8; 4] {
        #[rustfmt::skip]
        let colours: [u32; 3] = match role {
            //                    wood        dark        print
            Paint::Board      => [0xe9c27fff, 0x2d333bff, 0xffffffff],
            Paint::Grain      => [0xa8681c10, 0xffffff03, 0x00000000],
            Paint::Frame      => [0x7a4e26ff, 0x181c21ff, 0xffffffff],
            Paint::Grid       => [0x5c3b1aff, 0x8792a0ff, 0x000000ff],
            Paint::Label      => [0x5c3b1aff, 0xaab4c0ff, 0x000000ff],
            Paint::River      => [0x7a5126ff, 0x8792a0ff, 0x000000ff],
            Paint::Shadow     => [0x3a1e001c, 0x00000030, 0x00000000],
            Paint::PieceEdge  => [0x9a6a30ff, 0x8f774fff, 0x000000ff],
            Paint::Piece      => [0xfcedc8ff, 0xe6d5aeff, 0xffffffff],
            Paint::PieceShine => [0xffffffb0, 0xffffff70, 0x00000000],
            Paint::Red        => [0xbb1f1aff, 0xab1c18ff, 0x000000ff],
            Paint::Black      => [0x211c18ff, 0x1c1a18ff, 0x000000ff],
            Paint::Promoted   => [0xbb1f1aff, 0xab1c18ff, 0x000000ff],
            Paint::LastFrom   => [0xd2500f48, 0x58b4e850, 0x00000024],
            Paint::LastTo     => [0xd2500f90, 0x58b4e898, 0x00000048],
            Paint::Check      => [0xe0101060, 0xff404060, 0x00000020],
            Paint::ArrowGreen => [0x15781bc0, 0x3fbf5fc8, 0x000000b0],
            Paint::ArrowRed   => [0xc81e1ec0, 0xf0564ac8, 0x000000b0],
            Paint::ArrowBlue  => [0x1450b4c0, 0x4a9cf5c8, 0x000000b0],
            Paint::ArrowYellow=> [0xe07b00d0, 0xf0b020d0, 0x000000b0],
        };
        colours[self as usize].to_be_bytes()
    }
}
