use qifu_core::Variant;

use super::writer::{Fields, Items, Object, Value};
use crate::art::{PieceArt, Shape, art};

pub(super) fn of(variant: Variant) -> impl Value {
    let art = art(variant);
    Fields(move |out| {
        let lengths = |pair: [i32; 2]| Items(pair.into_iter().map(|length| length as usize));
        out.field("width", &(art.width as usize));
        out.field("height", &(art.height as usize));
        out.field("rows", &usize::from(art.rows));
        out.field("origin", &lengths(art.origin));
        out.field("cell", &lengths(art.cell));
        out.field("board", &shapes(&art.board));
        out.field("labels", &Items(art.labels.iter().map(|labels| shapes(labels))));
        let marks = Fields(|marks| {
            marks.field("from", &shapes(&art.marks.from));
            marks.field("to", &shapes(&art.marks.to));
            marks.field("check", &shapes(&art.marks.check));
        });
        out.field("marks", &marks);
        out.field("turnsPieces", &art.turns_pieces);
        out.field("zone", &nonzero(art.zone.into()));
        out.field(
            "pieces",
            &Fields(|all| {
                art.pieces.iter().for_each(|p| all.field(&p.letter, &Fields(|out| piece(out, p))))
            }),
        );
        out.field("shapes", &Items(art.shapes.iter().map(|list| shapes(list))));
    })
}

fn nonzero(number: usize) -> Option<usize> {
    Some(number).filter(|&number| number > 0)
}

fn piece(out: &mut Object, piece: &PieceArt) {
    out.field("name", &piece.name);
    out.field("body", &piece.body);
    out.field("characters", &piece.characters);
    out.field("latin", &piece.latin);
    let if_other = |face| Some(face).filter(|&face| face != piece.characters);
    out.field("traditional", &if_other(piece.traditional));
    out.field("simplified", &if_other(piece.simplified));
    out.field("promotes", &piece.promotes);
    out.field("deadRows", &nonzero(piece.dead_rows.into()));
}

fn shapes(list: &[Shape]) -> impl Value {
    Items(list.iter().map(|shape| {
        Fields(move |out| {
            out.field("role", &shape.role.name());
            out.field("d", &shape.d);
            out.field("stroke", &nonzero(shape.stroke.into()));
        })
    }))
}
