// Playing without sight or mouse. A `Listener` hears everything that is announced, so each sentence must come just once.

import { checkAccessible } from "./support/axe.mjs";
import { Listener } from "./support/listener.mjs";
import { OWN_WINDOW, visit } from "./support/suite.mjs";

const BOX = /^Type a move/;

visit(
  "a whole game is played from the first screen to checkmate, and is reviewed and replayed",
  async (visitor) => {
    const you = await Listener.at(visitor);
    await visitor.open();
    await you.press(/^Play together/);
    await you.hears("White to move.");
    await you.isAt("White against Black");

    await you.tabTo(/^e2, white pawn/);
    await you.keys("Enter");
    await you.hears("Picked up: white pawn. It can go to e3 or e4.");
    await you.keys("4");
    await you.isAt("e4, empty, you can move here");
    await you.keys("Enter");
    await you.hears("White moves the pawn from e2 to e4. Black to move.");
    await you.keys("Shift+Q");
    await you.isAt("d8, black queen");
    await you.keys("Shift+Q");
    await you.hears("There is no other black queen.");

    await you.keys("i");
    await you.say("f5", "Black moves the pawn from f7 to f5. White to move.");
    await you.say("what attacks e4", /^The white pawn on e4 is attacked by the black pawn on f5\./);
    // On a phone the box and its answer lie over the buttons, which must stay within reach.
    await you.press(/^Resign/, "Shift+Tab");
    await you.hears("Who wants to resign? Your answer: Play on, White, or Black.");
    await you.isAt("Play on");
    await you.keys("Enter");
    await you.isAt("Resign");

    await you.tabTo(BOX);
    const check = "Check! The white queen on h5 attacks the king. Black to move.";
    await you.say("Qh5", `White moves the queen from d1 to h5. ${check}`);
    await you.say("Kf7", "Your king can't go to f7: the white queen on h5 would attack it there.");
    await you.say("Kf7", "Your king can't go to f7: the white queen on h5 would attack it there.");
    await you.say("take back", "White would like to take back a move. Do you allow it?");
    await you.say("yes", "The last move was taken back. White to move.");
    await you.say("exf5", "White captures the pawn on f5 with the pawn from e4. Black to move.");
    await you.say("g5", "Black moves the pawn from g7 to g5. White to move.");
    await you.say("Qh5", /^White moves the queen from d1 to h5\. Checkmate! White wins\. The white queen[^!]*$/);
    await you.say("why", "d7: the king's own pawn stands there.");
    await you.say("done");

    await you.say("review", /decided this game\.$/);
    await you.isAt("Game review");
    await you.press(/^First moment/);
    await you.hears(/^\d… \w+\. Black moves the pawn from .* Better was/);

    await visitor.open("/library");
    await visitor.reads(/1–0/, "main");
    await you.press(/^White against Black/);
    await you.isAt("White against Black");
    await you.keys("ArrowRight");
    await you.hears("1. e4. White moves the pawn from e2 to e4. King's Pawn Game.");
    await you.keys("End");
    await you.hears(/^3\. Qh5#\. White moves the queen from d1 to h5\. [^!]*White won\. Checkmate! White wins\.$/);
  },
  OWN_WINDOW,
);

visit(
  "a pawn is promoted by key, and the computer's answer and the ending are heard",
  async (visitor) => {
    const you = await Listener.at(visitor);
    await visitor.startGame({ fen: "8/7P/8/8/8/1K6/8/k7 w - - 0 1", computer: { side: "black", level: 1 } });
    await you.hears("You play White. White to move.");
    await you.tabTo(/^e2, empty/);
    await you.keys("p Space ArrowUp Space");
    await you.hears("Picked up: white pawn. It can go to h8.");
    await you.isAt("Queen");
    await you.keys("Tab Enter");
    // If the reply is quick, both moves come in one view, and the first is told in short.
    await you.hears(
      /^White[^.]* h7 to h8.* [Rr]ook\. .*Computer \(level 1\) moves the king from a1 to b1\. White to move\.$/,
    );
    await you.isAt("h8, white rook");
    await you.keys("i");
    await you.say("Rh1", /^White moves the rook from h8 to h1\. Checkmate! White wins\.[^!]*$/);
  },
  OWN_WINDOW,
);

visit(
  "an invitation is taken, and each device hears the moves, an offer and a resignation",
  async (first, arrive) => {
    const second = await arrive();
    const anna = await Listener.at(first);
    const ben = await Listener.at(second);
    await first.startGame({ white: "Anna", seat: "white" });
    await anna.hears("Waiting for your opponent. Let them scan the code, or send them the link.");
    await second.open(await first.link());
    await ben.isAt("Anna wants to play you!");
    await ben.hears("Anna to move.");
    await ben.tabTo(/^Your name/);
    await ben.say("Ben", "You play Black. Anna to move.");
    await anna.hears(/^(?=.*Ben is here\.)(Ben is here\. ?|You play White\. Anna to move\. ?){2}$/);

    const bothHear = (text) => Promise.all([anna.hears(text), ben.hears(text)]);
    for (const player of [anna, ben]) await player.tabTo(BOX);
    await ben.say("e5", "Wait a moment: it is not your turn. The next move is for Anna.");
    await anna.say("e4");
    await bothHear("Anna moves the pawn from e2 to e4. Ben to move.");
    await ben.say("e5");
    await bothHear("Ben moves the pawn from e7 to e5. Anna to move.");
    await anna.say("draw", "Waiting for an answer from Ben.");
    await ben.hears("Anna offers a draw. Do you agree?");
    await ben.say("no");
    await bothHear("Ben says no to a draw and wants to play on.");
    await anna.say("resign", "Do you really want to resign? Your answer: Play on or Yes, resign.");
    await anna.say("yes");
    await bothHear(/^Anna resigns\. Ben wins\. [^.]*\.$/);
  },
  OWN_WINDOW,
);

visit(
  "a low clock is announced once, also behind a dialog",
  async (visitor) => {
    const you = await Listener.at(visitor);
    await visitor.startGame({ clock: { seconds: 600 } });
    await you.hears("White to move.");
    await you.tabTo(BOX);
    await you.say("e4", /Black to move\.$/);
    await you.say("e5", /White to move\.$/);
    await you.press(/^Settings/, "Shift+Tab");
    // Only the time moves on. Timers that jumped with it could make the line to the server seem dead.
    await visitor.page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 541_000;
    });
    await you.hears("White has only a little time left.");
    await you.keys("Escape");
    await you.isAt("Settings");
    await you.tabTo(BOX);
    await you.say("d4", "White moves the pawn from d2 to d4. Black to move.");
  },
  OWN_WINDOW,
);

visit(
  "a position is typed into the editor and put to the referee",
  async (visitor) => {
    const you = await Listener.at(visitor);
    await visitor.open("/referee");
    await you.tabTo(/^Type a piece/);
    await you.say("clear", "The board is empty.");
    await you.say("wke1", "e1, white king");
    await you.say("wrh1", "h1, white rook");
    await you.say("bke8", "e8, black king");
    await you.say("ask", /^Have the white king on e1 and the rook on h1 [^?]*\? Your answer: No or Yes\.$/);
    await you.isAt("Ask the referee");
    await you.tabTo(/^Ask about the board/);
    await you.say("no", /^No check\. The game goes on\. White has 14 moves to choose from\. After fifty moves/);
    await you.say("O-O", /^You can't castle on this side\./);
  },
  OWN_WINDOW,
);

visit(
  "a lesson is found, done from its first words to its stars, and leads to the next",
  async (visitor) => {
    const you = await Listener.at(visitor);
    async function next(expected) {
      await you.isAt("Next");
      await you.keys("Enter");
      await you.hears(expected);
    }
    async function afterExample(expected) {
      await you.isAt("My turn!");
      await you.keys("Enter");
      await you.hears(expected);
    }
    async function play(moves, stars) {
      for (const move of moves.slice(0, -1)) await you.say(move, RegExp(`^White [^.]* (to|on) ${move.slice(-2)}`));
      await you.say(moves.at(-1), RegExp(`^White captures .* ${stars}$`));
    }

    await visitor.open();
    await you.press(/^Learn chess/);
    await you.isAt("Learn chess");
    await you.press(/^Capturing/);
    await you.hears(/^Land on an enemy piece/);
    await you.isAt("Capturing");
    await you.press(/^Let's go/);
    await you.hears("Exercise 1 of 6. White: bishop on c1. Black: rook on g5. Capture the rook. One move is enough.");
    await you.tabTo(/^e2, empty/);
    await you.keys("b Enter");
    await you.hears("Picked up: white bishop. It can go to a3, b2, d2, e3, f4, or g5.");
    await you.keys("Shift+R");
    await you.isAt("g5, black rook, you can move here");
    await you.keys("Enter");
    await you.hears(/^White captures the rook on g5 with the bishop from c1\. [^.]* Three stars$/);

    await next(/^You never capture your own pieces\. For example: White: bishop on f1 and knight on d3\./);
    await afterExample(/An arrow points from a1 to a5\. May your rook capture this knight\? 1: Yes\. 2: No\.$/);
    await you.keys("i");
    await you.say("1", "Not quite. Your own knight stands on a5. You can't capture your own pieces.");
    await you.say("no", /Two stars$/);

    await next(/^Watch out: .* Ouch! Black captures the rook on f4/);
    await afterExample(/^Exercise 3 of 6\. White: rook on c1\. Black: pawn on c5 and pawn on d6\./);
    await you.say("Rxc5", /Ouch! Black captures the rook on c5 with the pawn from d6\. The move is taken back\.$/);
    await you.say("what attacks c5", /protected by the black pawn on d6\.$/);
    await you.say("Rd2", /^A rook moves only in straight lines/);
    await play(["Rd1", "Rd6", "Rc6", "Rc5"], "Two stars");

    await next(/^Exercise 4 of 6/);
    for (const hint of [/^The bishop protects the knight/, /^Look at the white queen/, /from d1 to h5: Qd1xh5$/]) {
      await you.say("hint", hint);
    }
    await play(["h5", "f7", "b7", "d5"], "One star");
    await next(/^Exercise 5 of 6/);
    await play(["Nf6", "Nd7", "Nc5"], "Three stars");
    await next(/^Exercise 6 of 6/);
    await play(["Bg2", "Bb7", "Ra6", "Rg6"], "Three stars");
    await next("Lesson complete! Two stars");
    await checkAccessible(visitor);
    await you.press(/^Next: Protecting/);
    await you.isAt("Protecting");
  },
  OWN_WINDOW,
);

visit(
  "a puzzle is solved by the hints that are heard",
  async (visitor) => {
    const you = await Listener.at(visitor);
    const squaresIn = (sentence) => sentence.match(/\b[a-h][1-8]\b/g);
    await visitor.open("/practice");
    await you.press(/^Forks/);
    await you.hears(/^You play (White|Black)\. .* The last move: /);
    await you.tabTo(BOX);
    for (const outcome of [/^Right!/, /^Solved!/]) {
      await you.say("hint", /^Hint 1 of 3/);
      const [from] = squaresIn(await you.say("hint", /^Hint 2 of 3/));
      const to = squaresIn(await you.say("hint", /^Hint 3 of 3/)).find((square) => square !== from);
      await you.say(from + to, outcome);
    }
    await you.isAt("Next puzzle");
    await you.keys("Enter");
    await you.hears(/^You play (White|Black)\./);
    await you.isAt(BOX);
  },
  OWN_WINDOW,
);
