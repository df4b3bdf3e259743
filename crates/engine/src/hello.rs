//! The greeting, in which an engine gives its name and offers its options.

use std::time::Duration;

use crate::dialect::Protocol;
use crate::error::Error;
use crate::transport::Channel;

/// No greeting has more lines.
const MOST_LINES: usize = 10_000;
/// How long an engine that has given its name may take to finish. Some take most of a minute.
const ONCE_NAMED: Duration = Duration::from_secs(90);

/// An option that an engine offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineOption {
    /// Its name.
    pub name: String,
    /// What it is unless the user sets it.
    pub default: String,
    /// The values that it takes, if it lists them.
    pub choices: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Hello {
    pub(crate) name: String,
    /// Each option's name, and the rest of its line.
    options: Vec<(String, String)>,
}

impl Hello {
    pub(crate) async fn exchange(
        channel: &mut Channel,
        protocol: Protocol,
        patience: Duration,
    ) -> Result<Hello, Error> {
        channel.transport.send(protocol.name());
        let (mut hello, started) = (Hello::default(), channel.transport.clock());
        for _ in 0..MOST_LINES {
            let until =
                started + if hello.name.is_empty() { patience } else { patience.max(ONCE_NAMED) };
            let line = channel.line(until).await?.ok_or(Error::Silent(protocol.name()))?;
            if line.strip_suffix("ok") == Some(protocol.name()) {
                return Ok(hello);
            } else if let Some(name) = line.strip_prefix("id name ") {
                name.trim().clone_into(&mut hello.name);
            } else if let Some((name, rest)) =
                line.strip_prefix("option ").and_then(|it| it.split_once(" type "))
            {
                hello
                    .options
                    .push((name.strip_prefix("name ").unwrap_or(name).to_owned(), rest.to_owned()));
            } else if line.to_lowercase().contains("unknown command") {
                return Err(Error::OtherProtocol(protocol));
            }
        }
        Err(Error::Floods)
    }

    /// The engine's own spelling of an option, if it offers it. Builds differ in case, spaces and prefix.
    pub(crate) fn option(&self, name: &str) -> Option<&str> {
        let plain = |name: &str| name.to_lowercase().replace(' ', "_").replace("usi_", "");
        let mut names = self.options.iter().map(|(own, _)| own.as_str());
        names
            .clone()
            .find(|own| *own == name)
            .or_else(|| names.find(|own| plain(own) == plain(name)))
    }

    /// The options that have a value.
    pub(crate) fn offered(&self) -> impl Iterator<Item = EngineOption> {
        self.options.iter().filter_map(|(name, rest)| {
            let (kind, rest) = rest.split_once(' ')?;
            let default = rest.split_once("default").map_or("", |(_, default)| default);
            let default = [" min ", " max ", " var "]
                .iter()
                .fold(default, |text, next| text.split(next).next().unwrap_or(text));
            let choices: Vec<&str> = match kind {
                "check" => vec!["true", "false"],
                _ => rest.split("var ").skip(1).collect(),
            };
            let choice =
                |text: &str| text.split(" default").next().unwrap_or(text).trim().to_owned();
            Some(EngineOption {
                name: name.clone(),
                default: default.trim().replace("<empty>", ""),
                choices: choices.into_iter().map(choice).collect(),
            })
        })
    }

    /// Whether it plays several games, xiangqi among them, as Fairy-Stockfish and Sjaak do.
    pub(crate) fn has_xiangqi_variant(&self) -> bool {
        self.options
            .iter()
            .any(|(name, rest)| name.ends_with("_Variant") && rest.contains("var xiangqi"))
    }
}
