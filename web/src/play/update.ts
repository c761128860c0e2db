/** How each message changes the model. */

import { applyTheme, type Theme, THEME_KEY } from "../ui/palette";
import { ask } from "./api";
import * as lobby from "./lobby/update";
import { hangUp } from "./match/line";
import * as match from "./match/update";
import { after, type Effect, type Message, type Model, type Next, type Preferences } from "./model";
import { linkTo, type Route } from "./routes";
import { keepPreferences, keptPlace, writeText } from "./storage";
import type { Games, Health } from "./wire";

const RETRY_MILLISECONDS = 3000;

export function initial(theme: Theme, preferences: Preferences): Model {
  return { theme, preferences, games: [], publicOrigin: null, lobby: lobby.initial, match: null };
}

export function update(model: Model, message: Message): Next<Model> {
  switch (message.type) {
    case "go": {
      const { route, sitDown } = message;
      const turnPage = (): void => {
        history.pushState(null, "", linkTo(route));
        scrollTo(0, 0);
      };
      return [model, turnPage, arrive(route, sitDown)];
    }
    case "arrived": {
      const { id, invite } = message.route;
      if (id === null) return [{ ...model, match: null }, hangUp, ...lobby.refresh];
      const [opened, ...effects] = match.open(id, invite, message.place, message.sitDown);
      return [{ ...model, match: opened }, ...effects];
    }
    case "choose-theme": {
      const { theme } = message;
      return [{ ...model, theme }, () => applyTheme(theme), () => writeText(THEME_KEY, theme)];
    }
    case "prefer": {
      const preferences = { ...model.preferences, ...message.preferences };
      return [{ ...model, preferences }, () => keepPreferences(preferences)];
    }
    case "games": {
      const { games, publicOrigin } = message;
      return [{ ...model, games, publicOrigin, lobby: lobby.offer(model.lobby, games) }];
    }
    case "lobby": {
      const [state, ...effects] = lobby.update(model.lobby, message.message, model);
      return [{ ...model, lobby: state }, ...effects];
    }
    case "match": {
      if (model.match?.id !== message.id) return [model];
      const [state, ...effects] = match.update(model.match, message.message, model.preferences);
      return [{ ...model, match: state }, ...effects];
    }
  }
}

export function arrive(route: Route, sitDown = false): Effect {
  return (dispatch) =>
    dispatch({ type: "arrived", route, place: route.id ? keptPlace(route.id) : null, sitDown });
}

export const loadGames: Effect = async (dispatch) => {
  const [offer, health] = await Promise.all([ask<Games>("games"), ask<Health>("health")]);
  if (offer.error || health.error) return after(RETRY_MILLISECONDS, loadGames)(dispatch);
  const publicOrigin = health.value.public_url ?? location.origin;
  return dispatch({ type: "games", games: offer.value.games, publicOrigin });
};
