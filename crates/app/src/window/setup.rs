//! A new game's start, as the page shows it. The page keeps the position, as a FEN.

use qifu_core::{Kind, Piece, Position, Record, Setup, Side, Variant};
use qifu_view::art::{Theme, art};
use qifu_view::{Language, ViewJson};
use serde_json::value::RawValue;

use super::state::Window;
use crate::editing::{SetupStep, letter, set_up, setup_warnings, start_positions};
use crate::error::Error;
use crate::protocol::{NamedStart, Pile, SetupBoard, Starts};

/// The words that an engine's command puts before a FEN.
const PREFIXES: [&str; 3] = ["position", "fen", "sfen"];

impl Window {
    pub(super) fn starts(&self) -> Result<Starts, Error> {
        let (language, mut view) = (self.language(), ViewJson::default());
        let (mut games, mut roles) = (Vec::new(), Vec::new());
        for variant in Variant::BOTH {
            let named = start_positions(variant, language).into_iter().map(|start| {
                let setup = Setup::new(&Position::from_fen(&start.fen)?);
                Ok(NamedStart { name: start.name, board: board(&setup, language) })
            });
            games.push((variant.name(), named.collect::<Result<_, Error>>()?));
            view.add_headers(&Record::new(&Position::start(variant)));
            let art = art(variant);
            let lists =
                [&art.board, &art.marks.to].into_iter().chain(&art.labels).chain(&art.shapes);
            roles.extend(lists.flatten().map(|shape| shape.role));
        }
        let colour = |role| format!("#{:08x}", u32::from_be_bytes(Theme::Wood.colour(role)));
        Ok(Starts {
            games: games.into_iter().collect(),
            view: RawValue::from_string(view.finish())?,
            colours: roles.into_iter().map(|role| (role.name(), colour(role))).collect(),
        })
    }

    pub(super) fn set_up(&self, fen: &str, step: Option<&SetupStep>) -> Result<SetupBoard, Error> {
        let words = fen.split_whitespace().skip_while(|word| PREFIXES.contains(word));
        let mut setup = Setup::new(&Position::from_fen(&words.collect::<Vec<_>>().join(" "))?);
        step.into_iter().for_each(|step| set_up(&mut setup, step));
        Ok(board(&setup, self.language()))
    }
}

fn board(setup: &Setup, language: Language) -> SetupBoard {
    let (position, variant) = (setup.position(), setup.position().variant());
    let mut squares = vec![String::new(); usize::from(variant.rows()) * 9];
    position.pieces().for_each(|(square, piece)| squares[square.index()] = letter(piece));
    let mut kinds: Vec<Kind> = Kind::ALL.into();
    kinds.retain(|kind| kind.variant() == variant && !kind.is_promoted());
    if variant == Variant::Shogi {
        // From the king down, as xiangqi's are.
        kinds.reverse();
    }
    let piles = |kinds: &[Kind], count: &dyn Fn(Piece) -> usize| {
        let pile = |piece: Piece| Pile {
            letter: letter(piece),
            name: language.translate(piece.kind().name()).into_owned(),
            count: count(piece),
        };
        Side::BOTH.map(|side| kinds.iter().map(|&kind| pile(Piece::new(side, kind))).collect())
    };
    let held = if variant == Variant::Shogi { &kinds[1..] } else { &[] };
    let is_handicap = Record::new(position).is_handicap();
    SetupBoard {
        fen: position.fen(),
        variant: variant.name(),
        squares,
        hands: piles(held, &|piece| position.in_hand(piece.side(), piece.kind()).into()),
        spare: piles(&kinds, &|piece| setup.in_box(piece)),
        sides: Side::BOTH.map(|side| language.side(side, variant, is_handicap)),
        turn: usize::from(position.turn() == Side::Second),
        warnings: setup_warnings(setup, language),
    }
}
