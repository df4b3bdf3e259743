use std::io::Write;

use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use crate::console::Console;
use crate::failure::Failure;

/// Print the script that makes a shell complete commands, options and paths
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu completions bash > ~/.local/share/bash-completion/completions/qifu
  qifu completions fish > ~/.config/fish/completions/qifu.fish")]
pub(crate) struct Arguments {
    /// The shell that will read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(
    arguments: &Arguments,
    qifu: Command,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut qifu = qifu.mut_args(hinted).mut_subcommands(|command| command.mut_args(hinted));
    // The generator panics on a failed write, so it is given one that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut qifu, "qifu", &mut script);
    let script = with_paths(arguments.shell, &String::from_utf8_lossy(&script));
    Ok(console.write_all(script.as_bytes())?)
}

/// Mends a generated script, which does not know that the first word is a command or a path.
fn with_paths(shell: Shell, script: &str) -> String {
    match shell {
        Shell::Bash => format!("{script}{}", include_str!("paths.bash")),
        Shell::Fish => format!("{script}complete -c qifu -n __fish_qifu_needs_command -F\n"),
        // As generated, the first word is a path and the second a command.
        Shell::Zsh => (script.split_inclusive('\n'))
            .filter(|line| !line.starts_with("'::paths "))
            .collect::<String>()
            .replace("$line[2]", "$line[1]")
            // With two colons, no option is offered after a path.
            .replace("\n'*::", "\n'*:")
            .replacen(":: :_qifu_commands", ":: :{_qifu_commands; _files}", 1)
            .replacen("case $line[1] in\n", "case $line[1] in\n(*[./]*) _files ;;\n", 1),
        _ => script.to_owned(),
    }
}

/// Offers files for a path, and for nothing else. Only with `FilePath` does bash keep a name with
/// spaces whole; it offers folders too.
fn hinted(argument: Arg) -> Arg {
    match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    }
}
