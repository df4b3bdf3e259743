use std::io::{self, Write};

use clap::{Arg, Args, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::console::Console;
use crate::failure::Failure;

/// Print the manual page, with every command
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu man | man -l -
  qifu man > ~/.local/share/man/man1/qifu.1")]
pub(crate) struct Arguments {}

pub(crate) fn run(qifu: Command, console: &mut Console) -> Result<(), Failure> {
    let mut qifu = qifu.disable_help_subcommand(true);
    qifu.build();
    let page = Man::new(qifu.clone());
    page.render_title(console)?;
    page.render_name_section(console)?;
    console.write_all(&sections(&qifu)?)?;
    for command in qifu.get_subcommands() {
        let title = format!("QIFU {}", command.get_name().to_uppercase());
        Roff::new().control("SH", [&*title]).to_writer(console)?;
        let sections = String::from_utf8_lossy(&sections(command)?).replace("\n.SH ", "\n.SS ");
        console.write_all(sections.as_bytes())?;
    }
    Ok(())
}

/// What a command's `--help` says, as roff.
fn sections(command: &Command) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    let usage = command.clone().render_usage().to_string();
    verbatim("SYNOPSIS", usage.trim_start_matches("Usage:")).to_writer(&mut out)?;
    let page = Man::new(command.clone().mut_args(with_values_in_help));
    page.render_description_section(&mut out)?;
    page.render_options_section(&mut out)?;
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for (title, text) in after.split("\n\n").filter_map(|part| part.split_once(':')) {
        let title = title.to_uppercase();
        match text.strip_prefix('\n') {
            Some(lines) => verbatim(&title, lines).to_writer(&mut out)?,
            None => Roff::new()
                .control("SH", [&*title])
                .text([roman(text.trim())])
                .to_writer(&mut out)?,
        }
    }
    Ok(out)
}

/// Lists an argument's values in one line, where each would take a paragraph.
fn with_values_in_help(argument: Arg) -> Arg {
    let values = argument.get_possible_values();
    let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    let Some(help) = argument.get_help().filter(|_| !names.is_empty()) else { return argument };
    let help = format!("{help} [values: {}]", names.join(", "));
    argument.help(help).hide_possible_values(true)
}

fn verbatim(title: &str, lines: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]).control("nf", []);
    for line in lines.lines() {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []);
    roff
}
