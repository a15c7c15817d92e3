//! Keys and mouse, as far as they matter here.

use std::{sync::mpsc::Receiver, thread};

use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::{terminal::bell::Bell, terminal::seat::Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(KeyCode),
    Press(Position),
    Release(Position),
    /// Up is negative.
    Wheel(isize),
    /// Ctrl-U.
    ClearLine,
    /// The window has changed its size, or Ctrl-L.
    Redraw,
    /// Ctrl-C, Ctrl-D, or the terminal has gone.
    Quit,
}

pub fn listen(bell: &Bell) -> Receiver<Input> {
    let (post, inputs) = bell.mailbox();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if read(&event).is_some_and(|input| !post.send(input)) {
                return;
            }
        }
        post.send(Input::Quit);
    });
    inputs
}

fn read(event: &Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => read_key(key),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(Position::new(mouse.column, mouse.row))),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(Position::new(mouse.column, mouse.row))),
            MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
            _ => None,
        },
        Event::Resize(..) => Some(Input::Redraw),
        _ => None,
    }
}

fn read_key(key: &KeyEvent) -> Option<Input> {
    match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Some(Input::Quit),
        (KeyModifiers::CONTROL, KeyCode::Char('u' | 'w')) => Some(Input::ClearLine),
        (KeyModifiers::CONTROL, KeyCode::Char('l')) => Some(Input::Redraw),
        // Some terminals send these for Enter and Backspace, and pasted text has the first.
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => Some(Input::Key(KeyCode::Enter)),
        (KeyModifiers::CONTROL, KeyCode::Char('h')) => Some(Input::Key(KeyCode::Backspace)),
        (KeyModifiers::CONTROL, KeyCode::Char(_)) => None,
        (_, code) => Some(Input::Key(code)),
    }
}

/// Lets an input change a line of text, and tells whether it was for that.
pub fn edit(text: &mut String, input: Input) -> bool {
    const LONGEST: usize = 300;
    match input {
        Input::Key(KeyCode::Char(mark)) => {
            text.extend(Some(mark).filter(|_| text.len() < LONGEST && !mark.is_control()))
        }
        Input::Key(KeyCode::Backspace) => _ = text.pop(),
        Input::ClearLine => text.clear(),
        _ => return false,
    }
    true
}

/// Where an input leads.
pub enum Next {
    Stay,
    Play(Box<dyn Seat>),
    StartMenu,
    Quit,
}
