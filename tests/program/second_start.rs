//! `touchmove` with no port, on a data folder that is being served.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{Server, run};

/// Starts it in a window of its own. Returns its status, and the address that it has given to the browser.
fn double_click(data: &Path) -> (u32, String) {
    let desk = tempdir().unwrap();
    // The program waits for a text browser, which it knows by its name.
    let browser = desk.path().join("lynx");
    fs::write(&browser, "#!/bin/sh\nprintf %s \"$1\" > \"$0.opened\"\n").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o700)).unwrap();
    let window = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_touchmove"));
    command.args([Path::new("--data"), data]);
    command.env_clear();
    command.env("DISPLAY", "none");
    command.env("BROWSER", &browser);
    let status = window.slave.spawn_command(command).unwrap().wait().unwrap();
    (status.exit_code(), fs::read_to_string(browser.with_extension("opened")).unwrap_or_default())
}

#[test]
fn it_opens_the_page_of_the_one_that_runs() {
    let server = Server::start();
    let host = server.host();
    let link = format!("{}/host/{}", server.address, host.split_once('=').unwrap().1);
    assert_eq!(double_click(server.folder.path()), (0, link));

    let by_script = run(&["serve", "--data", server.data()], "");
    assert_eq!(by_script.out, format!("Touchmove is already running at {}\n", server.address));
    let with_options = run(&["serve", "--patience", "5", "--data", server.data()], "");
    assert!(with_options.status == 1 && with_options.err.contains("were not used"), "{}", with_options.err);
}

#[test]
fn another_program_on_the_noted_port_never_gets_the_host_link() {
    let server = Server::start();
    let host = server.host();
    server.kill();
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let note_file = server.folder.path().join("serving.json");
    let mut note: Value = serde_json::from_slice(&fs::read(&note_file).unwrap()).unwrap();
    note["port"] = json!(other_program.local_addr().unwrap().port());
    fs::write(note_file, note.to_string()).unwrap();
    // As a Touchmove does that has not left its own note yet.
    let lock = File::create(server.folder.path().join("serving.lock")).unwrap();
    lock.lock().unwrap();
    let (heard, lines) = mpsc::channel();
    thread::spawn(move || {
        for mut stream in other_program.incoming().flatten() {
            let head = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            drop(heard.send(head.collect::<String>()));
            drop(stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"));
        }
    });

    assert_eq!(double_click(server.folder.path()), (1, String::new()));
    let requests: String = lines.try_iter().collect();
    assert!(requests.starts_with("GET /api/instance/"), "{requests}");
    assert!(
        [host.split_once('=').unwrap().1, note["key"].as_str().unwrap()]
            .iter()
            .all(|secret| !requests.contains(secret))
    );
}
