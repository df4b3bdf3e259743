//! The self-contained page.

use qifu_core::Format;
use qifu_render::{Additions, Exporter, Medium};
use qifu_view::Language;

const TITLED: &str = "[Title \"卧槽马\"]\n1. h2e2 *";

fn page(exporter: Exporter, text: &str, title: &str) -> String {
    let mut additions = Additions::default();
    (additions.title, additions.file_names) = (title.to_owned(), vec!["first.pgn".to_owned()]);
    String::from_utf8(exporter.make_with(&Format::Pgn.read(text), &additions).unwrap()).unwrap()
}

#[test]
fn a_page_has_a_title_and_the_language_of_its_text() {
    for (text, given, title, language) in [
        (TITLED, "", "卧槽马", "zh-Hans"),
        ("1. h2e2 *", "</title>順炮殘局", "&lt;/title&gt;順炮殘局", "zh-Hant"),
        ("1. h2e2 *", "", "first", "en"),
    ] {
        let html = page(Exporter::new(Medium::Html), text, given);
        assert!(html.contains(&format!("<title>{title}</title>")), "{title}");
        assert!(html.contains(&format!(r#"<html lang="{language}">"#)), "{language}");
        assert!(html.contains(r#"<qifu-board autofocus history smooth pieces="characters">"#));
    }
}

#[test]
fn a_page_to_solve_does_not_name_the_mate() {
    let mut exporter = Exporter::new(Medium::Html);
    (exporter.solve, exporter.language) = (true, Some(Language::Japanese));
    let html = page(exporter, TITLED, "");
    assert!(html.contains("<h1>問題</h1>") && html.contains(r#" mode="solve" lang="ja">"#));
}

#[test]
fn every_import_goes_through_the_map_even_one_on_demand() {
    let html = page(Exporter::new(Medium::Html), TITLED, "");
    let has = |name: &str| html.contains(&format!(r#""qifu/{name}":"#));
    assert!(["qifu.js", "viewer.js", "solver.js", "qifu-records.js"].into_iter().all(has));
    assert!(!["qifu-edit.js", "editing.js", "trial.js"].into_iter().any(has));
    for (name, _) in qifu_web::MODULES {
        assert!(!html.contains(&format!("%22./{name}%22")), "{name}");
    }
}
