// The WebAssembly travels as an xz file, which is a quarter smaller than what a host's gzip makes of it.

import { XzReadableStream } from "xz-decompress";

/** The service worker keeps the file unpacked under the same name, with this header, so that only a first start unpacks. */
const UNPACKED = "Touchmove-Unpacked";

export function unpacked({ headers, body }: Response): Response {
  const plain = headers.has(UNPACKED) || !body ? body : new XzReadableStream(body);
  return new Response(plain, { headers: { "Content-Type": "application/wasm", [UNPACKED]: "yes" } });
}
