import { expandIPv6 } from "hono/utils/ipaddr";
import type { AppContext } from "./context.ts";

/** The caller's IPv4 address or IPv6 /64, if the host gave one. It is hashed before it is stored, and never logged. */
export function networkOf(c: AppContext): string | undefined {
  const address = c.env?.address?.replace(/^::ffff:(?=\d+\.)/, "");
  if (address === "::1") return "127.0.0.1";
  return address?.includes(":") ? expandIPv6(address).split(":", 4).join(":") : address;
}

export function isLoopback(network: string): boolean {
  return network.startsWith("127.");
}
