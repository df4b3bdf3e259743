//! The files that put a board on someone's own site, with no build.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qifu_view::Message;

use crate::html::escaped;
use crate::page::PageOptions;

const UNSAFE_IN_ADDRESS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Some games, ready to be uploaded beside the [element's files](Embed::element).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Embed {
    /// The path and the text of the view, and of a page that shows its board and its tag.
    pub files: Vec<(String, String)>,
    /// The HTML to paste into a page.
    pub tag: String,
}

impl Embed {
    /// The path and the text of each of the element's files, which all of a folder's boards share.
    pub fn element() -> impl Iterator<Item = (String, String)> {
        let licence = ("LICENSE.txt", include_str!("embed-licence.txt"));
        let files = qifu_web::MODULES.iter().copied().chain([licence]);
        files.map(|(name, text)| (format!("qifu/{name}"), text.to_owned()))
    }

    pub(crate) fn new(name: &str, view_json: String, options: &PageOptions) -> Embed {
        let tag = format!(
            "<script type=\"module\" src=\"qifu/qifu.js\"></script>\n\
             <qifu-board view=\"{}.json\"{}></qifu-board>",
            utf8_percent_encode(name, UNSAFE_IN_ADDRESS),
            options.attributes(),
        );
        let content = format!(
            "{tag}\n<p id=\"disk\" hidden><b>{}</b></p>\n<p>{}</p>\n<pre>{}</pre>",
            options.language.say(Message::EmbedNeedsServer),
            options.language.say(Message::EmbedAdvice),
            escaped(&tag),
        );
        let page = options.document(
            "; script-src 'self' 'unsafe-inline'; connect-src 'self'",
            &content,
            r#"<script>document.getElementById("disk").hidden = location.protocol !== "file:"</script>"#,
        );
        let files = vec![(format!("{name}.json"), view_json), (format!("{name}.html"), page)];
        Embed { files, tag }
    }
}
