import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/family/chess/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** A plain static host with the built app in a subfolder. It sends no header but the type, and knows no screen. */
export class StaticHost {
  address = "";
  /** By name. A test may change them, to publish another version. */
  files = new Map();
  #server = createServer((request, response) => {
    const name = request.url.startsWith(FOLDER) && (request.url.slice(FOLDER.length) || "index.html");
    if (!this.files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(this.files.get(name));
  });

  constructor(built) {
    if (!built) throw new Error("name the built app's folder in OFFLINE_APP, or run scripts/test-offline");
    for (const name of readdirSync(built)) this.files.set(name, readFileSync(join(built, name)));
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
  }

  /** From now on the device reaches nothing at all. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
