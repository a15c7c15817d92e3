//! A game as it is on somebody's analysis board.

use std::mem;

use touchmove_notation::pgn::{self, Game, Nag};
use touchmove_rules::{Side, Variant};

use super::api::AnalysisView;
use super::edit::commands;
use super::path::Path;
use super::store::Version;
use super::tree::Tree;
use crate::board::{self, annotation};
use crate::library::{self, Shelved};
use crate::request::{Failure, Visitor};
use crate::words::Message;

/// With more text than this, each change would keep the writer from the moves of running games.
const EDITED_BYTES: usize = 1 << 20;

const MOVE_SIGNS: [u8; 6] = [3, 1, 5, 6, 2, 4];
const POSITION_SIGNS: [u8; 8] = [18, 16, 14, 10, 13, 15, 17, 19];

pub struct Opened {
    /// As it was played or imported.
    pub game: Game,
    /// How a game that was played here ended. That is in the reader's language, so it is not stored.
    ending: Option<String>,
    pub tree: Tree,
    pub can_undo: bool,
}

impl Opened {
    pub fn new(shelved: &Shelved, latest: Option<&Version>, visitor: &Visitor) -> Result<Self, Failure> {
        let mut game = shelved.read(visitor.language)?;
        library::check_size(&game)?;
        let ending = matches!(shelved, Shelved::Played(_)).then(|| take_ending(&mut game));
        let stored = latest.map(|version| read(&version.pgn)).transpose();
        let stored = stored.map_err(|fault| Failure::broken(Message::new("library-damaged").text("detail", fault)))?;
        let tree = Tree::new(&game, &stored.as_ref().unwrap_or(&game).line);
        Ok(Self { game, ending, tree, can_undo: latest.is_some_and(|version| version.can_undo) })
    }

    /// The tree as it is stored. Names stay with the game, where erasing a player finds them.
    pub fn text(&self) -> String {
        let mut nameless = Game::new(self.game.start);
        nameless.line = self.tree.pgn_line();
        nameless.to_string()
    }

    /// Takes the tree from its text, so that what is shown is what will be read again.
    pub fn reread(&mut self, text: &str) -> Result<(), Failure> {
        let stored = (text.len() <= EDITED_BYTES).then(|| read(text).ok()).flatten();
        let stored = stored.filter(|stored| library::check_size(stored).is_ok());
        let stored = stored.ok_or_else(|| Failure::conflict(Message::new("analysis-full")))?;
        self.tree = Tree::new(&self.game, &stored.line);
        Ok(())
    }

    /// The game with its tags and all that was added.
    pub fn into_pgn(mut self) -> Game {
        self.game.line = self.tree.pgn_line();
        if let Some(ending) = self.ending {
            self.game.line.comment(ending);
        }
        self.game
    }

    pub fn view(
        &self,
        shelved: &Shelved,
        reader: Option<Side>,
        at: Option<&Path>,
        visitor: &Visitor,
    ) -> Result<AnalysisView, Failure> {
        let start = self.game.start;
        let mut whole = Game::new(start);
        whole.line = self.tree.whole_line();
        let signs = |codes: &[u8]| codes.iter().map(|&code| annotation(Nag(code), visitor.language)).collect();
        Ok(AnalysisView {
            game: library::summary(shelved, &self.game, visitor)?,
            tags: library::telling_tags(&self.game),
            chess960: start.variant() == Variant::Chess960,
            reader: reader.map(Into::into),
            nodes: board::tree(&whole, visitor.language),
            at: at.map(Path::to_string),
            can_undo: self.can_undo,
            signs: [signs(&MOVE_SIGNS), signs(&POSITION_SIGNS)],
        })
    }
}

fn read(text: &str) -> Result<Game, pgn::Fault> {
    pgn::read(text).next().unwrap_or_default().into_result()
}

fn take_ending(game: &mut Game) -> String {
    let line = &mut game.line;
    let ending = line.plies.last().map_or_else(|| line.text(), pgn::Ply::text);
    let comments = line.plies.last_mut().map_or(&mut line.comments, |ply| &mut ply.comments);
    *comments = commands(&mem::take(comments)).collect();
    ending
}
