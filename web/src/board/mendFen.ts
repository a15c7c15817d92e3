import { request } from "../api/client";
import type { MendedFen, PastedFen } from "../api/types";
import { endpoints } from "../base/routes";
import { t } from "../base/words";

const confirming = (warnings: string[]) => (warnings.length ? [...warnings, t("fen-mended")].join(" ") : "");

/**
 * The FEN that a pasted text means. If that took a repair, a dialog shows the new FEN with the warning, and goes on
 * only when it is sent again. A text that cannot be read stays as it is, so that its use names the fault.
 */
export async function mendFen(body: PastedFen): Promise<{ fen: string; warning: string; fault?: string }> {
  const reply = body.fen.trim() ? await request<MendedFen>("POST", endpoints.fen(), { body }) : null;
  return reply?.ok
    ? { fen: reply.value.fen, warning: confirming(reply.value.warnings) }
    : { fen: body.fen, warning: "", fault: reply?.failure.error };
}
