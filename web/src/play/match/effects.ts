import { type Effect, send } from "../model";
import type { Message } from "./model";

export const RESEND_MILLISECONDS = 1000;

export const tell = (id: string, message: Message): Effect => send({ type: "match", id, message });

/** Waits for an answer, and tells the match of it. */
export function request(id: string, answer: () => Promise<Message>): Effect {
  return async (dispatch) => tell(id, await answer())(dispatch);
}
