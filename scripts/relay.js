// A relay for live tables, at /mqtt on a server's own port.
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

/** Mettle's largest message. */
const largestPayload = 64 * 1024;

/**
 * Adds an MQTT broker to a server. It keeps what is retained in memory.
 * @param {import("node:http").Server} server
 */
export async function addRelay(server) {
  const broker = await Aedes.createBroker();
  // One WebSocket frame may carry several messages.
  const sockets = new WebSocketServer({ server, path: "/mqtt", maxPayload: 16 * largestPayload });

  sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  // They are the server's own errors, which its owner handles.
  sockets.on("error", () => {});
  broker.authorizePublish = (_client, packet, answer) => {
    const allowed = packet.topic.startsWith("mettle/") && packet.payload.length <= largestPayload;
    // Each waits its turn. Otherwise one that is being retained is overtaken by the next, and then dropped as a repeat.
    setImmediate(answer, allowed ? null : new Error("not a message of Mettle's"));
  };

  return {
    broker,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      broker.close();
    },
  };
}
