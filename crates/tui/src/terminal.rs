//! Taking the terminal over, and always giving it back.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use qifu_core::ShapeColor;
use qifu_settings::BoardStyle;
use qifu_view::width;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;
use ratatui::style::Modifier;
use ratatui::{Frame, Terminal};
use signal_hook::consts::TERM_SIGNALS;

use crate::pictures::Pictures;
use crate::screen::{Gesture, Pointer};

/// Whether the terminal still has to be restored.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) enum Input {
    Key(KeyEvent),
    Pointer(Pointer),
    Gesture(Gesture, Position),
    Paste(String),
    Resize,
    Idle,
    /// A signal or a panic has ended the app, or the terminal is gone.
    Closed,
}

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub(crate) struct Display {
    /// Its own `drop` panics when the terminal is gone, and [`restore`] does that work.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    events: Receiver<io::Result<Event>>,
    is_signalled: Arc<AtomicBool>,
}

impl Display {
    pub(crate) fn enter(style: BoardStyle) -> io::Result<(Display, Pictures)> {
        let is_signalled = watch_signals()?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));

        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
            .inspect_err(|_| restore())?;
        // An old Windows console has no such mode, and types what is pasted.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        // The terminal's answers have to be read before anything else listens for keys.
        let pictures = Pictures::detect(style);
        Ok((Display { terminal, events: read_events(), is_signalled }, pictures))
    }

    pub(crate) fn input(&self, timeout: Duration) -> io::Result<Input> {
        let event = self.events.recv_timeout(timeout);
        if self.is_closed() {
            return Ok(Input::Closed);
        }
        Ok(match event {
            Ok(event) => match event? {
                Event::Key(key) if !key.is_release() => Input::Key(key),
                Event::Mouse(mouse) => mouse_input(mouse),
                Event::Paste(text) => Input::Paste(text),
                Event::Resize(..) => Input::Resize,
                _ => Input::Idle,
            },
            Err(RecvTimeoutError::Timeout) => Input::Idle,
            Err(RecvTimeoutError::Disconnected) => Input::Closed,
        })
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let draw = |frame: &mut Frame| {
            draw(frame);
            mark_second_halves(frame.buffer_mut());
        };
        match self.terminal.draw(draw).map(drop) {
            Err(_) if self.is_closed() => Ok(()),
            result => result,
        }
    }

    fn is_closed(&self) -> bool {
        self.is_signalled.load(Ordering::SeqCst)
            || !IS_TAKEN.load(Ordering::SeqCst)
            || !io::stdout().is_terminal()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        restore();
    }
}

/// When half of a wide character is overwritten, a terminal paints the other half in the new colour.
/// Only a cell that differs from the last frame's is written, so that half must never pass for blank.
fn mark_second_halves(buffer: &mut Buffer) {
    let is_wide = |text: &str| text.len() > 2 && text.chars().nth(1).is_none() && width(text) == 2;
    for place in 1..buffer.content.len() {
        if is_wide(buffer.content[place - 1].symbol()) {
            buffer.content[place].modifier.insert(Modifier::HIDDEN);
        }
    }
}

fn mouse_input(mouse: MouseEvent) -> Input {
    let at = (mouse.column, mouse.row).into();
    // Shift is the terminal's own, for selecting text.
    let held = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|key| mouse.modifiers.contains(key));
    let colour = match held {
        [false, false] => ShapeColor::Green,
        [true, false] => ShapeColor::Red,
        [false, true] => ShapeColor::Blue,
        [true, true] => ShapeColor::Yellow,
    };
    let gesture = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => return Input::Pointer(Pointer::Click(at)),
        MouseEventKind::ScrollUp => return Input::Pointer(Pointer::Scroll(at, -1)),
        MouseEventKind::ScrollDown => return Input::Pointer(Pointer::Scroll(at, 1)),
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::Drag(MouseButton::Right) => Gesture::RightDrag,
        MouseEventKind::Up(MouseButton::Right) => Gesture::RightRelease(colour),
        _ => return Input::Idle,
    };
    Input::Gesture(gesture, at)
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only if there is no terminal left to restore.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        // Last, because on Windows letting the mouse go brings back the raw mode that it was taken in.
        let _ = terminal::disable_raw_mode();
    }
}

fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&flag))?;
    Ok(flag)
}

/// Reads on a thread, because crossterm's read never returns once the terminal has hung up.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_cells_of_a_wide_character_are_written_when_it_goes() {
        let [mut old, mut new] = [" 歩 歩", "x   歩"].map(|text| Buffer::with_lines([text]));
        [&mut old, &mut new].into_iter().for_each(mark_second_halves);
        assert_eq!(Vec::from_iter(old.diff(&new).iter().map(|it| it.0)), [0, 1, 2]);
    }
}
