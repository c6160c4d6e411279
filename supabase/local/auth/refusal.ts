import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** An error as Supabase Auth words it. supabase-js hands `code` to its caller, so each is one of Auth's own. */
export function refusal(status: ContentfulStatusCode, code: string, message: string): HTTPException {
  return new HTTPException(status, { res: Response.json({ code: status, error_code: code, msg: message }) });
}
