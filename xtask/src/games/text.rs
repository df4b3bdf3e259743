//! Writes an invented game. Qifu's own writers need a record, and only a reader can make one.

use qifu_core::{Kind, Move, Notation, Outcome, Position, Side, Square, Variant};

use super::people::Headers;

pub(super) fn pgn(file: &mut String, headers: &Headers, moves: &[Move]) {
    let Headers { players: [red, black], ratings: [red_elo, black_elo], event, place, .. } =
        headers;
    let ([year, month, day], result) = (headers.date, headers.outcome.as_str());
    *file += &format!(
        "[Game \"Chinese Chess\"]\n[Event \"{event}\"]\n[Site \"{place}\"]\n\
         [Date \"{year}.{month:02}.{day:02}\"]\n[Red \"{red}\"]\n[Black \"{black}\"]\n\
         [RedElo \"{red_elo}\"]\n[BlackElo \"{black_elo}\"]\n[Result \"{result}\"]\n"
    );
    let mut position = Position::start(Variant::Xiangqi);
    for &played in moves {
        if position.turn() == Side::First {
            file.extend(["\n", &position.move_number().to_string(), "."]);
        }
        file.extend([" ", &Notation::Chinese.write(&position, played, None)]);
        position.play(played).expect("the move is legal");
    }
    file.extend(["\n", result, "\n\n"]);
}

pub(super) fn csa(file: &mut String, headers: &Headers, moves: &[Move]) {
    let Headers { players: [sente, gote], ratings: [sente_rate, gote_rate], event, place, .. } =
        headers;
    let [year, month, day] = headers.date;
    if !file.is_empty() {
        *file += "/\n";
    }
    *file += &format!(
        "V2.2\nN+{sente}\nN-{gote}\n'black_rate:{sente}:{sente_rate}\n\
         'white_rate:{gote}:{gote_rate}\n$EVENT:{event}\n$SITE:{place}\n\
         $START_TIME:{year}/{month:02}/{day:02}\nPI\n+\n"
    );
    let digits = |square: Square| [b'9' - square.column(), b'1' + square.row()].map(char::from);
    let mut position = Position::start(Variant::Shogi);
    for &played in moves {
        file.push(if position.turn() == Side::First { '+' } else { '-' });
        file.extend(played.from().map_or(['0'; 2], digits));
        file.extend(digits(played.to()));
        position.play(played).expect("the move is legal");
        let piece = position.piece_at(played.to()).expect("a piece has just landed");
        let code = 2 * (piece.kind() as usize - Kind::Pawn as usize);
        file.extend([&"FUKYKEGIKIKAHIOUTONYNKNGUMRY"[code..code + 2], "\n"]);
    }
    *file += match headers.outcome {
        Outcome::Win(side) if side == position.turn() => "%KACHI\n",
        Outcome::Win(_) => "%TORYO\n",
        _ => "%HIKIWAKE\n",
    };
}
