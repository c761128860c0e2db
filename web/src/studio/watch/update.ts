/** Starting and steering the run. */

import { change } from "../document/model";
import { type Model as App, type Next, send } from "../model";
import { scenarioOf } from "../server";
import type { Status, WatchCommand, WatchNews } from "../wire";
import * as link from "./link";
import type { Message, Model, Showing } from "./model";

export const initial: Model = {
  seed: "1",
  run: 0,
  speed: 60,
  isPlaying: false,
  heatKind: null,
  selection: null,
  panel: "inspect",
  cast: null,
  showing: null,
  startsAt: 0,
};

/** While a run plays, its time is kept to this many seconds, so as to be written seldom. */
const KEPT_SECONDS = 600;

export function update(model: Model, message: Message, app: App): Next<Model> {
  const { showing } = model;
  switch (message.type) {
    case "open": {
      const { seed, run } = message;
      const opened = begin({ ...model, seed, run, selection: null, isPlaying: true }, app, 0);
      return [...opened, send({ type: "go", page: "watch" })];
    }
    case "choose":
      return begin({ ...model, seed: message.seed, run: message.run, selection: null }, app, 0);
    case "reset":
      return begin({ ...model, isPlaying: false, selection: null }, app, 0);
    case "seek":
      return replay(model, app, message.seconds);
    case "play":
      return showing?.status?.state === "over"
        ? [model]
        : steer(model, { isPlaying: true }, message);
    case "pause":
    case "step":
      return steer(model, { isPlaying: false }, message);
    case "speed":
      return steer(model, { speed: message.factor }, message);
    case "heat":
      return steer(model, { heatKind: message.kind }, message);
    case "select": {
      const { selection } = message;
      return steer(model, { selection, panel: selection ? "inspect" : model.panel }, message);
    }
    case "panel":
      return [{ ...model, panel: message.panel }];
    case "movement": {
      if (showing?.link !== "open") return [model];
      const movement = { ...showing.movement, [message.key]: message.value };
      return steer(model, { showing: { ...showing, movement } }, message);
    }
    case "keep-movement": {
      const edits = Object.entries(showing?.movement ?? {}).map(([key, value]) => {
        return { op: "set" as const, path: ["movement", key], value };
      });
      return [model, send(change({ intent: { type: "edits", edits } }))];
    }
    case "heard":
      return showing ? hear(model, showing, message.news) : [model];
    case "closed":
      return [showing ? { ...model, showing: { ...showing, link: "lost" } } : model];
  }
}

export function follow(model: Model, before: App, after: App): Next<Model> {
  const isEdited =
    after.document.view?.text !== before.document.view?.text ||
    after.document.opened !== before.document.opened;
  const isShown = after.page === "watch";
  if (isEdited) {
    const startsAt = before.document.view ? 0 : model.startsAt;
    const cleared = {
      ...model,
      cast: null,
      showing: null,
      selection: null,
      isPlaying: false,
      startsAt,
    };
    return isShown ? begin(cleared, after, startsAt) : [cleared, link.stop];
  }
  if (!isShown) return model.isPlaying ? update(model, { type: "pause" }, after) : [model];
  if (after.connection !== "open") return [model];
  if (model.showing && model.showing.link !== "lost") return [model];
  return replay(model, after, model.showing?.reached ?? model.startsAt);
}

export function kept(model: Model): Partial<Model> {
  const { seed, run, speed, heatKind, showing, isPlaying } = model;
  const reached = showing?.reached ?? model.startsAt;
  const startsAt = isPlaying ? reached - (reached % KEPT_SECONDS) : reached;
  return { seed, run, speed, heatKind, startsAt };
}

/** A run is decided by its seed, so any moment of it can be had again, but for the sliders' work. */
function replay(model: Model, app: App, seconds: number): Next<Model> {
  const isAltered = Object.keys(model.showing?.movement ?? {}).length > 0;
  const text = "The run was replayed from its seed, so the changes to movement were lost.";
  return [...begin(model, app, seconds), ...(isAltered ? [send({ type: "notify", text })] : [])];
}

function begin(model: Model, app: App, seek: number): Next<Model> {
  const { view } = app.document;
  if (!view || view.faults.length > 0) return [{ ...model, showing: null }, link.stop];
  const isConnected = app.connection === "open";
  const showing: Showing = {
    link: isConnected ? "starting" : "lost",
    status: null,
    reached: seek,
    samples: [],
    heat: null,
    movement: {},
    faults: [],
  };
  const first = {
    type: "start",
    scenario: scenarioOf(view),
    seed: model.seed,
    run: model.run,
    seek,
  } as const;
  return [{ ...model, showing }, isConnected ? link.start(first) : link.stop];
}

/** A run that has yet to start hears of the change when it does. */
function steer(model: Model, changes: Partial<Model>, command: WatchCommand): Next<Model> {
  const steered = { ...model, ...changes };
  return model.showing?.link === "open" ? [steered, link.command(command)] : [steered];
}

function hear(model: Model, showing: Showing, news: WatchNews): Next<Model> {
  switch (news.type) {
    case "refused":
      return [{ ...model, showing: { ...showing, faults: news.faults } }, link.stop];
    case "started":
      return [
        { ...model, cast: news.cast, showing: { ...showing, link: "open" } },
        link.command(
          { type: "speed", factor: model.speed },
          { type: "heat", kind: model.heatKind },
          { type: "select", selection: model.selection },
          { type: model.isPlaying ? "play" : "pause" },
        ),
      ];
    case "status": {
      const isPlaying = model.isPlaying && news.status.state !== "over";
      return [{ ...model, isPlaying, showing: withStatus(showing, news.status) }];
    }
  }
}

/** What has not changed keeps its identity, so that charts and maps are not drawn again. */
function withStatus(showing: Showing, status: Status): Showing {
  return {
    ...showing,
    status,
    reached: status.state === "seeking" ? showing.reached : status.seconds,
    samples: status.samples.length > 0 ? [...showing.samples, ...status.samples] : showing.samples,
    heat: status.heat ?? showing.heat,
  };
}
