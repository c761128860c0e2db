/** Holds the model, and runs the loop of message, update and effect. */

import { applyTheme, PREFERS_DARK, type Theme, THEME_KEY, themeOf } from "../ui/palette";
import { addressedPage } from "./address";
import { carrier } from "./carrier";
import { hasWorkToLose } from "./leaving";
import type { Message, Model } from "./model";
import { markAsOpen } from "./tab";
import { initial, update } from "./update";

const theme = (): Theme => themeOf(localStorage.getItem(THEME_KEY));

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
  matchMedia(PREFERS_DARK).onchange = () =>
    dispatch({ type: "themed", palette: applyTheme(theme()) });
  addEventListener("beforeunload", (event) => {
    if (hasWorkToLose(latest)) event.preventDefault();
  });
  addEventListener("popstate", () => {
    const page = addressedPage();
    if (page && latest.isReady) dispatch({ type: "go", page, replaces: true });
  });
  markAsOpen();
  void carrier.stayConnected(dispatch);
}
