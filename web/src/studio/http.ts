/** Carries the page's messages to `ridotto serve`, notices when that goes, and finds it again. */

import type { Carrier, Session, SessionListener, SessionName } from "./carrier";
import type { Dispatch } from "./model";
import { ask, Refusal, server } from "./server";

const TOKEN_KEY = "ridotto.token";
const RETRY_MILLISECONDS = 1000;

/** Stores the owner's token, or trades the link's code for it, and clears the address bar. */
async function signInFromLink(): Promise<void> {
  const [, kind, secret] = /^#(code|token)=(\w+)$/.exec(location.hash) ?? [];
  if (!secret) return;
  try {
    const token = kind === "code" ? await ask<string>("sign-in", JSON.stringify(secret)) : secret;
    localStorage.setItem(TOKEN_KEY, token);
  } catch (error) {
    // The code may have been spent by this very browser, which then has the token already.
    if (!(error instanceof Refusal)) throw error;
  }
  history.replaceState(null, "", location.pathname);
}

function token(): string {
  return localStorage.getItem(TOKEN_KEY) ?? "none";
}

async function call(name: string, body?: string | Blob): Promise<string> {
  const headers = { Authorization: `Bearer ${token()}`, "Content-Type": "application/json" };
  const method = body === undefined ? "GET" : "POST";
  return (await fetch(`/studio/${name}`, { method, headers, body })).text();
}

/** `presence` carries nothing: its closing is how the page learns that the server has gone. */
function openSocket(name: "presence" | SessionName): WebSocket {
  const address = `${location.origin.replace(/^http/, "ws")}/studio/${name}`;
  // A browser cannot give a socket headers, so the token goes as a protocol.
  const socket = new WebSocket(address, ["ridotto", token()]);
  socket.binaryType = "arraybuffer";
  return socket;
}

function open(name: SessionName, { onmessage, onclose }: SessionListener): Session {
  const socket = openSocket(name);
  const waiting: (string | Blob)[] = [];
  socket.onopen = () => waiting.splice(0).forEach((message) => socket.send(message));
  socket.onclose = onclose;
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => onmessage(data);
  return {
    send(message) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(message);
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
    close() {
      socket.onmessage = socket.onclose = null;
      // Browsers log a complaint if a socket is closed while it connects.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    },
  };
}

async function stayConnected(dispatch: Dispatch): Promise<never> {
  for (;;) {
    try {
      await signInFromLink();
      const setup = await server.setup();
      const presence = openSocket("presence");
      presence.onopen = () => dispatch({ type: "connected", setup });
      await new Promise((closed) => (presence.onclose = closed));
      dispatch({ type: "disconnected", connection: "lost" });
    } catch (error) {
      dispatch({ type: "disconnected", connection: error instanceof Refusal ? "refused" : "lost" });
    }
    await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
  }
}

export const overHttp: Carrier = { stayConnected, call, open };
