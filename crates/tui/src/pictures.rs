//! Asking the terminal whether it shows pictures, and putting one in its language.

use std::env;
use std::time::Duration;

use image::DynamicImage;
use qifu_settings::BoardStyle;
use ratatui::crossterm::{event, terminal};
use ratatui::layout::Size;
use ratatui_image::picker::cap_parser::QueryStdioOptions;
use ratatui_image::picker::{Picker, ProtocolType};
use ratatui_image::protocol::Protocol;
use ratatui_image::protocol::iterm2::Iterm2;
use ratatui_image::protocol::kitty::Kitty;
use ratatui_image::protocol::sixel::Sixel;

/// How many milliseconds a terminal has to answer: on this machine, and over a network.
const PATIENCE: (i32, i32) = (150, 1000);
/// xterm cuts off whatever is past this many pixels.
const XTERM_LIMIT: u32 = 1000;

/// What the terminal can show of pictures. The default is nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pictures {
    protocol: Option<ProtocolType>,
    cell: (u16, u16),
    /// Whether the window's size tells the cell's truly, so that a change of font can be followed.
    follows_window: bool,
    is_tmux: bool,
    is_xterm: bool,
}

impl Pictures {
    pub(crate) fn detect(style: BoardStyle) -> Pictures {
        let is_set = |name| env::var_os(name).is_some();
        let is_worth_asking = match style {
            BoardStyle::Pictures => true,
            // Asking costs a wait where nothing answers, and under tmux it changes the pane's
            // options. A terminal that shows pictures knows its size in pixels.
            BoardStyle::Auto => (cfg!(windows) || window_cell().is_some()) && !is_set("TMUX"),
            _ => false,
        };
        if !is_worth_asking {
            return Pictures::default();
        }
        // Keys typed ahead go to the queue of events, and are not taken for the answer.
        let _ = event::poll(Duration::ZERO);
        let timeout_ms = if is_set("SSH_TTY") { PATIENCE.1 } else { PATIENCE.0 };
        let options = QueryStdioOptions { timeout_ms, ..QueryStdioOptions::default() };
        let Ok(picker) = Picker::from_query_stdio_with_options(options) else {
            return Pictures::default();
        };
        let cell = (picker.font_size().width, picker.font_size().height);
        Pictures {
            protocol: Some(picker.protocol_type()).filter(|&it| it != ProtocolType::Halfblocks),
            cell,
            follows_window: window_cell() == Some(cell),
            is_tmux: picker.tmux_detected(),
            is_xterm: is_set("XTERM_VERSION"),
        }
    }

    #[cfg(test)]
    pub(crate) fn pretend(protocol: ProtocolType) -> Pictures {
        Pictures { protocol: Some(protocol), cell: (8, 16), ..Pictures::default() }
    }

    /// A cell's width and height in pixels, if pictures can be shown.
    pub(crate) fn cell(&self) -> Option<(u32, u32)> {
        self.protocol?;
        let (width, height) = self.follows_window.then(window_cell).flatten().unwrap_or(self.cell);
        (width > 0 && height > 0).then_some((width.into(), height.into()))
    }

    /// The most pixels that a picture may have each way.
    pub(crate) fn limit(&self) -> u32 {
        if self.is_xterm { XTERM_LIMIT } else { u32::from(*qifu_render::WIDTHS.end()) }
    }

    /// In kitty, a picture replaces the last that had its `id`.
    pub(crate) fn encode(&self, image: DynamicImage, size: Size, id: u32) -> Option<Protocol> {
        match self.protocol? {
            ProtocolType::Sixel => Sixel::new(image, size, self.is_tmux).map(Protocol::Sixel).ok(),
            ProtocolType::Iterm2 => {
                Iterm2::new(image, size, self.is_tmux).map(Protocol::ITerm2).ok()
            }
            ProtocolType::Kitty => {
                Kitty::new(image, size, id, self.is_tmux, false, false).map(Protocol::Kitty).ok()
            }
            ProtocolType::Halfblocks => None,
        }
    }
}

fn window_cell() -> Option<(u16, u16)> {
    let size = terminal::window_size().ok()?;
    let cell = (size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?);
    (cell.0 > 0 && cell.1 > 0).then_some(cell)
}
