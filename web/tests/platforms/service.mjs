// The service and the proxy as the manual has them. Bubblewrap gives the program the file system that systemd would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../support/visitor.mjs";
import { Started, scratchFolder, unpack } from "./program.mjs";

const MANUAL = readFileSync(new URL("../../../docs/reference/self-hosting.md", import.meta.url), "utf8");
const NAME = "chess.example.org";
const block = (language) => MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0];
const unit = Object.fromEntries([...block("ini").matchAll(/^(\w+)=(.*)$/gm)].map((line) => line.slice(1)));
const files = scratchFolder();
const program = unpack("linux-x86_64");

function asService(command) {
  assert.equal(unit.ProtectSystem, "strict");
  const state = join(files, "state");
  mkdirSync(state, { recursive: true });
  return [
    ...["bwrap", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--chdir", "/"],
    ...["--ro-bind", program, "/usr/local/bin", "--setenv", "PATH", "/usr/local/bin", "--unsetenv", "TMPDIR"],
    ...["--tmpfs", "/var/lib", "--bind", state, `/var/lib/${unit.StateDirectory}`],
    ...(unit.PrivateTmp === "yes" ? ["--tmpfs", "/tmp", "--tmpfs", "/var/tmp"] : []),
    ...command.split(" "),
  ];
}

function proxy() {
  mkdirSync(join(files, "private"));
  const keys = ["-keyout", join(files, `private/${NAME}.key`), "-out", join(files, `${NAME}.pem`)];
  execFileSync("openssl", ["req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", `/CN=${NAME}`, ...keys]);
  const frame = `daemon off; master_process off; pid /var/lib/nginx/pid; events {} http { ${block("nginx")} }`;
  writeFileSync(join(files, "nginx.conf"), frame);
  return [
    ...["bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--ro-bind", files, "/etc/ssl"],
    ...["--tmpfs", "/var/log/nginx", "--tmpfs", "/var/lib/nginx", "/usr/sbin/nginx", "-c", join(files, "nginx.conf")],
  ];
}

/** A browser with cookies of its own. Returns the status and the body. */
function browser(jar) {
  const usual = ["--silent", "--noproxy", "*", "--resolve", `${NAME}:443:127.0.0.1`, "--write-out", "\n%{http_code}"];
  const trust = ["--cacert", join(files, `${NAME}.pem`), "-b", join(files, jar), "-c", join(files, jar)];
  return (method, path, input) => {
    const body = input ? ["--data-binary", "@-"] : [];
    const words = [...usual, ...trust, ...body, "-X", method, `https://${NAME}${path}`];
    const [, text, status] = /^(.*)\n(\d+)$/s.exec(execFileSync("curl", words, { input, encoding: "utf8" }));
    return { status: Number(status), json: text.startsWith("{") ? JSON.parse(text) : text };
  };
}

test("behind the manual's proxy, the service takes a large import and erases its owner", async (context) => {
  const service = new Started(context, asService(unit.ExecStart));
  await service.says(/room code is \S{9}/);
  new Started(context, proxy());
  const [command, ...words] = asService(/touchmove host-link.*/.exec(block("sh"))[0]);
  const link = new URL(execFileSync(command, words, { encoding: "utf8" }));
  assert.equal(link.origin, `https://${NAME}`);
  const host = browser("host");
  await eventually(
    () =>
      Promise.resolve()
        .then(() => host("GET", link.pathname).status)
        .catch(String),
    303,
  );

  const anna = browser("anna");
  assert.equal(anna("GET", "/api/players").status, 403);
  anna("GET", `/room?code=${/room code is (\S+)/.exec(service.output)[1]}`);
  const { id } = anna("POST", "/api/players", '{"name": "Anna"}').json.me;
  const game = (round) => `[White "Anna"]\n[Round "${round}"]\n\n1. e4 {${"A good start. ".repeat(300)}} e5 *\n\n`;
  const pgn = Array.from({ length: 500 }, (_, round) => game(round)).join("");
  assert.ok(pgn.length > 2_000_000);
  assert.equal(anna("POST", "/api/library", pgn).status, 200);
  assert.equal(host("GET", "/api/library").json.total, 500);

  assert.equal(host("DELETE", `/api/players/${id}`).status, 200);
  assert.equal(host("GET", "/api/library").json.total, 0);
});
