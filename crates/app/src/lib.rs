//! All that a person can do with Touchmove, one folder a feature. This is the inside of the program, and promises
//! nothing to other programs.
//!
//! A feature uses only those that stand before it here. `tests/layout.rs` reads the order from this file.
#![allow(missing_docs, reason = "what is public here is so only for the program and the browser")]

pub mod platform;
pub mod words;
pub mod common;
pub mod opening;
pub mod table;
pub mod board;
pub mod request;
pub mod db;
pub mod jobs;
pub mod people;
pub mod access;
pub mod diagram;
pub mod referee;
pub mod rulebook;
pub mod game;
pub mod links;
pub mod questions;
pub mod ratings;
pub mod library;
pub mod scoresheet;
pub mod review;
pub mod analysis;
pub mod coach;
pub mod wrong_tries;
pub mod practice;
pub mod small_games;
pub mod lessons;
pub mod demonstration;
pub mod assignments;
pub mod class_list;
pub mod tournaments;
pub mod challenges;
pub mod host;
pub mod app;
