//! Which language the commands speak, and wrong usage in it.

use std::ffi::OsString;
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use qifu_app::{App, SystemHost};
use qifu_view::{Language, printable};

const OPTION: &str = "--language";

/// Takes a language's name, and the tags of the regions that write it.
pub(crate) fn parser() -> impl TypedValueParser<Value = Language> {
    let values = Language::ALL.iter().map(|&language| {
        let regions = ["zh", "zh-CN", "zh-SG", "zh-TW", "zh-HK", "zh-MO", "ja-JP"].into_iter();
        PossibleValue::new(language.name())
            .aliases(regions.filter(|tag| Language::from_tag(tag) == Some(language)))
    });
    PossibleValuesParser::new(values).try_map(|tag| Language::from_tag(&tag).ok_or("no such value"))
}

/// The option's language, else the setting's, else the locale's.
pub(crate) fn choose(option: Option<Language>) -> Language {
    option.unwrap_or_else(|| App::new(Arc::new(SystemHost)).settings().0.language())
}

/// Turns `qifu --language ja list` into `qifu list --language ja`. After any option, clap would take
/// the command's name for a path to open.
pub(crate) fn put_command_first(arguments: &mut [OsString], is_command: impl Fn(&str) -> bool) {
    let word = |index: usize| arguments.get(index).and_then(|word| word.to_str());
    let command = match word(1).and_then(|first| first.strip_prefix(OPTION)) {
        Some("") => 3,
        Some(value) if value.starts_with('=') => 2,
        _ => return,
    };
    if word(command).is_some_and(is_command) {
        arguments[1..=command].rotate_right(1);
    }
}

/// Prints what clap has to say, with wrong usage in the reader's language, and exits.
pub(crate) fn exit_with(error: &clap::Error, arguments: &[OsString]) -> ! {
    // The arguments did not parse, so the option is looked for by hand.
    let mut words = arguments.iter().filter_map(|word| word.to_str()).flat_map(|it| it.split('='));
    let option = words.find(|&word| word == OPTION).and_then(|_| Language::from_tag(words.next()?));
    let language = if error.use_stderr() { choose(option) } else { Language::English };
    if language == Language::English {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        anstream::eprintln!("{indent}{}", printable(&language.translate(words)));
    }
    std::process::exit(error.exit_code())
}
