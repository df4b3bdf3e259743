//! The forms in which programs write an engine's analysis, or a clock, into a comment.
//!
//! KIF's first `*` is the comment mark, so its `**評価値=80` is `*評価値=80` here.

/// ShogiHome's keys, which follow `*` or `#`, a line each.
const SHOGIHOME: [&str; 6] = ["評価値=", "読み筋=", "深さ=", "ノード数=", "エンジン=", "詰み="];
/// The first words of ShogiGUI's lines, in Japanese and English, and of Kishin Analytics'.
const SHOGIGUI: [&str; 7] = ["対局", "解析", "候補手", "検討", "Analysis", "Game", "Engine"];
/// K-Shogi's and Piyo's, which follow `#` and have the score in brackets.
const K_SHOGI: [&str; 3] = ["指し手[", "形勢[", "推奨手["];

/// A comment less its analysis, if it has any.
pub(super) fn without_analysis(comment: &str) -> Option<String> {
    edit_lines(comment, |line| {
        if is_shogi_analysis(line.trim()) || is_lishogi_verdict(line.trim()) {
            return Some(String::new());
        }
        let rest = after_xboard_score(line.trim());
        without_commands(rest.unwrap_or(line), &["eval"]).or(rest.map(str::to_owned))
    })
}

/// What [`without_analysis`] leaves out, a line for each piece.
pub(super) fn analysis_alone(comment: &str) -> String {
    let pieces = comment.lines().map(str::trim).filter_map(|line| {
        if is_shogi_analysis(line) || is_lishogi_verdict(line) {
            return Some(line);
        } else if let Some(rest) = after_xboard_score(line) {
            return Some(line[..line.len() - rest.len()].trim_end());
        }
        let command = &line[line.find("[%eval ")?..];
        Some(&command[..=command.find(']')?])
    });
    pieces.collect::<Vec<_>>().join("\n")
}

/// A comment less its `[%clk 0:05:00]` and the like, if it has any.
pub(super) fn without_clocks(comment: &str) -> Option<String> {
    edit_lines(comment, |line| without_commands(line, &["clk", "emt", "egt", "mct"]))
}

/// Replaces the lines for which `edit` gives another, and drops those that it empties.
fn edit_lines(comment: &str, edit: impl Fn(&str) -> Option<String>) -> Option<String> {
    let (mut lines, mut is_edited) = (Vec::new(), false);
    for line in comment.split('\n') {
        let edited = edit(line);
        is_edited |= edited.is_some();
        if edited.as_deref() != Some("") {
            lines.push(edited.unwrap_or_else(|| line.to_owned()));
        }
    }
    is_edited.then(|| lines.join("\n").trim_matches('\n').to_owned())
}

pub(super) fn is_shogi_analysis(line: &str) -> bool {
    let Some(body) = line.strip_prefix(['*', '#']) else { return false };
    if SHOGIHOME.iter().any(|key| body.starts_with(key)) {
        return true;
    } else if line.starts_with('#') {
        let score = K_SHOGI.iter().find_map(|key| body.strip_prefix(key));
        return score.is_some_and(|score| score.contains(']'));
    }
    let mut words = body.split_whitespace();
    match words.next().unwrap_or_default() {
        "Engines" => words.next().is_some_and(is_integer),
        // A label needs its figure, or the line is someone's sentence.
        first if SHOGIGUI.contains(&first) => {
            let is_label = |word: &str| {
                matches!(word, "評価値" | "深さ" | "ノード数" | "Value" | "Depth" | "Nodes")
            };
            let is_figure =
                |word: &str| word.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
            words.clone().zip(words.skip(1)).any(|(label, next)| is_label(label) && is_figure(next))
        }
        score => body.starts_with(' ') && is_integer(score) && is_floodgate_line(score, words),
    }
}

/// Whether what follows a number is floodgate's `SCORE [MOVE…] [#NODES]`. Engines send moves in any
/// notation, and words such as `joseki`; `* 3 ways to win` is an item of someone's list.
fn is_floodgate_line<'a>(score: &str, mut words: impl Iterator<Item = &'a str>) -> bool {
    let Some(first) = words.next() else { return true };
    let is_code =
        first.starts_with(|c: char| c.is_ascii()) && first.contains(|c: char| c.is_ascii_digit());
    score.starts_with(['-', '+'])
        || is_code
        || first.starts_with(['%', '▲', '△', '☗', '☖'])
        || (first.is_ascii() && words.next().is_none())
}

/// `(0.45 → -36.30) Blunder. Best move was [usi:26.5e7g]`, whose words are translated.
pub(super) fn is_lishogi_verdict(line: &str) -> bool {
    let scores = line.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let Some((scores, verdict)) = scores else { return false };
    let has_figure = |score: &str| score.contains(|c: char| c.is_ascii_digit());
    scores.split_once(" → ").is_some_and(|(before, after)| has_figure(before) && has_figure(after))
        && (verdict.contains("[usi:")
            || matches!(
                verdict.trim(),
                "Blunder."
                    | "Mistake."
                    | "Inaccuracy."
                    | "Checkmate is now unavoidable."
                    | "Lost forced checkmate sequence."
            ))
}

/// What follows XBoard's `+0.38/19 1:36`: a score in pawns, a depth, and perhaps a time.
pub(super) fn after_xboard_score(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (score, depth) = word.split_once('/')?;
    let (pawns, hundredths) = score.split_once('.')?;
    let is_signed = pawns.starts_with(['+', '-']) || score == "0.00";
    if !(is_signed
        && hundredths.len() == 2
        && [pawns, hundredths, depth].into_iter().all(is_integer))
    {
        return None;
    }
    let (time, after) = rest.split_once(' ').unwrap_or((rest, ""));
    let is_time = time.trim_end_matches('s').split([':', '.']).all(is_integer);
    Some(if is_time { after } else { rest }.trim())
}

/// A line less PGN's `[%NAME …]` commands with some names, if it has any.
fn without_commands(line: &str, names: &[&str]) -> Option<String> {
    let mut pieces = line.split("[%");
    let (mut kept, mut is_edited) = (pieces.next()?.to_owned(), false);
    for piece in pieces {
        let is_named =
            |command: &str| command.split(' ').next().is_some_and(|it| names.contains(&it));
        match piece.split_once(']').filter(|(command, _)| is_named(command)) {
            Some((_, after)) => {
                is_edited = true;
                kept.push_str(if kept.ends_with(' ') { after.trim_start() } else { after });
            }
            None => kept.extend(["[%", piece]),
        }
    }
    is_edited.then(|| kept.trim().to_owned())
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
