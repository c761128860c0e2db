/** Taking a seat, giving it up, and moving on to a rematch. */

import { randomWord } from "../../ui/random";
import { type Answer, ask } from "../api";
import { after, type Effect, type Next, send } from "../model";
import { LOBBY } from "../routes";
import { keptPlace, placeBefore } from "../storage";
import type { Invitation, Join, Joined, Snapshot } from "../wire";
import { request, RESEND_MILLISECONDS, tell } from "./effects";
import { listen } from "./line";
import type { Model, SeatMessage } from "./model";

/** Asks for a seat. Another tab may have asked already, and its token then gives the same seat. */
export function sitDown(id: string): Effect {
  return (dispatch) => {
    const token = keptPlace(id)?.token ?? randomWord();
    tell(id, { type: "sit", token, seat: placeBefore(id)?.seat })(dispatch);
  };
}

export function updateSeat(model: Model, message: SeatMessage, name: string): Next<Model> {
  const { id, place } = model;
  const post = <Value>(route: string): Promise<Answer<Value>> =>
    ask(`matches/${id}/${route}`, { token: place?.token, body: {} });
  switch (message.type) {
    case "sit":
      return place && place.token !== message.token ? [model] : sit(model, message, name);
    case "joined":
      return joined(model, message.answer);
    case "leave": {
      const { way } = message;
      const left = request(id, async () => ({
        type: "left",
        way,
        answer: await post<Snapshot>(way),
      }));
      return [model, left];
    }
    case "left": {
      const { error } = message.answer;
      if (error) return [{ ...model, notice: error.message }];
      // The socket tells of a resignation, as of any other end.
      if (message.way === "resign") return [model];
      return [{ ...model, place: null }, send({ type: "go", route: LOBBY })];
    }
    case "rematch":
      return [
        model,
        request(id, async () => ({ type: "rematched", answer: await post<Invitation>("rematch") })),
      ];
    case "rematched": {
      const { value, error } = message.answer;
      if (error) return [{ ...model, notice: error.message }];
      const go = send({ type: "go", route: value, sitDown: true });
      return [{ ...model, place: place && { ...place, rematch: value.id } }, go];
    }
  }
}

function sit(
  model: Model,
  { token, seat }: { token: string; seat?: number },
  name: string,
): Next<Model> {
  const invite = model.invite ?? "";
  const blank = { outbox: [], picked: [], fleet: [], game: "", isOver: false };
  const body: Join = { name, invite, token, seat };
  const join = (): Promise<Answer<Joined>> => ask(`matches/${model.id}/join`, { body });
  return [
    { ...model, place: { ...blank, token, invite, isSeated: false }, notice: null },
    request(model.id, async () => ({ type: "joined", answer: await join() })),
  ];
}

function joined(before: Model, { error }: Answer<Joined>): Next<Model> {
  const { id, place } = before;
  if (!place) return [before];
  const model = { ...before, isHeld: error?.isPassing ?? false };
  if (!error) return [{ ...model, place: { ...place, isSeated: true } }, listen(id, place.token)];
  if (!error.isPassing) return [{ ...model, place: null, notice: error.message }, listen(id)];
  const again: Effect = (dispatch) =>
    tell(id, { type: "sit", token: place.token, seat: placeBefore(id)?.seat })(dispatch);
  return [model, after(RESEND_MILLISECONDS, again)];
}
