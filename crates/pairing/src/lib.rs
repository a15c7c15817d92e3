//! Pairs the rounds of a tournament and ranks its players. It knows no rule of chess.
