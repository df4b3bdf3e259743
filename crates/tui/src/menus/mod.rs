//! The help, the command list and the action menu, all from the one table of commands.

mod help;
mod menu;

pub(crate) use help::Help;
pub(crate) use menu::Menu;

#[cfg(test)]
mod tests {
    use qifu_view::Language;
    use ratatui::crossterm::event::KeyCode::{self, End, Enter, Esc, F};
    use ratatui::crossterm::event::{KeyEvent, KeyModifiers};

    use crate::browser;
    use crate::testing::{Harness, sample};

    fn open(name: &str) -> Harness {
        Harness::new(|context| browser::open(vec![sample(name)], None, None, context))
    }

    #[test]
    fn the_command_list_is_searched_and_runs_what_is_chosen() {
        let mut app = open("xiangqi/classic.pgn");
        app.press(F(9))
            .shows("Autoplay")
            .keys("LINE end")
            .lacks("Autoplay")
            .shows("End of the line");
        app.press(Enter).lacks("End of the line").shows("Checkmate");
    }

    #[test]
    fn both_menus_open_a_folder_s_games() {
        for key in [F(9).into(), KeyEvent::new(F(10), KeyModifiers::SHIFT)] {
            open("").press(key).shows("F3  Alt+K");
        }
        open("xiangqi").press(F(9)).keys("open games").press(Enter).lacks("F3  Alt+K").shows("Esc");
    }

    #[test]
    fn a_second_click_runs_a_menu_s_action() {
        open("xiangqi/classic.pgn")
            .keys("m")
            .click("End of the line")
            .click("End of the line")
            .shows("Checkmate");
    }

    #[test]
    fn help_has_this_screen_s_keys_first_and_the_questions() {
        let mut app = open("xiangqi/classic.pgn");
        app.press(F(1)).shows("Next branch point").press(End).shows("Can I play against it?");
        app.press(Esc).lacks("Can I play").shows("Red to move");
    }

    #[test]
    fn every_language_fits_the_menus_at_any_size() {
        let mut app = open("shogi/classic.kifu");
        for help in ["Help", "帮助", "說明", "ヘルプ"] {
            app.shows(help);
            for size in [(1, 1), (7, 3), (30, 10), (200, 60), (80, 24)] {
                app.size = size;
                [F(1), Esc, F(9), KeyCode::Down, Esc]
                    .into_iter()
                    .for_each(|key| _ = app.press(key));
            }
            app.keys("L");
        }
        assert_eq!(app.app.context.language, Language::English);
    }
}
