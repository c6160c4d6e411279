// Stands in for Supabase Realtime: public channels with broadcast and presence. docs/party.md states its limits.
import { Channels } from "./realtime-channels.ts";
import { Connection } from "./realtime-connection.ts";
import { MessageRate } from "./realtime-rate.ts";

const MAX_CONNECTIONS = 200;
/** The Pro plan's, so that a class can play at once. */
const MAX_MESSAGES_PER_SECOND = 500;
/** A phone that stops answering pings is dropped, and leaves presence, within this time. */
const IDLE_SECONDS = 30;

export type Realtime = ReturnType<typeof createRealtime>;

export interface RealtimeOptions {
  publishableKey: string;
  nowMs?(): number;
  messagesPerSecond?: number;
}

export function createRealtime(
  { publishableKey, nowMs = Date.now, messagesPerSecond = MAX_MESSAGES_PER_SECOND }: RealtimeOptions,
) {
  const channels = new Channels(new MessageRate(messagesPerSecond));
  const connections = new Set<Connection>();

  /** Takes any request under /realtime/v1/, as `Deno.serve` gave it. */
  function handle(request: Request): Response {
    const { pathname, searchParams } = new URL(request.url);
    if (!pathname.endsWith("/websocket")) return refuse(404, "The local server has only Realtime's WebSocket.");
    if (searchParams.get("apikey") !== publishableKey) return refuse(401, "The apikey parameter is missing or wrong.");
    if (searchParams.get("vsn") !== "2.0.0") return refuse(400, "The vsn parameter must be 2.0.0.");
    if (connections.size >= MAX_CONNECTIONS) return refuse(429, `There are already ${MAX_CONNECTIONS} connections.`);
    try {
      return accept(request);
    } catch (error) {
      if (error instanceof TypeError) return refuse(426, `This is not a WebSocket handshake. ${error.message}`);
      throw error;
    }
  }

  function accept(request: Request): Response {
    const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: IDLE_SECONDS });
    const connection = new Connection(socket, channels, nowMs);
    connections.add(connection);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => connection.handleFrame(data);
    socket.onclose = socket.onerror = () => {
      if (connections.delete(connection)) connection.close();
    };
    return response;
  }

  return { handle, close: () => connections.forEach((connection) => connection.close()), usage: channels.usage };
}

function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status });
}
