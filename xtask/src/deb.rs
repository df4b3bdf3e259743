//! The desktop app's Debian package.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{fresh_folder, run, target_folder};

const NAME: &str = "qifu-desktop";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each file of the repository that is packed, and its place below `/usr/share`.
const SHARED: &[(&str, &str)] = &[
    ("crates/desktop/linux/qifu-desktop.desktop", "applications/qifu-desktop.desktop"),
    ("crates/desktop/linux/qifu-desktop.xml", "mime/packages/qifu-desktop.xml"),
    ("ui/icon.svg", "icons/hicolor/scalable/apps/qifu-desktop.svg"),
    ("crates/desktop/icons/icon.png", "icons/hicolor/256x256/apps/qifu-desktop.png"),
    ("LICENSE-MIT", "doc/qifu-desktop/copyright"),
    ("LICENSE-APACHE", "doc/qifu-desktop/LICENSE-APACHE"),
    ("THIRD-PARTY.md", "doc/qifu-desktop/THIRD-PARTY.md"),
    ("crates/view/src/art/OFL.txt", "doc/qifu-desktop/OFL.txt"),
];

/// Builds the package where the system has what that takes, and else says why not.
pub(crate) fn build_if_possible(profile: Option<&str>) -> Result<()> {
    let works = |program, arguments: &[&str]| output(Command::new(program).args(arguments)).is_ok();
    if works("pkg-config", &["--exists", "webkit2gtk-4.1"])
        && works("dpkg-shlibdeps", &["--version"])
    {
        return build(profile);
    }
    eprintln!("The .deb is left out: it needs the packages libwebkit2gtk-4.1-dev and dpkg-dev.");
    Ok(())
}

/// The program to pack: `$QIFU_DESKTOP`, or else one built now.
fn program(profile: &str) -> Result<std::path::PathBuf> {
    if let Some(built) = std::env::var_os("QIFU_DESKTOP") {
        return Ok(built.into());
    }
    run("cargo", &["build", "--locked", "--profile", profile, "--package", NAME])?;
    Ok(target_folder().join(if profile == "dev" { "debug" } else { profile }).join(NAME))
}

pub(crate) fn build(profile: Option<&str>) -> Result<()> {
    let profile = profile.unwrap_or("release");
    let built = program(profile)?;
    let work = target_folder().join("deb");
    let (root, binary) = (work.join("root"), "root/usr/bin/qifu-desktop");
    fresh_folder(&work)?;
    install(&built, &work.join(binary), "755")?;
    run("strip", &[&work.join(binary).to_string_lossy()])?;
    for (from, to) in SHARED {
        install(Path::new(from), &root.join("usr/share").join(to), "644")?;
    }

    // dpkg-shlibdeps runs only where there is a debian/control.
    fresh_folder(work.join("debian"))?;
    fs::write(work.join("debian/control"), "")?;
    let depends = output(Command::new("dpkg-shlibdeps").args(["-O", binary]).current_dir(&work))?;
    let depends = depends.trim_start_matches("shlibs:Depends=");
    let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
    let kilobytes = fs::metadata(work.join(binary))?.len() / 1024;
    fs::write(work.join("control"), control(&architecture, depends, kilobytes))?;
    install(&work.join("control"), &root.join("DEBIAN/control"), "644")?;

    fresh_folder("dist/desktop")?;
    let package = format!("dist/desktop/{NAME}_{VERSION}_{architecture}.deb");
    let effort = if profile == "release" { "-z6" } else { "-z0" };
    run(
        "dpkg-deb",
        &["--root-owner-group", "-Zxz", effort, "--build", &root.to_string_lossy(), &package],
    )
}

fn control(architecture: &str, depends: &str, kilobytes: u64) -> String {
    format!(
        "Package: {NAME}
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Qifu project
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: fairy-stockfish, fonts-noto-cjk, shared-mime-info
Section: games
Priority: optional
Description: viewer of xiangqi and shogi game records
 Opens records, folders and archives in every common format, steps through
 their games on a board, and finds a game again by name or by position.
"
    )
}

/// Copies a file, with its folders, in modes that do not depend on the user's umask.
fn install(from: &Path, to: &Path, mode: &str) -> Result<()> {
    run("install", &["-D", "-m", mode, &from.to_string_lossy(), &to.to_string_lossy()])
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("{command:?} could not be started"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
