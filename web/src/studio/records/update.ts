/** Taking in exports, and changing how they are read. */

import { fixed } from "../../ui/format";
import type { Effect, Message as AppMessage } from "../model";
import type { Setup, Upload } from "../wire";
import type { Export, Hints, Message, Model, NamedBytes } from "./model";

const NO_HINTS: Hints = {
  kind: null,
  columns: {},
  dates: null,
  decimal: null,
  sheet: null,
  dayStarts: null,
  zone: null,
  property: null,
  units: [],
  assumptions: [],
};

export function changed<Holder extends Model>(model: Holder, message: Message): Holder {
  const { exports, nextId } = model;
  switch (message.type) {
    case "add": {
      const added = message.files.map((file, place) => ({
        ...file,
        id: nextId + place,
        hints: NO_HINTS,
        reading: null,
        isDue: true,
      }));
      return { ...model, exports: [...exports, ...added], nextId: nextId + added.length };
    }
    case "remove":
      return { ...model, exports: exports.filter(({ id }) => id !== message.id) };
    case "hint": {
      const hinted = (it: Export): Export => ({
        ...it,
        hints: { ...it.hints, ...message.hints },
        isDue: true,
      });
      return { ...model, exports: exports.map((it) => (it.id === message.id ? hinted(it) : it)) };
    }
  }
}

export function uploadOf({ name, bytes, hints }: Export): Upload {
  const columns = Object.entries(hints.columns).flatMap(([ours, theirs]) =>
    (theirs?.length === 0 ? [""] : (theirs ?? [])).map((header) => `${ours}=${header}`),
  );
  return { ...hints, name, bytes: bytes.size, columns };
}

/** Copies each file that is within the limits, so that a later change on disk cannot upset a job. */
export function takeIn(
  files: File[],
  held: Export[],
  { mostExports, mostExportBytes }: Setup,
  taken: (files: NamedBytes[]) => AppMessage,
): Effect {
  const limits = `${mostExports} files and ${fixed(mostExportBytes / 1e6)} MB in all`;
  return async (dispatch) => {
    const copies: NamedBytes[] = [];
    const refusals = [];
    for (const file of files) {
      const sizes = [...held, ...copies].map(({ bytes }) => bytes.size);
      if (
        sizes.length >= mostExports ||
        sizes.reduce((a, b) => a + b, file.size) > mostExportBytes
      ) {
        refusals.push(`${file.name} was not added: the limit is ${limits}.`);
        continue;
      }
      try {
        copies.push({ name: file.name, bytes: new Blob([await file.arrayBuffer()]) });
      } catch {
        refusals.push(`${file.name} cannot be read.`);
      }
    }
    dispatch(taken(copies));
    if (refusals.length > 0) dispatch({ type: "notify", text: refusals.slice(0, 3).join(" ") });
  };
}
