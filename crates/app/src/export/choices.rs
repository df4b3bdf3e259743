//! What the user may choose about an export, described so that a front end only draws a form.

use std::collections::BTreeMap;

use qifu_core::{Encoding, Format, Notation, Writer};
use qifu_render::{Medium, Sheet, Target};
use qifu_view::art::Theme;
use qifu_view::{Language, Message};
use serde::{Deserialize, Serialize};

const ENCODING: &str = "encoding";
const NOTATION: &str = "notation";
const THEME: &str = "theme";
const MERGE: &str = "merge";
const SHEET: &str = "sheet";
const COPIES: &str = "copies";

/// The plies that a merged tree may be cut at.
const DEPTHS: [u32; 4] = [10, 20, 30, 40];

/// PGN's notations, each with the same move as an example.
const NOTATIONS: [(Notation, Option<Message>, &str); 6] = [
    (Notation::Chinese, Some(Message::SimplifiedChinese), "马八进七"),
    (Notation::Traditional, Some(Message::TraditionalChinese), "馬八進七"),
    (Notation::Wxf, None, "H8+7"),
    (Notation::Iccs, None, "B0-C2"),
    (Notation::Uci, None, "b1c3"),
    (Notation::Algebraic, Some(Message::Algebraic), "Hc2"),
];

/// One line of an export's form: a choice of one value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportField {
    /// Its name in [`ExportChoices`].
    pub name: &'static str,
    /// Its name in words.
    pub label: &'static str,
    /// What can be chosen. The first is the default.
    pub values: Vec<ExportValue>,
}

/// Something to choose in an [`ExportField`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportValue {
    /// Its name in [`ExportChoices`].
    pub value: String,
    /// Its name in words.
    pub label: String,
}

/// The chosen value of each field, by their names. One that a target does not offer is ignored, so
/// the same choices can be kept from one target to the next.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportChoices(BTreeMap<String, String>);

/// The form for exporting one game, or many, as a target. It may be empty.
pub fn export_fields(target: Target, is_many: bool, language: Language) -> Vec<ExportField> {
    let value = |value: &str, label: &str| ExportValue { value: value.into(), label: label.into() };
    let said = |name, message| value(name, language.say(message));
    let mut fields = Vec::new();
    let mut add = |name, label, values: Vec<ExportValue>| {
        fields.extend((values.len() > 1).then(|| ExportField {
            name,
            label: language.say(label),
            values,
        }));
    };
    match target {
        Target::Record(format) => {
            if format == Format::Pgn {
                let notations = NOTATIONS.map(|(notation, name, example)| {
                    let name = name
                        .map_or(notation.name().to_uppercase(), |name| language.say(name).into());
                    value(notation.name(), &format!("{name} · {example}"))
                });
                add(NOTATION, Message::ChooseNotation, notations.into());
            }
            let names = encodings(format).iter().map(|it| value(it.name(), it.name()));
            add(ENCODING, Message::ChooseEncoding, names.collect());
            if is_many {
                let copies = [
                    ("", Message::CopiesKept),
                    ("out", Message::CopiesLeftOut),
                    ("best", Message::CopiesJoined),
                ];
                add(
                    COPIES,
                    Message::ChooseCopies,
                    copies.map(|(value, words)| said(value, words)).into(),
                );
            }
            if is_many && holds_a_tree(format) {
                let whole = [said("", Message::NotMerged), said("all", Message::MergedWhole)];
                let cut = DEPTHS.map(|plies| {
                    value(&plies.to_string(), &language.fill(Message::MergedTo, &[&plies]))
                });
                add(MERGE, Message::ChooseMerging, whole.into_iter().chain(cut).collect());
            }
        }
        Target::Medium(Medium::Svg | Medium::Png | Medium::Gif | Medium::Html) => {
            let is_page = target == Target::Medium(Medium::Html);
            if is_page {
                let board = (!is_many).then(|| said("", Message::PageWithBoard));
                let sheets = [
                    said(Sheet::Problems.name(), Message::PageOfProblems),
                    said(Sheet::Moves.name(), Message::PageOfMoves),
                ];
                add(SHEET, Message::ChoosePage, board.into_iter().chain(sheets).collect());
            }
            let own = is_page.then(|| said("", Message::BoardAuto));
            let themes = [
                said(Theme::Wood.name(), Message::BoardWood),
                said(Theme::Dark.name(), Message::ThemeDark),
                said(Theme::Print.name(), Message::BoardPrint),
            ];
            add(THEME, Message::SettingTheme, own.into_iter().chain(themes).collect());
        }
        _ => {}
    }
    fields
}

/// The encodings that a format's programs read, the usual one first.
fn encodings(format: Format) -> &'static [Encoding] {
    use Encoding::*;
    match format {
        Format::Pgn => &[Utf8, Gbk, Big5, Utf16Le],
        Format::DhtmlXq => &[Utf8, Gbk, Big5],
        Format::Xqf => &[Gbk, Big5],
        Format::Kif | Format::Ki2 | Format::Csa | Format::Bod => &[ShiftJis, Utf8],
        _ => &[],
    }
}

fn holds_a_tree(format: Format) -> bool {
    !format.is_position() && !matches!(format, Format::Csa | Format::Usi)
}

impl ExportChoices {
    /// Which of a field's values is chosen.
    pub fn chosen(&self, field: &ExportField) -> usize {
        field.values.iter().position(|it| it.value == self.get(field.name)).unwrap_or(0)
    }

    /// Chooses one of a field's values, counting round from the last to the first.
    pub fn choose(&mut self, field: &ExportField, index: usize) {
        self.0.insert(field.name.into(), field.values[index % field.values.len()].value.clone());
    }

    /// The file extension to suggest: `kifu` for a KIF in UTF-8, as older programs go by that.
    pub fn extension(&self, target: Target) -> String {
        match target {
            Target::Record(format) => {
                qifu_files::Layout::of(&self.writer(format, target.ending())).ending
            }
            _ => target.ending().to_owned(),
        }
    }

    /// A file name with one of a target's extensions, which is added if it is missing.
    pub fn file_name(&self, target: Target, name: &str) -> String {
        match target.file_name(name) == name {
            true => name.to_owned(),
            false => format!("{name}.{}", self.extension(target)),
        }
    }

    /// Whether many games in a format go into one file, and not into a folder.
    pub fn is_one_file(&self, format: Format) -> bool {
        format.holds_many() || self.merging(format).is_some()
    }

    fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// The writer of a file. With the usual encoding chosen, `.kifu` still means UTF-8.
    pub(super) fn writer(&self, format: Format, extension: &str) -> Writer {
        let mut writer = qifu_files::writer_for(format, extension);
        let mut unusual = encodings(format).iter().skip(1).copied();
        let encoding = unusual.find(|it| it.name() == self.get(ENCODING));
        if let Some(encoding) = encoding {
            writer.encoding = Some((encoding, qifu_files::encode));
        }
        if format == Format::Pgn {
            let mut notations = NOTATIONS.iter().map(|(notation, ..)| *notation);
            writer.notation = match notations.find(|it| it.name() == self.get(NOTATION)) {
                // Big5 has no simplified characters.
                None | Some(Notation::Chinese) if encoding == Some(Encoding::Big5) => {
                    Some(Notation::Traditional)
                }
                notation => notation,
            };
        }
        writer
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| theme.name() == self.get(THEME))
    }

    pub(super) fn sheet(&self) -> Option<Sheet> {
        Sheet::ALL.iter().copied().find(|sheet| sheet.name() == self.get(SHEET))
    }

    pub(super) fn leaves_copies_out(&self) -> bool {
        !self.get(COPIES).is_empty()
    }

    pub(super) fn joins_copies(&self) -> bool {
        self.get(COPIES) == "best"
    }

    /// If the games are merged, the plies that are taken of each, unless all are.
    pub(super) fn merging(&self, format: Format) -> Option<Option<u32>> {
        (holds_a_tree(format) && !self.get(MERGE).is_empty()).then(|| self.get(MERGE).parse().ok())
    }
}
