//! A message with holes, and finding the values that fill them in a finished one.

/// What a hole takes. The English of an entry says which, as in `{0:number}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hole {
    /// Any text, which is never changed.
    Text,
    /// Digits, perhaps grouped with commas.
    Number,
    /// Another message, which is translated if it is known.
    Message,
    /// A side, a piece or a game in `names.txt`.
    Name,
    /// A square's name.
    Square,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Part<'a> {
    Words(&'a str),
    Hole(usize, Hole),
}

/// What fills a hole.
pub(super) type Value<'a> = (Hole, &'a str);

/// Splits a template at its holes. Braces around anything else are words.
pub(super) fn parse(template: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut done = 0;
    for (open, _) in template.match_indices('{') {
        let Some((inside, _)) = template[open + 1..].split_once('}') else { break };
        let Some(hole) = hole(inside) else { continue };
        parts.extend([Part::Words(&template[done..open]), hole]);
        done = open + inside.len() + 2;
    }
    parts.push(Part::Words(&template[done..]));
    parts.retain(|part| !matches!(part, Part::Words("")));
    parts
}

fn hole(inside: &str) -> Option<Part<'static>> {
    let (index, kind) = inside.split_once(':').unwrap_or((inside, ""));
    let hole = match kind {
        "" => Hole::Text,
        "number" => Hole::Number,
        "message" => Hole::Message,
        "name" => Hole::Name,
        "square" => Hole::Square,
        _ => return None,
    };
    Some(Part::Hole(index.parse().ok()?, hole))
}

/// The values, in order, with which a template gives this text. Words must part its holes.
pub(super) fn values<'a>(
    parts: &[Part],
    text: &'a str,
    is_name: fn(&str) -> bool,
) -> Option<Vec<Value<'a>>> {
    let (hole, rest) = match parts {
        [] => return text.is_empty().then(Vec::new),
        [Part::Words(words), rest @ ..] => return values(rest, text.strip_prefix(words)?, is_name),
        [Part::Hole(_, hole), rest @ ..] => (*hole, rest),
    };
    let ending_at = |end: usize| {
        let (value, after) = text.split_at(end);
        let fits = match hole {
            Hole::Text | Hole::Message => true,
            Hole::Number => end > 0 && value.bytes().all(|b| b.is_ascii_digit() || b == b','),
            Hole::Name => is_name(value),
            Hole::Square => !value.contains(' '),
        };
        let mut all = fits.then(|| values(rest, after, is_name))??;
        all.insert(0, (hole, value));
        Some(all)
    };
    match rest {
        [Part::Words(last)] => ending_at(text.strip_suffix(last)?.len()),
        [Part::Words(next), ..] => text.match_indices(next).find_map(|(end, _)| ending_at(end)),
        _ => ending_at(text.len()),
    }
}
