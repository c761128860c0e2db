/** Holds the model, and runs the loop of message, update and effect. */

import { applyTheme, THEME_KEY, themeOf } from "../ui/palette";
import type * as lobby from "./lobby/model";
import type * as match from "./match/model";
import type { Message, Model } from "./model";
import { currentRoute } from "./routes";
import { keptPlace, keptPreferences, readText } from "./storage";
import { arrive, initial, loadGames, update } from "./update";

let model: Model = $state.raw(initial(themeOf(readText(THEME_KEY)), keptPreferences()));

/** Components read the model here. */
export const store = {
  get model(): Model {
    return model;
  },
};

/** Changes the model at once. Effects follow in order, once the caller has finished. */
export function dispatch(message: Message): void {
  const [next, ...effects] = update(model, message);
  model = next;
  for (const effect of effects) queueMicrotask(() => effect(dispatch));
}

export const tellLobby = (message: lobby.Message): void => dispatch({ type: "lobby", message });

export function tellMatch(message: match.Message): void {
  if (model.match) dispatch({ type: "match", id: model.match.id, message });
}

export function start(): void {
  applyTheme(model.theme);
  onpopstate = () => arrive(currentRoute())(dispatch);
  // A seat that another tab takes is this tab's too.
  onstorage = () => {
    const { match } = model;
    if (match && !match.place && keptPlace(match.id)?.isSeated) arrive(currentRoute())(dispatch);
  };
  arrive(currentRoute())(dispatch);
  loadGames(dispatch);
}
