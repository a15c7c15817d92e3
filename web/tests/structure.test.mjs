// The layout of web/src. Each check is also shown a fault, to prove that it can find one.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { SOURCE, sourceFiles } from "./support/source.mjs";

/** A folder may use only those before it. The files directly in `src` put the page together, and may use any. */
const ORDER = [
  "base", // stores, words, addresses, settings, sounds, announcements
  "api", // the wire types, requests and the transport
  "animals", // the drawings of the referee, the computer's levels and the players' pictures
  "ui", // buttons, fields, dialogs, cards
  "shell", // the frame of a screen, the language, loading on demand
  "board",
  "clock",
  "stage", // the layout of a screen with a board, and its desk
  "ask", // the command box
  "diagram",
  "people", // who is at this device, and the room's view
  "work", // what the host has set for whoever is at this device
  "new-game",
  "links", // a game by link: starting one, sharing and opening its links
  "rulebook",
  "box", // a real box: its contents, its pieces and setting up
  "coach",
  "game",
  "referee",
  "library",
  "analysis", // the one board for a review, a game of the library and a position
  "scoresheet", // entering, mending and printing one
  "practice",
  "lobby", // the room's screen, and challenges
  "host",
  "small-games",
  "lessons",
  "own-lessons", // the exercise maker, and a teacher's files
  "demonstration", // the board on the wall, and on the tablets
  "tournaments",
  "paper", // puzzle sheets, and certificates for many at once
  "teaching", // the host sets work, and follows a class
  "offline", // what only the offline app has: its service worker, backups, and what it says about storage
  "home",
];

const files = sourceFiles();
const rankOf = (path) => (path.includes("/") ? ORDER.indexOf(path.split("/")[0]) : ORDER.length);

/** Whatever a file names by a relative path: in an import of any kind, of types too, or in a style's `url()`. */
function pathsIn({ path, text }) {
  const named = text.matchAll(/["'`(](\.\.?\/[^"'`)]*)/g);
  return [...named].map((match) => posix.join(posix.dirname(path), match[1]));
}

function againstTheOrder(file) {
  const isLater = (used) => rankOf(used) < 0 || rankOf(used) > rankOf(file.path);
  return pathsIn(file)
    .filter(isLater)
    .map((used) => `${file.path} uses ${used}`);
}

test("every folder has its place in the order", () => {
  const folders = readdirSync(SOURCE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), [...ORDER].sort());
});

test("a folder uses only those before it", () => {
  assert.deepEqual(files.flatMap(againstTheOrder), []);
});

test("any kind of import against the order is found", () => {
  const faults = [
    'import { a } from "../game/a";',
    'import type { A } from "../game/a";',
    'export * from "../game/a";',
    'import "../game/a";',
    'const a = () => import("../game/a");',
    '@import "../game/a";',
    "i { background: url(../game/a); }",
  ];
  for (const text of faults) {
    assert.deepEqual(againstTheOrder({ path: "board/b", text }), ["board/b uses game/a"], text);
  }
  assert.deepEqual(againstTheOrder({ path: "home/b", text: 'import "../App";' }), ["home/b uses App"]);
  assert.deepEqual(againstTheOrder({ path: "game/b", text: 'import "../board/a";' }), []);
});

test("index.css and sections.css name every style sheet once, in the order of the folders", () => {
  const lists = ["index.css", "sections.css"].map((name) => pathsIn(files.find(({ path }) => path === name)));
  const sheets = files.map(({ path }) => path).filter((path) => path.endsWith(".css") && path !== "index.css");
  assert.deepEqual(lists.flat().sort(), sheets.sort());
  for (const named of lists) {
    assert.deepEqual(
      named,
      [...named].sort((one, other) => rankOf(one) - rankOf(other)),
    );
  }
});

const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");

/** What matches in the code of all files but some. */
function foundOutside(owners, pattern) {
  const others = files.filter(({ path }) => !owners.includes(path));
  return others.flatMap(({ path, text }) =>
    (withoutComments(text).match(pattern) ?? []).map((hit) => `${path}: ${hit}`),
  );
}

/** A text or a `url()` that begins with a slash, or a cast to an address. Splitting or joining at slashes is neither. */
const ADDRESS =
  /(?<!split\(|join\(|[\w}])["'`]\/(?![\s>]).*|url\(\/.*|\bas (PageAddress|Endpoint)\b|\bBASE_PATH\b(?!:)/g;

test("only the route table makes addresses", () => {
  assert.deepEqual(foundOutside(["base/routes.ts"], ADDRESS), []);
  for (const fault of ['<a href="/">', "go(`/games/1`)", "url(/a.png)", "text as Endpoint", "BASE_PATH + text"]) {
    assert.ok(fault.match(ADDRESS), fault);
  }
});

const NETWORK = /\b(fetch\(|XMLHttpRequest|WebSocket|EventSource|sendBeacon|(?<!const )hosted\b)/g;

test("only the transport uses the network, and the offline app for its own files", () => {
  const owners = ["api/transport/http.ts", "api/worker/files.ts", "offline/service-worker.ts"];
  assert.deepEqual(foundOutside(owners, NETWORK), []);
  for (const fault of ["await fetch(address)", "new WebSocket(address)", "<img src={hosted(endpoint)} />"]) {
    assert.ok(fault.match(NETWORK), fault);
  }
});
