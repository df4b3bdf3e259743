//! What is beside a board that is set up: the box, the hands, the buttons and the warnings.

use qifu_app::setup_warnings;
use qifu_core::{Setup, Variant};
use qifu_view::{Message, fit, side_name, wrap};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::spot::{Slot, slots};
use crate::board::lone_piece;
use crate::context::Context;

/// The least width that shows everything, and the width at which pieces are drawn wide.
pub(super) const WIDTH: (u16, u16) = (32, 39);

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// By its column and its row.
    Slot(usize, usize),
    /// A button, by the name of its key.
    Button(&'static str),
}

#[derive(Default)]
pub(super) struct Panel {
    /// Where each thing was last drawn.
    targets: Vec<(Rect, Target)>,
}

impl Panel {
    pub(super) fn at(&self, at: Position) -> Option<Target> {
        self.targets.iter().find(|(place, _)| place.contains(at)).map(|&(_, target)| target)
    }

    /// `focus` is the slot that the keyboard is on, and `held` the one that a piece is taken from.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        setup: &Setup,
        [focus, held]: [Option<Slot>; 2],
        context: &Context,
    ) {
        let (theme, position, mut rows) = (&context.theme, setup.position(), area.rows());
        let mut next_row = || rows.next().unwrap_or_default();
        let is_roomy = area.height >= 28;
        // The columns from one piece to the next, and those of a piece.
        let (pitch, width) = if area.width < WIDTH.1 { (4, 2) } else { (5, 4) };
        self.targets.clear();
        for (row, slots) in slots(position.variant()).into_iter().enumerate() {
            if row > 0 && is_roomy {
                next_row();
            }
            if row % 2 == 0 {
                let title =
                    context.say(if row == 0 { Message::PieceBox } else { Message::InHands });
                let rule = Span::styled("─".repeat(area.width.into()), theme.rule);
                frame.render_widget(
                    Line::from(vec![Span::styled(format!("{title} "), theme.key), rule]),
                    next_row(),
                );
            }
            let lines = [next_row(), next_row()];
            for (column, slot) in slots.into_iter().enumerate() {
                let Slot { piece, is_hand } = slot;
                let count = if is_hand {
                    position.in_hand(piece.side(), piece.kind()).into()
                } else {
                    setup.in_box(piece)
                };
                let [face, below] = lines.map(|line| {
                    Rect { x: line.x + column as u16 * pitch, width, ..line }.intersection(line)
                });
                frame.render_widget(lone_piece(piece, width, held == Some(slot), context), face);
                let style = match count {
                    _ if focus == Some(slot) => theme.current,
                    0 => theme.rule,
                    _ => theme.strong,
                };
                frame.render_widget(
                    Span::styled(format!("{count:^0$}", width.into()), style),
                    below,
                );
                self.targets.extend([face, below].map(|place| (place, Target::Slot(column, row))));
            }
        }
        if is_roomy {
            next_row();
        }
        let side = side_name(position.turn(), position.variant(), context.language);
        let turn = context.language.fill(Message::ToMove, &[&side]);
        let is_shogi = position.variant() == Variant::Shogi;
        let rest = is_shogi.then_some(("Ctrl+R", Message::RestToDefender));
        let others = [
            ("Ctrl+U", if is_shogi { Message::ShogiKingsOnly } else { Message::KingsOnly }),
            ("Home", Message::SetUpEven),
            ("Enter", Message::SetUpDone),
        ];
        let named = rest.into_iter().chain(others).map(|(key, name)| (key, context.say(name)));
        for (key, name) in [("Tab", &*turn)].into_iter().chain(named) {
            let (row, name) = (next_row(), Span::raw(name.to_owned()));
            frame.render_widget(Line::from(vec![Span::styled(fit(key, 8), theme.key), name]), row);
            self.targets.push((row, Target::Button(key)));
        }
        next_row();
        let warnings = setup_warnings(setup, context.language);
        for line in
            warnings.iter().flat_map(|warning| wrap(&format!("! {warning}"), area.width.into()))
        {
            frame.render_widget(Span::styled(line, theme.warning), next_row());
        }
    }
}
