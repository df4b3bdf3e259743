//! `--help` in the reader's language.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use qifu_view::{Language, wrap};

/// Apart from the catalogue of messages, which the other front ends carry too.
const PARAGRAPHS: &str = include_str!("help.txt");

/// How far clap indents an option's help.
const INDENT: usize = 10;

/// Translates a command's help, and wraps it: clap breaks lines only at spaces.
#[derive(Clone, Copy)]
pub(super) struct Translator {
    pub(super) language: Language,
    pub(super) columns: usize,
}

impl Translator {
    /// The command must have been built, so that it has clap's own options.
    pub(super) fn command(self, command: Command) -> Command {
        let about = command.get_about().map(|text| self.paragraphs(text));
        let long_about = command.get_long_about().map(|text| self.paragraphs(text));
        let examples = command.get_after_help().map(|text| self.examples(text));
        let heading = *command.get_styles().get_usage();
        let usage = format!("{heading}{}:{heading:#}", self.words("Usage"));
        let mut command = command
            .help_template(format!(
                "{{about-with-newline}}\n{usage}\n       {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .subcommand_help_heading(self.words("Commands"))
            .term_width(0)
            .mut_args(|argument| self.argument(argument))
            .mut_subcommands(|command| self.command(command));
        command = about.into_iter().fold(command, Command::about);
        command = long_about.into_iter().fold(command, Command::long_about);
        examples.into_iter().fold(command, Command::after_help)
    }

    fn argument(self, argument: Arg) -> Arg {
        let usual = if argument.is_positional() { "Arguments" } else { "Options" };
        let heading = self.find(argument.get_help_heading().unwrap_or(usual));
        let english = argument.get_help().map(StyledStr::to_string).unwrap_or_default();
        let (help, default) = split_default(&english);
        let mut help = self.words(help).to_owned();
        if let Some(default) = default {
            help += &format!("\n[{}: {}]", self.words("default"), self.words(default));
        }
        let values = argument.get_possible_values();
        let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        if !names.is_empty() && !argument.is_hide_possible_values_set() {
            help += &format!("\n[{}: {}]", self.words("possible values"), names.join(", "));
        }
        let lines = help.lines().flat_map(|line| wrap(line, self.columns.saturating_sub(INDENT)));
        argument
            .help(lines.collect::<Vec<_>>().join("\n"))
            .long_help(None)
            .help_heading(heading)
            .hide_possible_values(!names.is_empty())
            .next_line_help(true)
    }

    fn paragraphs(self, text: &StyledStr) -> String {
        let paragraph = |english| wrap(self.words(english), self.columns).join("\n");
        text.to_string().split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n")
    }

    fn examples(self, text: &StyledStr) -> String {
        let line = |line| {
            let (example, words) = split_example(line);
            format!("{example}{}", self.words(words))
        };
        text.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
    }

    fn words(self, english: &str) -> &str {
        self.find(english).unwrap_or(english)
    }

    fn find(self, english: &str) -> Option<&'static str> {
        let is_key = |line: &str| {
            line.strip_prefix("en ").map(str::trim) == Some(english.trim_end_matches('.'))
        };
        let mut entry = PARAGRAPHS.lines().skip_while(|line| !is_key(line));
        entry.find_map(|line| line.strip_prefix(self.language.name())).map(str::trim)
    }
}

fn split_default(help: &str) -> (&str, Option<&str>) {
    let parts = help.strip_suffix(']').and_then(|help| help.split_once(" [default: "));
    parts.map_or((help, None), |(help, default)| (help, Some(default)))
}

/// A line's indented command, if it has one, and the words after it.
fn split_example(line: &str) -> (&str, &str) {
    match line.rfind("   ") {
        _ if !line.starts_with(' ') => ("", line),
        Some(gap) => line.split_at(gap + 3),
        None => (line, ""),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn paragraphs_of(command: &Command) -> Vec<String> {
        let mut all = Vec::new();
        for about in command.get_about().into_iter().chain(command.get_long_about()) {
            all.extend(about.to_string().split("\n\n").map(str::to_owned));
        }
        let examples = command.get_after_help().map(StyledStr::to_string).unwrap_or_default();
        all.extend(examples.lines().map(|line| split_example(line).1.to_owned()));
        for argument in command.get_arguments() {
            let help = argument.get_help().map(StyledStr::to_string).unwrap_or_default();
            let (help, default) = split_default(&help);
            all.extend(
                [Some(help), default, argument.get_help_heading()]
                    .into_iter()
                    .flatten()
                    .map(str::to_owned),
            );
        }
        all.extend(command.get_subcommands().flat_map(paragraphs_of));
        all
    }

    #[test]
    fn every_paragraph_of_the_help_has_an_entry() {
        let mut lacking = paragraphs_of(&crate::Cli::command());
        let translator = Translator { language: Language::Japanese, columns: 80 };
        lacking.retain(|english| !english.is_empty() && translator.find(english).is_none());
        assert!(lacking.is_empty(), "add these to help.txt: {lacking:#?}");
    }
}
