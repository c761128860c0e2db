import { dispatch } from "../store.svelte";
import type { Message } from "./model";

export function tell(message: Message): void {
  dispatch({ type: "outlook", message });
}
