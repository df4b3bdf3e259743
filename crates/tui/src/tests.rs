//! The app's screens, after keys pressed on records in a temporary folder.

use std::{fs, thread};

use insta::assert_snapshot;
use qifu_view::width;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode::{self, *};
use ratatui::style::Modifier;
use tempfile::TempDir;

use crate::app::App;
use crate::{Error, Options};

const XIANGQI: &str = r#"[Game "Chinese Chess"]
[Event "Club night"]
[Site "Room 2"]
[Date "1999.01.23"]
[Red "红方"]
[Black "黑方"]
[WhiteElo "2100"]
[Result "1-0"]
1. 炮二平五! {The central cannon aims at the general.} 马８进７ (1... 炮８平５ 2. 马二进三)
2. 马二进三 车９平８ 1-0
"#;
const DRAWN: &str = r#"[Game "Chinese Chess"]
[Date "2005.06.01"]
[Red "North"]
[Black "South"]
[Result "1/2-1/2"]
1. c3c4 1/2-1/2
"#;
const SHOGI: &str = "先手：先生\n後手：生徒\n手数----指手---------消費時間--
1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n*角交換。\n4 同　銀(31)\n5 投了\n";

struct Session {
    app: App,
    folder: TempDir,
}

impl Session {
    fn start(files: &[(&str, &str)], options: Options) -> Result<Session, Error> {
        let folder = tempfile::tempdir()?;
        let paths: Vec<_> = files.iter().map(|(name, _)| folder.path().join(name)).collect();
        for (path, (_, text)) in paths.iter().zip(files) {
            fs::write(path, text)?;
        }
        let mut app = App::new(Options { paths, ..options });
        while app.is_loading() {
            app.poll()?;
            thread::yield_now();
        }
        Ok(Session { app, folder })
    }

    fn open(text: &str) -> Session {
        Session::start(&[("game", text)], Options::default()).unwrap()
    }

    fn table() -> Session {
        let files = [("club.pgn", &*format!("{XIANGQI}\n{DRAWN}")), ("lesson.kif", SHOGI)];
        Session::start(&files, Options::default()).unwrap()
    }

    fn press(&mut self, keys: &[KeyCode]) -> &mut Session {
        keys.iter().for_each(|&key| self.app.press(key.into()));
        self
    }

    /// Types characters, and Enter for `\n`.
    fn type_in(&mut self, text: &str) -> &mut Session {
        self.press(
            &text.chars().map(|c| if c == '\n' { Enter } else { Char(c) }).collect::<Vec<_>>(),
        )
    }

    fn buffer(&mut self, columns: u16, rows: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    fn screen_of(&mut self, columns: u16, rows: u16) -> String {
        let buffer = self.buffer(columns, rows);
        let line = |y| {
            let mut line = String::new();
            while width(&line) < columns.into() {
                line += buffer[(width(&line) as u16, y)].symbol();
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..rows).map(line).collect()
    }

    fn screen(&mut self) -> String {
        self.screen_of(80, 24)
    }

    /// The visible text in a style, less its spaces.
    fn styled(&mut self, modifier: Modifier) -> String {
        let buffer = self.buffer(80, 24);
        let cells = buffer.content.iter().filter(|cell| cell.modifier.contains(modifier));
        cells.map(|cell| cell.symbol().trim()).collect()
    }

    /// The numbers of the table's rows.
    fn rows(&mut self) -> Vec<u32> {
        let number = |line: &str| line.split_whitespace().next()?.parse().ok();
        self.screen().lines().filter_map(number).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Session {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}

#[test]
fn a_xiangqi_game_in_three_sizes() {
    let mut session = Session::open(XIANGQI);
    session.press(&[Right]);
    assert_snapshot!("xiangqi", session.screen());
    assert_snapshot!("xiangqi_small", session.screen_of(72, 16));
    assert_snapshot!("xiangqi_large_flipped", session.type_in("f").screen_of(110, 36));
}

#[test]
fn a_shogi_game_in_three_sizes() {
    let mut session = Session::open(SHOGI);
    session.press(&[Right, Right, Right]);
    assert_snapshot!("shogi", session.screen());
    assert_snapshot!("shogi_small", session.screen_of(72, 16));
    assert_snapshot!("shogi_large_flipped", session.type_in("f").screen_of(110, 36));
}

#[test]
fn several_games_open_on_a_table() {
    let screen = Session::table().screen_of(100, 12);
    let (title, rest) = screen.split_once('\n').unwrap();
    assert!(title.ends_with("3 games"));
    assert_snapshot!("table", rest);
}

#[test]
fn filters_narrow_the_table_until_cleared() {
    let mut session = Session::table();
    assert_eq!(session.type_in("/south\n").shows("1 of 3 games").rows(), [2]);
    assert_eq!(session.type_in("cr").shows("Result: 1-0").rows(), [1]);
    assert_eq!(session.type_in("cy2000-\n").shows("Years: 2000-").rows(), [2]);
    assert_eq!(session.type_in("ce2000\n").rows(), [1]);
    session.type_in("e2200\n\n").shows("No game matches");
    session.type_in("cehigh\n").shows("Type a number");
    assert_eq!(session.press(&[Esc]).rows(), [1, 2, 3]);
}

#[test]
fn the_page_keys_follow_the_tables_order() {
    let mut session = Session::table();
    assert_eq!(session.type_in("s").rows(), [2, 3, 1]);
    assert_eq!(session.type_in("S").rows(), [1, 3, 2]);
    session.press(&[Enter, PageUp, PageDown]).shows("Game 2 of 3").shows("先生").press(&[Esc]);
    assert!(session.styled(Modifier::REVERSED).contains("先生"));
}

#[test]
fn the_current_move_is_highlighted_and_comments_are_italic() {
    let mut session = Session::open(XIANGQI);
    assert_eq!(session.type_in("]").press(&[Down]).styled(Modifier::REVERSED), "炮８平５");
    assert_eq!(session.type_in("nnn").styled(Modifier::REVERSED), "C8.5");
    assert_eq!(session.styled(Modifier::ITALIC), "Thecentralcannonaimsatthegeneral.");
}

#[test]
fn the_current_move_stays_in_view() {
    let mut session = Session::open(&format!("1. {} h2e2", "h0g2 h9g7 g2h0 g7h9 ".repeat(100)));
    assert_eq!(session.press(&[End]).styled(Modifier::REVERSED), "h2e2");
    assert_eq!(session.press(&[Home, Right]).styled(Modifier::REVERSED), "h0g2");
}

#[test]
fn a_comment_longer_than_the_screen_scrolls_to_its_end() {
    let mut session =
        Session::open(&format!("[Red \"甲\"]\n1. h2e2 h9g7 {{{} Finis}} *", "word ".repeat(400)));
    assert!(!session.press(&[End]).shows("h9g7").screen().contains("Finis"));
    session.type_in(&"j".repeat(30)).shows("Finis");
}

#[test]
fn an_unplayable_move_is_named_with_its_line_and_cause() {
    let mut session = Session::open("[Game \"Chinese Chess\"]\n1. h2e2 h9g7\n2. e5e6 i9h9 *");
    assert_snapshot!("unplayable", session.press(&[End]).screen());
}

#[test]
fn control_characters_never_reach_the_screen() {
    let text =
        "[Red \"a\x1b[2J\u{9b}\"]\n[Event \"\x07\"]\n1. h2e2 {\x1b]0;x\x07\u{202e}} h9\x1bg7 *";
    let mut session = Session::open(text);
    for keys in [[End], [Esc]] {
        let screen = session.press(&keys).shows("a�[2J�").screen();
        assert!(!screen.chars().any(|c| c.is_control() && c != '\n' || c == '\u{202e}'));
    }
}

#[test]
fn every_screen_draws_in_any_tiny_window() {
    let mut session = Session::table();
    for keys in [&[Enter, End][..], &[PageDown, PageDown, End], &[Esc], &[Char('/'), Char('生')]] {
        session.press(keys);
        for (columns, rows) in (0..50).flat_map(|x| [0, 1, 2, 3, 7, 17, 40].map(|y| (x, y))) {
            assert_eq!(session.buffer(columns, rows).area.width, columns);
        }
    }
}

#[test]
fn options_choose_the_game_and_the_ply() {
    let files = [("a.pgn", XIANGQI), ("b.kif", SHOGI)];
    let options = |game| Options { game: Some(game), ply: Some(2), ..Options::default() };
    let mut session = Session::start(&files, options(2)).unwrap();
    assert_eq!(session.styled(Modifier::REVERSED), "△３四歩(33)");
    let beyond = Session::start(&files, options(3));
    assert!(matches!(beyond, Err(Error::NoSuchGame { asked: 3, total: 2 })));
}

#[test]
fn an_unreadable_file_is_an_error_only_when_nothing_else_opens() {
    let error = Session::start(&[("notes", "milk, eggs")], Options::default()).err().unwrap();
    assert!(error.to_string().contains("notes: error: "));
    let files = [("notes", "milk, eggs"), ("a.pgn", XIANGQI)];
    Session::start(&files, Options::default()).unwrap().shows("error:").shows("红方");
}

#[test]
fn a_file_that_has_gone_is_a_message_under_the_table() {
    let mut session = Session::table();
    fs::remove_file(session.folder.path().join("club.pgn")).unwrap();
    session.press(&[Enter]).shows("error:");
}
