use serde_json::{Value, json};

use super::{Diagram, Format, order::Order};

fn diagram(order: Value) -> Diagram {
    let order: Order = serde_json::from_value(order).unwrap();
    order.diagram(order.setup().unwrap()).unwrap()
}

/// The squares with dots, and those with rings.
fn reach(fen: &str, square: &str) -> [String; 2] {
    let Diagram { dots, rings, .. } = diagram(json!({"fen": fen, "moves_of": square}));
    [dots, rings].map(|marked| marked.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_lone_piece_needs_no_king_and_no_turn() {
    assert_eq!(reach("8/8/8/8/8/1P6/8/n7", "a1"), ["c2", "b3"]);
}

#[test]
fn in_a_game_the_marks_follow_every_rule() {
    assert_eq!(reach("4k3/8/8/8/8/8/3r4/R3K2R w KQ", "e1"), ["f1 g1", "d2"]);
    assert_eq!(reach("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5"), ["d6 e6", ""]);
    assert_eq!(reach("4k3/4r3/8/8/4R3/8/8/4K3 w", "e7"), ["e5 e6", "e4"]);
    assert_eq!(reach("4k3/8/8/8/8/8/5PPP/6KR w H", "g1"), ["f1", "h1"]);
}

#[test]
fn the_near_corner_on_the_right_is_light_from_either_side() {
    for (side, rook_at) in [("white", (10, 80)), ("black", (80, 10))] {
        let order = json!({"fen": "8/8/8/8/8/8/8/r7", "side": side, "dots": "d4", "size": 180});
        let pixels = resvg::tiny_skia::Pixmap::decode_png(&diagram(order).file(Format::Png).unwrap()).unwrap();
        // In tens of units from the picture's corner, so the middles of the squares are at 10, 20 … 80.
        let shade = |(x, y): (u32, u32)| pixels.pixel(2 * x, 2 * y).unwrap().red();
        assert_eq!([(80, 80), (70, 80), rook_at].map(shade), [0xff, 0xc4, 0]);
        assert_eq!(shade(if side == "white" { (40, 50) } else { (50, 40) }), 0);
    }
}

#[test]
fn every_piece_and_coordinate_is_drawn() {
    let svg = diagram(json!({})).svg();
    let used: Vec<_> = svg.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(used.len(), 32 + 16);
    assert!(used.iter().all(|name| svg.contains(&format!("id=\"{name}\""))));
    assert!(!diagram(json!({"no_coordinates": true})).svg().contains("#file-a"));
}
