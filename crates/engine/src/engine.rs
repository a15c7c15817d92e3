//! The engine: what it remembers between moves, and its threads.

use std::{fmt, thread};

use touchmove_rules::Position;

use crate::{
    Analysis, Control, Limits,
    search::{Job, Margins, Memory, Searcher, Techniques},
    table::Table,
};

/// Generous for the deepest line, even in an unoptimised build.
pub(crate) const SEARCH_STACK_BYTES: usize = 8 << 20;

/// The full-strength engine. Keep one for a whole game: what it learns in one search speeds up the next.
pub struct Engine {
    table: Table,
    own_memory: Memory,
    helper_memories: Vec<Memory>,
    few_pieces_draw: bool,
    pub(crate) techniques: Techniques,
    pub(crate) margins: Margins,
}

impl Engine {
    pub(crate) const USUAL_HASH: usize = 16;
    pub(crate) const MAX_THREADS: usize = 256;

    /// An engine with one thread and a hash table of this many megabytes, or less if they cannot be had. Zero gives
    /// 64 kilobytes, which is enough for a few thousand nodes.
    pub fn new(hash_megabytes: usize) -> Self {
        Self {
            table: Table::new(hash_megabytes),
            own_memory: Memory::new(),
            helper_memories: Vec::new(),
            few_pieces_draw: false,
            techniques: Techniques::ALL,
            margins: Margins::TUNED,
        }
    }

    /// Replaces the hash table with an empty one, sized as in [`new`](Self::new).
    pub fn set_hash(&mut self, megabytes: usize) {
        // The old table goes first, so that both never take memory at once.
        self.table = Table::new(0);
        self.table = Table::new(megabytes);
    }

    /// Searches on 1 to 256 threads, counting the caller's. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.helper_memories.resize_with(threads.clamp(1, Self::MAX_THREADS) - 1, Memory::new);
    }

    /// Whether the game is drawn, unless it is checkmate, once each side has its king and at most one more piece,
    /// pawns counting. Repetition and fifty moves without a capture or pawn move are always taken as draws.
    pub fn set_few_pieces_draw(&mut self, is_draw: bool) {
        if self.few_pieces_draw != is_draw {
            self.few_pieces_draw = is_draw;
            self.new_game();
        }
    }

    /// Forgets all earlier searches, so that the next gives what a new engine would.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.helper_memories.iter_mut().chain([&mut self.own_memory]).for_each(Memory::clear);
    }

    /// Looks for the best move, and blocks until a limit is reached or the search is stopped.
    ///
    /// `earlier` holds the game's positions before this one, oldest first, by which repetitions are seen.
    pub fn search(&mut self, position: &Position, earlier: &[Position], limits: &Limits, control: Control) -> Analysis {
        if position.count_legal_moves() == 0 {
            return Analysis::without_moves(position);
        }
        self.table.begin_search();
        let mut job = Job::new(position, earlier, limits, &self.table, &control);
        job.few_pieces_draw = self.few_pieces_draw;
        job.techniques = self.techniques;
        job.margins = self.margins;
        let mut analysis = thread::scope(|scope| {
            let _helpers_end = job.finish_on_drop();
            for memory in &mut self.helper_memories {
                // If the system has no thread to spare, the search goes on with fewer.
                let builder = thread::Builder::new().stack_size(SEARCH_STACK_BYTES);
                let _ = builder.spawn_scoped(scope, || Searcher::new(&job, memory).help());
            }
            Searcher::new(&job, &mut self.own_memory).lead(control.progress)
        });
        analysis.nodes = job.nodes();
        analysis
    }

    pub(crate) fn hash_megabytes(&self) -> usize {
        self.table.megabytes()
    }
}

impl Default for Engine {
    /// One thread and 16 megabytes.
    fn default() -> Self {
        Self::new(Self::USUAL_HASH)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("hash_megabytes", &self.hash_megabytes())
            .field("threads", &(self.helper_memories.len() + 1))
            .finish_non_exhaustive()
    }
}
