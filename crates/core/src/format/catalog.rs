//! The formats that Qifu knows.

/// A file format for game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Xiangqi PGN, in any notation.
    Pgn,
    /// The format of xiangqi web sites, alone or inside HTML.
    DhtmlXq,
    /// XQStudio's binary format.
    Xqf,
    /// One game of CCBridge, binary.
    Cbr,
    /// A library of CCBridge games, binary.
    Cbl,
    /// One game of CCBridge, in XML.
    Cbf,
    /// The World Xiangqi Federation's text file.
    Wxf,
    /// Xiangqi positions, one to a line.
    Fen,
    /// Kakinoki's shogi format, with numbered moves.
    Kif,
    /// Kakinoki's shogi format, with moves as books print them.
    Ki2,
    /// The Computer Shogi Association's format.
    Csa,
    /// The JSON Kifu Format.
    Jkf,
    /// Shogi games as an engine is given them, one to a line.
    Usi,
    /// Shogi positions, one to a line.
    Sfen,
    /// A shogi diagram as KIF draws it.
    Bod,
    /// The calls and move lists of `renderShogiBoard`.
    ShogiBoard,
    /// The binary format of the Movesky (弈天) xiangqi server.
    Mxq,
    /// The numbers that QQ's xiangqi saves.
    Che,
    /// The binary format of the China Games Centre (中国游戏中心).
    Ccm,
    /// Pengfei's (鹏飞) xiangqi format, in XML.
    Pfc,
    /// Portable Shogi Notation, and bare lists of Western moves.
    Psn,
    /// Shogi written as chess PGN, as PyChess does.
    ShogiPgn,
    /// The move list of Shogi Wars.
    Wars,
    /// 81Dojo's JSON, which holds CSA.
    Dojo,
}
