//! The format's codes, which reading and writing share.

use crate::{Bye, Outcome, Points, Side, System};

/// The city, the federation, the dates, the arbiters and the time control.
pub const ABOUT: [&str; 9] = ["022", "032", "042", "052", "102", "112", "122", "132", "222"];

/// The letter for one side's result.
pub fn result_code(result: Outcome, side: Side) -> char {
    match (result.is_played(), result.points(side)) {
        _ if result == Outcome::Adjourned => '?',
        (true, Points::ONE) => '1',
        (true, Points::HALF) => '=',
        (true, _) => '0',
        (false, Points::ONE) => '+',
        (false, _) => '-',
    }
}

pub fn bye_code(bye: Bye) -> char {
    match bye {
        Bye::Allocated => 'U',
        Bye::Full => 'F',
        Bye::Half => 'H',
        Bye::Zero => 'Z',
    }
}

/// For line `192`.
pub fn system_code(system: System) -> String {
    match system {
        System::Swiss => "FIDE_DUTCH".to_owned(),
        System::RoundRobin => "FIDE_ROUNDROBIN".to_owned(),
        System::DoubleRoundRobin => "FIDE_DOUBLEROUNDROBIN".to_owned(),
        System::RepeatedRoundRobin(cycles) => format!("BERGER_ROUNDROBIN_G{cycles}"),
    }
}

/// `code` is in capitals.
pub fn system_of(code: &str) -> Option<System> {
    match code {
        // The rules of 2025 came into force in 2026, and have both names.
        "FIDE_DUTCH" | "FIDE_DUTCH_2025" | "FIDE_DUTCH_2026" => Some(System::Swiss),
        "FIDE_ROUNDROBIN" | "BERGER_ROUNDROBIN" | "BERGER_ROUNDROBIN_G1" => Some(System::RoundRobin),
        "FIDE_DOUBLEROUNDROBIN" => Some(System::DoubleRoundRobin),
        "BERGER_DOUBLEROUNDROBIN" => Some(System::RepeatedRoundRobin(2)),
        _ => {
            let cycles = code.strip_prefix("BERGER_ROUNDROBIN_G")?.parse().ok();
            cycles.filter(|&cycles| cycles > 1).map(System::RepeatedRoundRobin)
        }
    }
}

/// What a result is usually worth, by its name in the lines `162`, `299`, `XXS` and `BBW` to `BBU`.
pub fn usual_points(result: &str) -> Option<f64> {
    match result {
        "W" | "WW" | "BW" | "FW" | "+" | "F" | "FPB" | "P" | "PAB" | "BBW" | "BBU" => Some(1.0),
        "D" | "WD" | "BD" | "H" | "HPB" | "X" | "BBD" => Some(0.5),
        "L" | "WL" | "BL" | "FL" | "-" | "A" | "Z" | "ZPB" | "BBL" | "BBZ" | "BBF" => Some(0.0),
        _ => None,
    }
}

/// With a decimal point or comma.
pub fn points_of(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}
