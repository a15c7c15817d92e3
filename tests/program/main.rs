//! The built program, used as its users do: by command line, pipe, HTTP and WebSocket.

mod access;
mod analysis;
mod chess960;
mod clocks;
mod coach;
mod computer;
mod diagram;
mod diplomas;
mod harness;
mod heavy;
mod judge;
mod keeping;
mod lessons;
mod library;
mod network;
mod output;
mod pair;
mod pgn;
mod practice;
mod referee;
mod released;
mod review;
mod room;
mod routes;
mod rulebook;
#[cfg(unix)]
mod scoresheet;
mod screen;
#[cfg(target_os = "linux")]
mod second_start;
#[cfg(target_os = "linux")]
mod small_games;
mod tablets;
mod terminal;
mod tournament;
mod trust;
#[cfg(unix)]
mod whole_files;
