//! `touchmove diagram` and its routes.

use std::fs;

use crate::harness::{Server, run};

#[test]
fn the_ending_of_the_name_chooses_svg_or_png_and_the_routes_draw_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start();
    let draw = |name: &str| {
        let file = folder.path().join(name);
        let order = ["--fen", "8/8/8/8/3N4/8/8/8", "--moves-of", "d4", "--arrows", "d4e6,a1h8", "--size", "120"];
        assert_eq!(run(&[&["diagram", "-o", file.to_str().unwrap()], &order[..]].concat(), "").status, 0);
        fs::read(file).unwrap()
    };
    let svg = draw("knight.svg");
    let png = draw("knight.PNG");
    assert_eq!((&png[1..4], &png[16..24]), (&b"PNG"[..], &[0, 0, 0, 120, 0, 0, 0, 120][..]));
    let ask =
        |kind| server.get(&format!("/api/diagram.{kind}?fen=8/8/8/8/3N4/8/8/8&moves_of=d4&arrows=d4e6,a1h8&size=120"));
    assert_eq!(ask("svg").text.as_bytes(), svg);
    assert_eq!(ask("png").text, String::from_utf8_lossy(&png));
    assert_eq!(ask("png").headers["content-type"], "image/png");
    assert_eq!(server.get("/api/diagram.svg?rings=i9").json["error"], "\"i9\" is not a square. Write it like e4.");
    assert_eq!(server.get("/api/diagram.png?size=4001").status, 400);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    for (call, status, cause) in [
        ("-o board.gif", 2, "board.gif must end in .svg or .png"),
        ("-o - --moves-of e4", 2, "no piece on e4"),
        ("-o - --arrows e2e2", 2, "\"e2e2\" is not an arrow"),
        ("-o - --fen 8/8", 1, "this one has 2"),
        ("-o no/such/folder.svg", 1, "can't read or write no/such/folder.svg"),
    ] {
        let failed = run(&["diagram"].into_iter().chain(call.split(' ')).collect::<Vec<_>>(), "");
        assert_eq!((failed.status, failed.out.as_str()), (status, ""), "{call}");
        assert!(failed.err.contains(cause), "{}", failed.err);
    }
}
