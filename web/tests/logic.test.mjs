import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/source.mjs";

const { flagged, newClock, pause, press, read, start } = await load("clock/chessClock.ts");
const { formatTime } = await load("clock/time.ts");
const { readPlacement, writePlacement } = await load("board/placement.ts");
const { track } = await load("board/tracking.ts");
const { bestVoice } = await load("ui/voices.ts");
const { tiling } = await load("host/tiling.ts");

const started = (control) => press(newClock(control), "black", 0);
const left = (clock, now) => ["white", "black"].map((side) => read(clock, side, now).leftMs);

test("no time passes before the first press, and that press earns no increment", () => {
  assert.deepEqual(left(newClock({ seconds: 60 }), 5000), [60_000, 60_000]);
  assert.deepEqual(left(started({ seconds: 60, increment: 2 }), 5000), [55_000, 60_000]);
});

test("a press passes the turn, adds the increment and counts the move", () => {
  const clock = press(started({ seconds: 60, increment: 2 }), "white", 5000);
  assert.deepEqual(left(clock, 6000), [57_000, 59_000]);
  assert.deepEqual(clock.moves, { white: 1, black: 0 });
});

test("if White presses first, that was White's first move", () => {
  const clock = press(newClock({ seconds: 60, increment: 2 }), "white", 5000);
  assert.deepEqual([clock.moves, left(clock, 6000)], [{ white: 1, black: 0 }, [62_000, 59_000]]);
});

test("a press by the waiting side changes nothing", () => {
  const clock = started({ seconds: 60 });
  assert.equal(press(clock, "black", 1000), clock);
});

test("the delay passes before the time does, and is not saved up", () => {
  const clock = started({ seconds: 60, delay: 3 });
  assert.deepEqual(read(clock, "white", 1000), { leftMs: 60_000, delayMs: 2000 });
  assert.deepEqual(read(clock, "white", 5000), { leftMs: 58_000, delayMs: 0 });
  assert.deepEqual(left(press(clock, "white", 1000), 5000), [60_000, 59_000]);
});

test("a pause holds both the time and the delay", () => {
  const paused = pause(started({ seconds: 60, delay: 3 }), 1000);
  assert.equal(press(paused, "white", 2000), paused);
  assert.deepEqual(read(start(paused, 900_000), "white", 903_000), { leftMs: 59_000, delayMs: 0 });
});

test("a fallen flag stays down, whatever the increment", () => {
  const clock = started({ seconds: 10, increment: 5 });
  assert.equal(flagged(clock, 9999), null);
  assert.equal(flagged(press(clock, "white", 10_000), 20_000), "white");
});

test("one side can have more time", () => {
  assert.deepEqual(left(newClock({ seconds: 60, black_seconds: 300 }), 0), [60_000, 300_000]);
});

test("a device whose time is set back gives nobody extra time", () => {
  assert.deepEqual(left(started({ seconds: 60 }), -5000), [60_000, 60_000]);
});

test("times show tenths at the end, and zero only when nothing is left", () => {
  const times = [3_900_000, 600_000, 299_000, 19_950, 19_900, 9400, 1, 0];
  assert.deepEqual(times.map(formatTime), ["1:05:00", "10:00", "4:59", "0:20", "0:19.9", "0:09.4", "0:00.1", "0:00.0"]);
});

test("a board is written as it was read", () => {
  const board = "r3k2r/1P6/8/3pP3/8/8/6n1/R3K2R";
  assert.equal(readPlacement(`${board} w KQkq d6 0 1`).get("g2"), "black knight");
  assert.equal(writePlacement(readPlacement(board)), board);
});

/** How each piece that changes gets from one board to the other. */
function glides(from, to) {
  const before = track([], readPlacement(from));
  return track(before, readPlacement(to))
    .map(({ id, square, gone }) => [before.find((old) => old.id === id)?.square, gone ? "off" : square])
    .filter(([was, is]) => was !== is)
    .map((way) => way.join(">"));
}

test("in castling both the king and its own rook glide", () => {
  assert.deepEqual(glides("8/8/8/8/8/8/8/R3K2R", "8/8/8/8/8/8/8/R4RK1"), ["e1>g1", "h1>f1"]);
});

test("a pawn that captures and promotes glides, and the captured piece fades", () => {
  assert.deepEqual(glides("1r6/P7/8/8/8/8/8/8", "1Q6/8/8/8/8/8/8/8"), ["b8>off", "a7>b8"]);
});

test("the wall takes the number of columns that makes the boards largest", () => {
  assert.deepEqual(tiling(1, 1600, 1000), { columns: 1, size: 806 });
  assert.deepEqual(tiling(15, 1600, 1000), { columns: 5, size: 268 });
});

test("an Apple device reads with a serious voice of the region, though its joke voices come first", () => {
  const voice = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, default: true });
  const safari = [
    voice("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"),
    voice("Oma", "en-GB", "com.apple.eloquence.en-GB.Grandma"),
    voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
  ];
  assert.equal(bestVoice(safari, "en", ["de-DE"]).name, "Samantha");
  assert.equal(bestVoice(safari, "en", ["en-GB"]).name, "Daniel");
  const chrome = [voice("Eddy (German (Germany))", "de-DE"), voice("Anna", "de-DE")];
  assert.equal(bestVoice(chrome, "de", []).name, "Anna");
  assert.equal(bestVoice(chrome, "en", []), undefined);
});

test("the changes of a live view make a new view, and leave the last one as it was", async () => {
  const { withChanges } = await load("api/changes.ts");
  const last = withChanges(null, { boards: [{ result: null }], names: ["Anna"] });
  const next = withChanges(last, [
    [["boards", 0, "result"], "1-0"],
    [["boards", 1], { result: null }],
  ]);
  assert.deepEqual(next, { boards: [{ result: "1-0" }, { result: null }], names: ["Anna"] });
  assert.deepEqual(last.boards, [{ result: null }]);
});
