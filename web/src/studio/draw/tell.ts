import { dispatch } from "../store.svelte";
import type { Message } from "./model";

/** Sends a message to the Draw page's part of the model. */
export function tell(message: Message): void {
  dispatch({ type: "draw", message });
}
