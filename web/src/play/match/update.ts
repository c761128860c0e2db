import { type Answer, ask } from "../api";
import { after, type Effect, type Next, type Preferences, send } from "../model";
import { keepPlace, type Place, randomWord } from "../storage";
import type { Hint, Invitation, Join, Joined, MoveId, Snapshot } from "../wire";
import { request, tell } from "./effects";
import { listen } from "./line";
import { type Message, type Model, openMoves } from "./model";
import { advance, enqueue, timeLeft } from "./pace";
import { updateReplay } from "./replay";

const RESEND_MILLISECONDS = 1000;
const NOTICE_MILLISECONDS = 10_000;

export function open(
  id: string,
  invite: string | null,
  place: Place | null,
  sitDown: boolean,
): Next<Model> {
  const model: Model = {
    id,
    invite: place?.invite ?? invite,
    place,
    isConnected: true,
    isHeld: false,
    gone: null,
    latest: null,
    endsAt: null,
    shown: null,
    queue: [],
    isResting: false,
    notice: null,
    hint: null,
    held: { ship: null, vertical: false },
    replay: null,
  };
  if (place?.isSeated) return [model, listen(id, place.token), tell(id, { type: "send" })];
  const sit: Effect = (dispatch) =>
    tell(id, { type: "sit", token: place?.token ?? randomWord() })(dispatch);
  return [model, place || sitDown ? sit : listen(id)];
}

/** Whatever changes the player's place is kept before anything else is done. */
export function update(before: Model, message: Message, preferences: Preferences): Next<Model> {
  const [model, ...effects] = handle(before, message, preferences);
  if (model.place !== before.place) effects.unshift(() => keepPlace(model.id, model.place));
  const { id, notice } = model;
  if (notice && notice !== before.notice) {
    effects.push(after(NOTICE_MILLISECONDS, tell(id, { type: "dismiss", notice })));
  }
  return [model, ...effects];
}

function handle(model: Model, message: Message, { name, isQuick }: Preferences): Next<Model> {
  const { id, place, latest } = model;
  const token = place?.token;
  switch (message.type) {
    case "sit":
      return token && token !== message.token ? [model] : sit(model, message.token, name);
    case "joined":
      return place ? joined(model, place, message.answer) : [model];
    case "heard":
      return hear({ ...model, isConnected: true }, message.snapshot, message.at, isQuick);
    case "lost":
      return [{ ...model, isConnected: false }];
    case "dismiss":
      return [message.notice === model.notice ? { ...model, notice: null } : model];
    case "turned-away":
      if (message.error.code !== "bad_token") {
        const isRemoved = message.error.code === "not_found";
        return [{ ...model, gone: message.error, place: isRemoved ? null : place }];
      }
      return [{ ...model, place: null, notice: "this browser has no seat here" }, listen(id)];
    case "rested":
      return message.version === model.shown?.version ? advance(model, isQuick) : [model];
    case "draft":
      return [{ ...model, place: place && { ...place, ...message.draft } }];
    case "hold":
      return [{ ...model, held: { ...model.held, ...message.held } }];
    case "move": {
      if (!place || openMoves(model).length === 0) return [model];
      const { moves, word } = message;
      const outbox = moves.map((move, at) => ({ id: `${word}-${at}`, move, turn: latest?.turn }));
      return post({ ...model, place: { ...place, outbox }, notice: null, hint: null });
    }
    case "send":
      return post(model);
    case "answered":
      return answered(model, message, isQuick);
    case "ask-hint": {
      const turn = latest?.turn ?? 0;
      const hint = (): Promise<Answer<Hint>> => ask(`matches/${id}/hint`, { token });
      const asked = request(id, async () => ({ type: "hinted", turn, answer: await hint() }));
      return [{ ...model, hint: "asked" }, asked];
    }
    case "hinted": {
      const { value, error } = message.answer;
      if (model.hint !== "asked" || message.turn !== latest?.turn) return [model];
      return [{ ...model, hint: value?.move ?? null, notice: error?.message ?? null }];
    }
    case "rematch": {
      const next = (): Promise<Answer<Invitation>> =>
        ask(`matches/${id}/rematch`, { token, body: {} });
      return [model, request(id, async () => ({ type: "rematched", answer: await next() }))];
    }
    case "rematched": {
      const { value, error } = message.answer;
      if (value) return [model, send({ type: "go", route: value, sitDown: true })];
      return [{ ...model, notice: error.message }];
    }
    default:
      return updateReplay(model, message);
  }
}

function sit(model: Model, token: string, name: string): Next<Model> {
  const invite = model.invite ?? "";
  const blank = { outbox: [], picked: [], fleet: [], game: "", isOver: false };
  const body: Join = { name, invite, token };
  const join = (): Promise<Answer<Joined>> => ask(`matches/${model.id}/join`, { body });
  return [
    { ...model, place: { ...blank, token, invite, isSeated: false }, notice: null },
    request(model.id, async () => ({ type: "joined", answer: await join() })),
  ];
}

function joined(before: Model, place: Place, { error }: Answer<Joined>): Next<Model> {
  const model = { ...before, isHeld: error?.isPassing ?? false };
  const { id } = model;
  if (!error) return [{ ...model, place: { ...place, isSeated: true } }, listen(id, place.token)];
  if (!error.isPassing) return [{ ...model, place: null, notice: error.message }, listen(id)];
  return [model, after(RESEND_MILLISECONDS, tell(id, { type: "sit", token: place.token }))];
}

function hear(model: Model, snapshot: Snapshot, at: number, isQuick: boolean): Next<Model> {
  const { latest } = model;
  if (latest?.seat === snapshot.seat && latest.version >= snapshot.version) return [model];
  // Someone who is sitting down hears of it as a watcher first.
  if (model.place && snapshot.seat === null) return [model];
  const left = timeLeft(snapshot);
  const heard = {
    ...model,
    place: model.place && follow(model.place, latest, snapshot),
    endsAt: left === null ? null : at + left,
    hint: latest?.turn === snapshot.turn ? model.hint : null,
  };
  return enqueue(heard, snapshot, isQuick);
}

/** What was drafted for one phase means nothing in the next. */
function follow(place: Place, before: Snapshot | null, { phase, game, result }: Snapshot): Place {
  if (before?.phase === phase && place.game === game) return place;
  return {
    ...place,
    picked: phase === "passing" ? place.picked : [],
    game,
    isOver: result !== null,
  };
}

/** Sends the oldest move that is not yet acknowledged. Sending it twice is harmless. */
function post(model: Model): Next<Model> {
  const body = model.place?.outbox[0];
  if (!body) return [model];
  const token = model.place?.token;
  const sent = request(model.id, async () => {
    const answer = await ask<Snapshot>(`matches/${model.id}/moves`, { body, token });
    return { type: "answered", id: body.id, answer, at: Date.now() };
  });
  return [model, sent];
}

function answered(
  model: Model,
  { id, answer, at }: { id: MoveId; answer: Answer<Snapshot>; at: number },
  isQuick: boolean,
): Next<Model> {
  const { place } = model;
  if (place?.outbox[0]?.id !== id) return [model];
  const { value: snapshot, error } = answer;
  if (error?.isPassing) {
    const again = after(RESEND_MILLISECONDS, tell(model.id, { type: "send" }));
    return [{ ...model, isHeld: true }, again];
  }
  if (error) {
    const notice = error.code === "past_turn" ? "that move came too late" : error.message;
    return [{ ...model, place: { ...place, outbox: [] }, isHeld: false, notice }];
  }
  const outbox = place.outbox.slice(1);
  const done = { ...model, place: { ...place, outbox }, isHeld: false, notice: null };
  const [heard, ...effects] = hear(done, snapshot, at, isQuick);
  return [heard, ...effects, tell(model.id, { type: "send" })];
}
