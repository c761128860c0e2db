/** Notices when the server goes, and finds it again. */

import type { Dispatch } from "./model";
import { openSocket, Refusal, server, signInFromLink } from "./server";

const RETRY_MILLISECONDS = 1000;

export async function stayConnected(dispatch: Dispatch): Promise<never> {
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
