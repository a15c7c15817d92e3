//! Every rule in its order, with its diagram. The words are in `words/*/rulebook.ftl`.

use super::{Chapter, Place, Rule};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

macro_rules! rule {
    ($key:literal, $fen:expr) => {
        Rule::new([$key, concat!($key, ".text"), concat!($key, ".caption")], $fen)
    };
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter { title: "chapter-game", rules: GAME },
    Chapter { title: "chapter-pieces", rules: PIECES },
    Chapter { title: "chapter-check", rules: CHECK },
    Chapter { title: "chapter-special", rules: SPECIAL },
    Chapter { title: "chapter-draws", rules: DRAWS },
    Chapter { title: "chapter-advice", rules: ADVICE },
    Chapter { title: "chapter-table", rules: TABLE },
];

const GAME: &[Rule] = &[
    rule!("rule-aim", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w").line("a1a8").lesson("mate-in-one"),
    rule!("rule-board", "8/8/8/8/8/8/1Q6/8 w").marks("b2b8 b2h8 b2h2 oh1").lesson("board"),
    rule!("rule-setup", START).marks("od1 od8").lesson("setup"),
    rule!("rule-turns", START).line("e2e4 e7e5").lesson("setup"),
    rule!("rule-notation", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2")
        .line("g1f3")
        .lesson("notation"),
];

const PIECES: &[Rule] = &[
    rule!("rule-king", "4r3/8/8/8/2nK4/8/8/8 w").marks("*d4 xe3 xe4 xe5").lesson("king"),
    rule!("rule-queen", "8/8/8/8/3Q4/8/8/8 w").marks("*d4").lesson("queen"),
    rule!("rule-rook", "8/3p4/8/8/3R2P1/8/8/8 w").marks("*d4").lesson("rook"),
    rule!("rule-bishop", "8/8/8/8/3B4/8/8/8 w").marks("*d4").lesson("bishop"),
    rule!("rule-knight", "8/8/8/2PPP3/3N4/8/8/8 w").marks("*d4").lesson("knight"),
    rule!("rule-pawn", "8/8/8/3p2p1/4P1P1/8/1P6/8 w").marks("*b2 *e4").lesson("pawn"),
    rule!("rule-capturing", "8/8/3n4/8/8/3R1B2/8/8 w").marks("*d3").lesson("capturing"),
];

const CHECK: &[Rule] = &[
    rule!("rule-check", "4r1k1/5ppp/8/1B6/8/R7/8/4K3 w").marks("oe8 b5e8 a3e3 e1f2").lesson("ways-out"),
    rule!("rule-pin", "4k3/pp6/8/b7/8/2N5/6PP/4K3 w").marks("oc3 a5c3").lesson("pin"),
    rule!("rule-checkmate", "4k3/4Q3/4K3/8/8/8/8/8 b").marks("xd8 xf8 xd7 xf7").lesson("mate-in-one"),
];

const SPECIAL: &[Rule] = &[
    rule!("rule-castling", "2kr3r/pppp1ppp/8/8/8/8/PPPP1PPP/R3K2R w KQ").marks("e1g1 e1c1").lesson("castling"),
    rule!("rule-no-castling", "4k3/pp6/8/8/2b5/8/PP3PPP/RN2K2R w KQ").marks("ob1 c4f1 xf1").lesson("no-castling"),
    rule!("rule-en-passant", "4k3/3p3p/8/4P3/8/8/7P/4K3 b").marks("d7d5 e5d6").line("d7d5 e5d6").lesson("en-passant"),
    rule!("rule-promotion", "8/1P4pk/7p/8/8/8/6PP/6K1 w").line("b7b8q").lesson("promotion"),
    rule!("rule-under-promotion", "8/2q1P1k1/6p1/8/8/8/5PPP/6K1 w").line("e7e8n g7f7 e8c7").lesson("under-promotion"),
    rule!("rule-chess960", "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq")
        .marks("of1 og1")
        .line("f1g1")
        .only(Place::Screen),
];

const DRAWS: &[Rule] = &[
    rule!("rule-stalemate", "7k/8/6Q1/8/8/8/8/4K3 b").marks("xg8 xg7 xh7").lesson("stalemate"),
    rule!("rule-dead-position", "1b6/4k3/8/8/4p3/3K4/8/8 w").line("d3e4").lesson("draws"),
    rule!("rule-fifty-moves", "4k3/2r5/8/p7/P7/8/3R4/4K3 b - - 99 80").line("c7c4").lesson("draws"),
    rule!("rule-repetition", "6k1/6p1/8/7Q/8/8/qr4PP/7K w")
        .line("h5e8 g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8")
        .lesson("draws"),
    rule!("rule-few-pieces", "8/8/8/2k5/3P4/8/8/5QK1 b").line("c5d4").only(Place::ScreenAndSchmidt).lesson("draws"),
    rule!("rule-agreement", "8/5pk1/6p1/r7/7R/6P1/5PK1/8 w").steps("agree").lesson("draws"),
];

const ADVICE: &[Rule] = &[
    rule!("rule-phases", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
        .line("f1c4")
        .lesson("phases"),
    rule!("rule-material", "r3k3/pp6/8/3N4/8/8/PP6/4K3 w").line("d5c7 e8e7 c7a8").lesson("worth"),
    rule!("rule-castle-early", "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4")
        .line("e1g1")
        .lesson("opening"),
    rule!("rule-open-lines", "r5k1/ppp2pp1/4p2p/8/8/4P2P/PPP2PP1/R5K1 w").line("a1d1").lesson("open-lines"),
    rule!("rule-protect", "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
        .marks("oe5 b8c6")
        .line("b8c6")
        .lesson("protecting"),
];

const TABLE: &[Rule] = &[
    rule!("rule-resigning", "6k1/5ppp/8/8/8/1q6/r7/6K1 w").steps("resign:white").lesson("manners"),
    rule!("rule-clock", "4k3/8/8/8/8/8/4PP2/R3K3 w").steps("flag:white flag:black").lesson("manners"),
    rule!("rule-manners", START).marks("*g1").lesson("manners"),
    rule!("rule-care", START).only(Place::Leaflet),
];
