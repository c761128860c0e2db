/** A floor-plan image to trace over. It is kept in the browser, and never sent to the server. */

import { delMany, getMany, set } from "idb-keyval";
import { type Box, distance, minus, plus, type Point, times } from "../floor/geometry";
import type { Dispatch, Effect, Model as App, Next } from "../model";

const MOST_MEGABYTES = 50;
/** A larger image is shown at this size, so that panning stays smooth. */
const MOST_PIXELS = 4096;

export interface Placement {
  /** The image's top-left corner and its width, in metres. */
  at: Point;
  width: number;
  opacity: number;
}

export interface Plan extends Placement {
  file: File;
  image: ImageBitmap;
}

export interface Model {
  /** Names the scenario that the plan belongs to. */
  owner: string;
  plan: Plan | null;
  /** How far the plan went with the floor, and the text that came of it, for undo and redo. */
  carried?: { by: Point; text: string };
}

export type Message =
  | { type: "choose"; file: File }
  | { type: "loaded"; owner: string; plan: Plan }
  | { type: "adjust"; to: Partial<Placement> }
  /** The two ends are in truth this many metres apart. */
  | { type: "scale"; ends: [Point, Point]; metres: number }
  /** All that is on the floor has just moved by this much. */
  | { type: "carry"; by: Point }
  | { type: "remove" };

export const initial: Model = { owner: "", plan: null };

export function planBox({ at, width, image }: Plan): Box {
  return { at, size: [width, (width * image.height) / image.width] };
}

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { owner, plan } = model;
  switch (message.type) {
    case "choose":
      return [model, take(owner, message.file, app.document.view?.sketch.size ?? [1, 1])];
    case "loaded":
      return [message.owner === owner ? { owner, plan: message.plan } : model];
    case "adjust": {
      if (!plan) return [model];
      const adjusted = { ...plan, ...message.to };
      return [{ ...model, plan: adjusted }, storing(() => keepPlacement(owner, adjusted))];
    }
    case "carry": {
      const carried = { by: message.by, text: app.document.view?.text ?? "" };
      return shifted({ ...model, carried }, message.by, app);
    }
    case "scale": {
      if (!plan) return [model];
      const [pivot] = message.ends;
      const factor = message.metres / distance(...message.ends);
      const at = plus(pivot, times(minus(plan.at, pivot), factor));
      return update(model, { type: "adjust", to: { at, width: plan.width * factor } }, app);
    }
    case "remove":
      return [{ owner, plan: null }, storing(() => delMany(keysOf(owner)))];
  }
}

function shifted(model: Model, by: Point, app: App): Next<Model> {
  const at = model.plan && plus(model.plan.at, by);
  return at ? update(model, { type: "adjust", to: { at } }, app) : [model];
}

/** Keeps the plan under what was traced from it, when the step that moved both is undone or redone. */
function followHistory(model: Model, before: App, after: App): Next<Model> {
  if (!model.carried || before.document.view === after.document.view) return [model];
  const { by, text } = model.carried;
  const undoes = ({ document: from }: App, { document: to }: App): boolean =>
    from.view?.text === text && to.future.at(-1) === text;
  if (undoes(before, after)) return shifted(model, times(by, -1), after);
  return undoes(after, before) ? shifted(model, by, after) : [model];
}

/** Another scenario has its own plan. One that is saved under a new name takes its plan along. */
export function follow(model: Model, before: App, after: App): Next<Model> {
  const { setup, document } = after;
  const owner = JSON.stringify([setup?.folder, document.file.path, document.file.suggestedPath]);
  const { plan } = model;
  if (!document.view || owner === model.owner) return followHistory(model, before, after);
  if (document.opened !== before.document.opened || !plan) {
    return [{ owner, plan: null }, restore(owner)];
  }
  const wasUnnamed = before.document.file.path === null;
  const carry = storing(async () => {
    await keep(owner, plan);
    if (wasUnnamed) await delMany(keysOf(model.owner));
  });
  return [{ owner, plan }, carry];
}

/** The image is kept apart from its placement, so that moving it does not write it again. */
function keysOf(owner: string): [string[], string[]] {
  return [
    ["plan-image", owner],
    ["plan-placement", owner],
  ];
}

function keepPlacement(owner: string, { at, width, opacity }: Placement): Promise<void> {
  return set(keysOf(owner)[1], { at, width, opacity });
}

async function keep(owner: string, plan: Plan): Promise<void> {
  await Promise.all([set(keysOf(owner)[0], plan.file), keepPlacement(owner, plan)]);
}

function storing(work: () => Promise<void>): Effect {
  const text = "The browser cannot keep the floor plan, so a reload will lose it.";
  return (dispatch) => work().catch(() => dispatch({ type: "notify", text }));
}

function show(dispatch: Dispatch, owner: string, plan: Plan): void {
  const message = { type: "loaded", owner, plan } as const;
  dispatch({ type: "draw", message: { type: "tracing", message } });
}

/** By way of an image element, which also reads SVG, and runs none of its scripts. */
async function decode(file: File): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const most = MOST_PIXELS / Math.max(image.width, image.height);
    const factor = file.type === "image/svg+xml" ? most : Math.min(1, most);
    const [resizeWidth, resizeHeight] = times([image.width, image.height], factor).map(Math.ceil);
    return await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: "high" });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function take(owner: string, file: File, floor: Point): Effect {
  return async (dispatch) => {
    const refuse = (why: string): void => dispatch({ type: "notify", text: `${file.name} ${why}` });
    if (file.size > MOST_MEGABYTES * 1e6) return refuse(`is over ${MOST_MEGABYTES} MB.`);
    const image = await decode(file).catch(() => undefined);
    if (!image) return refuse("cannot be read as an image. Use PNG, JPEG, WebP or SVG.");
    const width = Math.min(floor[0], (floor[1] * image.width) / image.height);
    const plan: Plan = { file, image, at: [0, 0], width, opacity: 0.5 };
    storing(() => keep(owner, plan))(dispatch);
    show(dispatch, owner, plan);
  };
}

function restore(owner: string): Effect {
  return async (dispatch) => {
    try {
      const [file, placement] = (await getMany(keysOf(owner))) as [File?, Placement?];
      if (file && placement)
        show(dispatch, owner, { ...placement, file, image: await decode(file) });
    } catch {
      // Without storage there is no plan to bring back. Choosing one says so.
    }
  };
}
