#!/usr/bin/env node
// A UCI engine that dies whenever it is asked for a move.

import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  if (line === "uci") console.log("id name Frail\nuciok");
  if (line === "isready") console.log("readyok");
  if (line.startsWith("go")) process.exit(1);
}
