//! Every small game, in the order in which the lessons lead to them. Stored games name their kind by its id, so an
//! id, its board and its goal never change.

use touchmove_rules::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};

use super::api::SmallGoal::{self, FirstCapture, FirstCheck, Pawns, Stars};

pub struct Kind {
    pub id: &'static str,
    pub goal: SmallGoal,
    /// The piece that stands for it.
    pub emblem: Role,
    /// The first field of a FEN, or with kings a whole one. White begins.
    pub start: &'static str,
    /// The lessons that teach what it takes, in the order of the path.
    pub lessons: &'static str,
    pub demo: Demo,
}

/// A short game that White wins, to show the goal without words.
pub struct Demo {
    /// `None` for the game's own start.
    pub start: Option<&'static str>,
    pub stars: &'static str,
    pub moves: &'static str,
}

const fn demo(start: Option<&'static str>, moves: &'static str) -> Demo {
    Demo { start, stars: "", moves }
}

const WHOLE_SET: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const BREAKTHROUGH: &str = "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4 b7a8q";

pub const KINDS: &[Kind] = &[
    Kind {
        id: "rook-stars",
        goal: Stars,
        emblem: Rook,
        start: "2r4r/8/8/8/8/8/8/R4R2",
        lessons: "rook",
        demo: Demo {
            start: Some("7r/8/8/8/8/8/8/R7"),
            stars: "a4 d4 d6 f6 f2 h5 b7",
            moves: "a1a4 h8h5 a4d4 h5b5 d4d6 b5b7 d6f6 b7c7 f6f2",
        },
    },
    Kind {
        id: "knight-stars",
        goal: Stars,
        emblem: Knight,
        start: "1n4n1/8/8/8/8/8/8/1N4N1",
        lessons: "knight",
        demo: Demo {
            start: Some("6n1/8/8/8/8/8/8/1N6"),
            stars: "c3 b5 c7 e6 c5 g4 h2",
            moves: "b1c3 g8h6 c3b5 h6g4 b5c7 g4h2 c7e6 h2f3 e6c5",
        },
    },
    Kind {
        id: "pawn-war",
        goal: Pawns,
        emblem: Pawn,
        start: "8/pppppppp/8/8/8/8/PPPPPPPP/8",
        lessons: "pawn",
        demo: demo(None, "e2e4 d7d5 e4d5 h7h6 d5d6 h6h5 d6d7 h5h4 d7d8q"),
    },
    Kind {
        id: "queen-and-pawns",
        goal: Pawns,
        emblem: Queen,
        start: "8/1pppppp1/8/8/8/8/8/3Q4",
        lessons: "queen pawn",
        demo: demo(Some("8/3p4/8/1p4p1/8/8/8/3Q4"), "d1d7 g5g4 d7g4 b5b4 g4b4"),
    },
    Kind {
        id: "rook-and-pawns",
        goal: Pawns,
        emblem: Rook,
        start: "8/p1p1p1p1/8/8/8/8/8/7R",
        lessons: "rook pawn",
        demo: demo(Some("8/8/1p6/8/5p2/8/8/1R6"), "b1b6 f4f3 b6f6 f3f2 f6f2"),
    },
    Kind {
        id: "bishop-and-pawns",
        goal: Pawns,
        emblem: Bishop,
        start: "8/ppp5/8/8/8/8/8/5B2",
        lessons: "bishop pawn",
        demo: demo(Some("8/8/7p/8/8/p7/8/2B5"), "c1a3 h6h5 a3e7 h5h4 e7h4"),
    },
    Kind {
        id: "knight-and-pawns",
        goal: Pawns,
        emblem: Knight,
        start: "8/2ppp3/8/8/8/8/8/6N1",
        lessons: "knight pawn",
        demo: demo(Some("8/8/5p2/8/8/2p5/8/1N6"), "b1c3 f6f5 c3d5 f5f4 d5f4"),
    },
    Kind {
        id: "first-capture",
        goal: FirstCapture,
        emblem: Knight,
        start: WHOLE_SET,
        lessons: "rook bishop queen king knight pawn capturing",
        demo: demo(None, "g1f3 e7e5 f3e5"),
    },
    Kind {
        id: "first-check",
        goal: FirstCheck,
        emblem: King,
        start: WHOLE_SET,
        lessons: "rook bishop queen king knight pawn check",
        demo: demo(None, "e2e4 d7d6 f1b5"),
    },
    Kind {
        id: "growing-1",
        goal: Pawns,
        emblem: King,
        start: "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1",
        lessons: "king pawn ways-out",
        demo: demo(None, "a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6b7 h5h4 b7b8q"),
    },
    Kind {
        id: "growing-2",
        goal: Pawns,
        emblem: Rook,
        start: "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1",
        lessons: "rook king pawn ways-out",
        demo: demo(None, BREAKTHROUGH),
    },
    Kind {
        id: "growing-3",
        goal: Pawns,
        emblem: Bishop,
        start: "r1b1kb1r/pppppppp/8/8/8/8/PPPPPPPP/R1B1KB1R w KQkq - 0 1",
        lessons: "rook bishop king pawn ways-out",
        demo: demo(None, BREAKTHROUGH),
    },
    Kind {
        id: "growing-4",
        goal: Pawns,
        emblem: Knight,
        start: "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
        lessons: "rook bishop king knight pawn ways-out",
        demo: demo(None, BREAKTHROUGH),
    },
    Kind {
        id: "growing-5",
        goal: Pawns,
        emblem: Queen,
        start: WHOLE_SET,
        lessons: "rook bishop queen king knight pawn ways-out",
        demo: demo(None, BREAKTHROUGH),
    },
];

impl Kind {
    pub fn named(id: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.id == id)
    }

    pub fn next(&self) -> Option<&'static Self> {
        KINDS.iter().skip_while(|kind| kind.id != self.id).nth(1)
    }

    /// Whether it is a step of the growing game.
    pub fn grows(&self) -> bool {
        self.id.starts_with("growing-")
    }
}
