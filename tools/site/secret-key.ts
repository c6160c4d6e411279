import { decodeJwt } from "jose";

/** Whether a project's key, of the current kind or the legacy one, is one that a site must never publish. */
export function isSecretKey(key: string): boolean {
  try {
    return key.startsWith("sb_secret_") || decodeJwt(key).role === "service_role";
  } catch {
    return false;
  }
}
