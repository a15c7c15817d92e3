//! A club night, against the application in this process: chosen cases, and commands at random.

mod actions;
mod by_link;
mod afternoons;
mod club;
mod demonstration;
mod erasing;
mod night;
mod one_fact;
mod one_game;
mod paper;
mod own_lessons;
mod rules;
mod teacher;
mod term;
