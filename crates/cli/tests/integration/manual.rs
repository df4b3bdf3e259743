//! The manual page and the shells' completions.

use crate::support::Desk;

/// The commands that `--help` lists.
fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.run("--help").out;
    let listed = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn the_manual_has_every_option_of_every_command() {
    let desk = Desk::new();
    let (manual, commands) = (desk.run("man").out.replace("\\-", "-"), commands(&desk));
    assert!(manual.contains("\n.TH qifu 1") && commands.len() >= 10);
    for command in commands {
        let heading = format!("\n.SH \"QIFU {}\"\n", command.to_uppercase());
        let section = manual.split_once(&heading).expect(&heading).1.split("\n.SH ").next();
        let help = desk.run(&format!("{command} --help")).out;
        for option in help.split([' ', '\n', ',']).filter(|word| word.starts_with("--")) {
            assert!(section.unwrap().contains(option), "{command} {option}");
        }
    }
}

#[test]
fn each_shell_is_told_of_every_command() {
    let desk = Desk::new();
    let commands = commands(&desk);
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = desk.run(&format!("completions {shell}")).out;
        assert!(commands.iter().all(|command| script.contains(command)), "{shell}");
    }
    assert_eq!(desk.run("completions csh").status, 2);
}

#[test]
fn zsh_takes_the_first_word_for_a_command_or_a_path() {
    let script = Desk::new().run("completions zsh").out;
    assert!(script.contains("{_qifu_commands; _files}") && script.contains("(*[./]*) _files"));
    assert!(!script.contains("::paths") && !script.contains("$line[2]"));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_options_values_and_paths() {
    const TAB: &str = r#"source ./script; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _qifu_or_path qifu "${@: -1}" "${@: -2:1}"; IFS='|'; printf %s "${COMPREPLY[*]}""#;
    let desk = Desk::new();
    desk.put("script", desk.run("completions bash").out).put("little game.kif", "");
    let offered = |line: &str| {
        let mut bash = std::process::Command::new("bash");
        bash.current_dir(desk.path("")).args(["-c", TAB, "bash"]).args(line.split(' '));
        String::from_utf8(bash.output().unwrap().stdout).unwrap()
    };
    assert_eq!(offered("qifu li"), "list|little game.kif");
    assert_eq!(offered("qifu list --js"), "--json");
    assert_eq!(offered("qifu render a.kif --to p"), "png");
    assert_eq!(offered("qifu convert a.kif -o li"), "little game.kif");
    assert_eq!(offered("qifu completions z"), "zsh");
    for left_to_bash in ["qifu list ", "qifu list --json ", "qifu a.kif li"] {
        assert_eq!(offered(left_to_bash), "");
    }
}
