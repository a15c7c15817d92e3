import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT = new URL(`../../../target/debug/touchmove${process.platform === "win32" ? ".exe" : ""}`, import.meta.url);
export const BINARY = process.env.TOUCHMOVE_BIN ?? fileURLToPath(BUILT);

/** The real program, on a free port and a data folder of its own. */
export class Server {
  origin = "";
  #data;
  #process;

  /** After `kill`, it comes back on the same port and folder. */
  async start(...flags) {
    this.#data ??= await mkdtemp(join(tmpdir(), "touchmove-page-"));
    const port = this.origin ? new URL(this.origin).port : "0";
    const child = spawn(BINARY, ["serve", "--port", port, "--data", this.#data, ...flags]);
    this.#process = child;
    this.origin = await new Promise((resolve, reject) => {
      let output = "";
      child.stderr.on("data", (text) => {
        output += text;
      });
      child.stdout.on("data", (text) => {
        const address = /http:\/\/[\w.]+:\d+/.exec(text);
        if (address) resolve(address[0]);
      });
      child.on("error", (cause) =>
        reject(new Error(`cannot run ${BINARY}: build it, or set TOUCHMOVE_BIN`, { cause })),
      );
      child.on("exit", (status) => reject(new Error(`${BINARY} ended with status ${status}: ${output}`)));
    });
  }

  async restart(...flags) {
    await this.kill();
    await this.start(...flags);
  }

  hostLink() {
    const words = ["host-link", "--data", this.#data, "--port", new URL(this.origin).port];
    return execFileSync(BINARY, words, { encoding: "utf8" }).trim();
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    await rm(this.#data, { recursive: true, force: true });
  }
}
