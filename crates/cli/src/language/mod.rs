//! Which language the commands speak, and help and wrong usage in it.

mod help;

use std::ffi::OsString;
use std::sync::Arc;

use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use help::Translator;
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

/// Parses the arguments, or prints the help or the wrong usage in the reader's language and exits.
pub(crate) fn parse<C: Parser>(mut arguments: Vec<OsString>, is_command: fn(&str) -> bool) -> C {
    // If the arguments do not parse, clap does not say which language was asked for.
    let mut words = arguments.iter().filter_map(|word| word.to_str()).flat_map(|it| it.split('='));
    let option = words.find(|&word| word == OPTION).and_then(|_| Language::from_tag(words.next()?));
    put_command_first(&mut arguments, is_command);
    C::try_parse_from(&arguments)
        .unwrap_or_else(|error| exit_with(&error, C::command(), &arguments, choose(option)))
}

/// Turns `qifu --language ja list` into `qifu list --language ja`. After any option, clap would take
/// the command's name for a path to open.
fn put_command_first(arguments: &mut Vec<OsString>, is_command: fn(&str) -> bool) {
    let word = |index: usize| arguments.get(index).and_then(|word| word.to_str());
    let command = match word(1).and_then(|first| first.strip_prefix(OPTION)) {
        Some("") => 3,
        Some(value) if value.starts_with('=') => 2,
        _ => return,
    };
    match word(command) {
        // It takes no options.
        Some("help") => drop(arguments.drain(1..command)),
        Some(name) if is_command(name) => arguments[1..=command].rotate_right(1),
        _ => {}
    }
}

fn exit_with(
    error: &clap::Error,
    mut command: clap::Command,
    arguments: &[OsString],
    language: Language,
) -> ! {
    if language == Language::English {
        error.exit();
    }
    if !error.use_stderr() {
        let columns =
            terminal_size::terminal_size().map_or(80, |(width, _)| width.0.clamp(40, 100));
        command.build();
        let command = Translator { language, columns: columns.into() }.command(command);
        let help = command.try_get_matches_from(arguments);
        help.err().as_ref().unwrap_or(error).exit();
    }
    for line in error.render().to_string().lines() {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        anstream::eprintln!("{indent}{}", printable(&language.translate(words)));
    }
    std::process::exit(error.exit_code())
}
