/** Holds the model, and runs the loop of message, update and effect. */

import { applyTheme, type Theme } from "../ui/palette";
import { stayConnected } from "./connection";
import { hasWaitingEdits } from "./document/model";
import type { Message, Model } from "./model";
import { initial, THEME_KEY, update } from "./update";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function theme(): Theme {
  const chosen = localStorage.getItem(THEME_KEY) ?? (prefersDark.matches ? "dark" : "light");
  return chosen === "dark" ? "dark" : "light";
}

// Updates read `latest`, so that dispatching from an effect does not subscribe it to the model.
let latest: Model = initial(applyTheme(theme()));
let shown: Model = $state.raw(latest);

/** Components read the model here. Take each part through `$derived`, to hear only of its changes. */
export const store = {
  get model(): Model {
    return shown;
  },
};

const waiting: Message[] = [];

/** Handles a message at once, or after the one that is being handled. */
export function dispatch(message: Message): void {
  if (waiting.push(message) > 1) return;
  try {
    for (const next of waiting) {
      const [model, ...effects] = update(latest, next);
      shown = latest = model;
      for (const effect of effects) effect(dispatch);
    }
  } finally {
    waiting.length = 0;
  }
}

export function start(): void {
  prefersDark.onchange = () => dispatch({ type: "themed", palette: applyTheme(theme()) });
  // All other unsaved work is kept in the browser, and needs no warning.
  addEventListener("beforeunload", (event) => {
    if (hasWaitingEdits(latest.document) || latest.tune.typedText !== null) event.preventDefault();
  });
  void stayConnected(dispatch);
}
