//! `--set`, `--rename` and `--strip`.

use clap::Args;
use qifu_app::Edits;
use qifu_core::Strip;

use crate::arguments::one_of;
use crate::failure::Failure;

#[derive(Args)]
#[command(next_help_heading = "Editing")]
pub(super) struct Editing {
    /// Set a header, such as Event, Red, 先手 or Result; an empty VALUE removes it. May be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
    /// Rename a header, or else the player whose whole name is OLD. May be repeated
    #[arg(long, value_name = "OLD=NEW", value_parser = pair)]
    pub(super) rename: Vec<(String, String)>,
    /// Leave these out; several may be given, with commas
    #[arg(long, value_name = "WHAT", value_delimiter = ',', ignore_case = true, value_parser = one_of(Strip::ALL, Strip::name))]
    strip: Vec<Strip>,
}

/// A Chinese or Japanese input method types the full-width character.
fn pair(text: &str) -> Result<(String, String), &'static str> {
    let parts = text.split_once(['=', '＝']);
    let (name, value) = parts.ok_or("there is no = between the two parts")?;
    Ok((name.to_owned(), value.to_owned()))
}

impl Editing {
    pub(super) fn edits(&self) -> Result<Edits, Failure> {
        let mut edits = Edits::default();
        self.strip.iter().for_each(|&what| edits.strip(what));
        for (old, new) in &self.rename {
            let usage = |why| Failure::Usage(format!("--rename {old}={new}: {why}"));
            edits.rename(old, new).map_err(usage)?;
        }
        for (name, value) in &self.set {
            let usage = |why| Failure::Usage(format!("--set {name}={value}: {why}"));
            edits.set(name, value).map_err(usage)?;
        }
        Ok(edits)
    }
}
