//! `touchmove play` in a real pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;
use tempfile::tempdir;
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::harness::{Server, plies};

const PATIENCE: Duration = Duration::from_secs(60);
const UP: &str = "\x1b[A";
const CTRL_C: &str = "\x03";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    /// As they were before the program started.
    modes: String,
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?}", (termios.input_flags, termios.output_flags, termios.local_flags))
}

impl Terminal {
    fn play(folder: &str, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_touchmove"));
        command.args(["play", "--data", folder].iter().chain(arguments));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        let modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                drop(sender.send(bytes[..count].to_vec()));
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self { master: pair.master, keys, child, output, parser: Parser::new(cells(24), cells(80), 0), modes }
    }

    fn until(&mut self, is_wanted: impl Fn(&Screen) -> bool) -> &mut Self {
        while !is_wanted(self.parser.screen()) {
            let bytes = self.output.recv_timeout(PATIENCE);
            self.parser.process(&bytes.unwrap_or_else(|_| panic!("it stays at\n{}", self.parser.screen().contents())));
        }
        self
    }

    fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// At 80×24, with White at the bottom.
    fn click(&mut self, square: &str) -> &mut Self {
        let [file, rank] = square.as_bytes() else { panic!("{square}") };
        let column = 3 + 6 * (file - b'a');
        let row = 2 + 3 * (b'8' - rank);
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    fn ends_restored(&mut self) {
        self.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert!(self.child.wait().unwrap().success());
        assert_eq!(self.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.modes);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            drop(self.child.kill());
        }
    }
}

#[test]
fn a_whole_game_is_played_by_keys_mouse_and_typing() {
    let folder = tempdir().unwrap();
    let mut you = Terminal::play(folder.path().to_str().unwrap(), &[]);
    you.sees("Two players").press("\x1b[B\rAnna\r").sees("Anna to move.");
    you.press(&[UP, "\r", UP, UP, "\r"].concat()).sees("1.  e4");
    you.click("f8").click("c5").sees("jump over it").click("e7").click("e5").sees("e5");
    you.press("bc\t\r").sees("2.  Bc4").press("Nc6\rQh5\rwhat attacks f7\r").sees("attacked by the white");
    you.resize(44, 140).sees("▀████▀").press("Nf6\rQxf7\r").sees("Checkmate! Anna wins.");
    you.resize(8, 30).sees("too small").resize(24, 80).sees("Checkmate!").press(CTRL_C).ends_restored();
}

#[test]
fn however_it_is_left_the_clock_is_paused_and_the_terminal_restored() {
    let server = Server::start();
    for (manner, signal) in [("--letters", "TERM"), ("--ascii", "HUP"), ("--plain", "INT")] {
        let mut you = Terminal::play(server.data(), &[manner, "--clock", "30"]);
        you.sees("White to move.")
            .press("e4\re5\r")
            .sees("e7 to")
            .signal(signal)
            .sees("The game is saved.")
            .ends_restored();
        let games = server.ask("GET", "/api/games", &[("Cookie", &server.host())], "").json;
        let view = server.get(&format!("/api/games/{}", games["games"][0]["id"].as_str().unwrap())).json;
        assert_eq!((plies(&view), &view["clock"]["paused"]), (2, &json!(true)), "{signal}");
    }
}

#[test]
fn beside_serve_each_sees_the_others_moves() {
    let server = Server::start();
    let game = server.new_game(json!({}));
    let mut you = Terminal::play(server.data(), &["--continue"]);
    you.sees("White to move.").press("d4\r").sees("Black to move.");
    server.play(&game, "Nf6");
    you.sees("1.  d4         Nf6").press("c4\r").sees("2.  c4");
    assert_eq!(server.step(&game, "white", 2, "Bf4").status, 409);
    assert_eq!(server.view(&game)["moves"], json!(["d2d4", "g8f6", "c2c4"]));

    you.press("resign\r").sees("really want to give");
    server.step(&game, "black", 3, "offer:draw");
    you.sees("Black offers a draw.").press("yes\r").sees("Draw agreed.");
}

#[test]
fn a_seat_on_a_server_is_taken_left_and_found_again() {
    let server = Server::start();
    let folder = tempdir().unwrap();
    let game = server.new_game(json!({"seat": "white", "white": "Anna"}));
    let mut anna = server.sit(&game, "white");
    let folder = folder.path().to_str().unwrap();
    let link = format!("{}{}", server.address, &game.path["/api".len()..]);
    let invitation = format!("{link}#invitation={}", game.created["invitation"].as_str().unwrap());
    let mut you = Terminal::play(folder, &[&invitation, "--name", "Ben"]);
    you.sees("Ben").press("e5\r").sees("It is not your turn.");
    server.step(&game, "white", 0, "f3");
    you.sees("Ben to move.").press("e5\r").sees("Anna to move.").press(CTRL_C).sees("Come back with").ends_restored();

    server.step(&game, "white", 2, "g4");
    let mut you = Terminal::play(folder, &[&link]);
    you.sees("Ben to move.").press("Qh4\r").sees("Checkmate! Ben wins.").press("again\r");
    anna.until(|view| view["offer"]["kind"] == "rematch");
    server.step(&game, "white", 4, "accept:rematch");
    you.sees("Ben to move.").press("e4\r").sees("1.  e4");
    server.kill();
    you.sees("connection is");
}
