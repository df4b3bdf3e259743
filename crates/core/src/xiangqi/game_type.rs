//! What part of a game a record is: the header that XQF and CCBridge give as a number.

use super::START;
use crate::record::Builder;
use crate::{Position, Tag};

const NAME: &str = "Type";

/// The types by their numbers in XQF: whole game, opening, middle game, endgame.
const XQF: [&str; 4] = ["全局", "开局", "中局", "残局"];

/// CCBridge's types from 1 on, in DhtmlXQ's words: played or composed, from the start or later.
const CCBRIDGE: [&str; 4] = ["实战全局/开局", "摆谱全局/开局", "实战中残局", "摆谱中残局"];

pub(crate) fn add_xqf(builder: &mut Builder, code: u8) {
    add(builder, XQF, code.into());
}

pub(crate) fn add_ccbridge(builder: &mut Builder, code: u32) {
    add(builder, CCBRIDGE, (code as usize).wrapping_sub(1));
}

/// The first type is what a program puts by itself, and from the usual start it means nothing.
fn add(builder: &mut Builder, words: [&str; 4], index: usize) {
    if index > 0 || !builder.record().start().repeats(&START) {
        builder.tag(NAME, words.get(index).unwrap_or(&""), None);
    }
}

pub(crate) fn is_type(tag: &Tag) -> bool {
    tag.name.eq_ignore_ascii_case(NAME) || ["棋局类型", "棋局類型"].contains(&tag.name)
}

/// XQF's number for a type, and whether that is the same word and not only the nearest.
pub(crate) fn xqf_code(value: &str) -> Option<(u8, bool)> {
    let simple = value.replace('開', "开").replace('殘', "残").replace('佈', "布");
    let words = [("全局", 0), ("开局", 1), ("布局", 1), ("中局", 2), ("残局", 3), ("排局", 3)];
    let &(_, code) = words.iter().find(|(word, _)| simple.contains(word))?;
    Some((code, simple == XQF[usize::from(code)]))
}

/// XQF's number for a record that names no type.
pub(crate) fn usual_xqf_code(start: &Position) -> u8 {
    if start.repeats(&START) { 0 } else { 2 }
}

/// CCBridge's number for a type, and whether that is the same word and not only the nearest.
pub(crate) fn ccbridge_code(value: &str) -> Option<(u8, bool)> {
    match CCBRIDGE.iter().position(|&word| word == value) {
        Some(index) => Some((index as u8 + 1, true)),
        None => xqf_code(value).map(|(code, _)| ([1, 1, 3, 4][usize::from(code)], false)),
    }
}

/// CCBridge's number for a record that names no type.
pub(crate) fn usual_ccbridge_code(start: &Position) -> u8 {
    start.repeats(&START).into()
}
