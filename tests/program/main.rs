//! The built program, used as its users do: by command line, pipe, HTTP and WebSocket.

mod chess960;
mod coach;
mod computer;
mod diagram;
mod harness;
mod judge;
mod keeping;
mod lessons;
mod library;
mod network;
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
mod screen;
mod terminal;
mod tournament;
mod trust;
