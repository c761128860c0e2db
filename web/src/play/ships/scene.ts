/** What Battleship's table says. */

import { type Scene, whoseMove } from "../match/scene";
import type { Battleship } from "../wire";

export type SeaScene = Scene<Battleship.View, Battleship.Move>;

export function hintInWords(move: Battleship.Move): string {
  return "shoot" in move ? move.shoot : `the ${move.place.ship} at ${move.place.at}`;
}

export function seaStatus(scene: SeaScene): string {
  const { events, names, seat, isLive, phase } = scene;
  const who = (actor: number): string => (isLive && actor === seat ? "You" : (names[actor] ?? ""));
  const news = events.flatMap((event) => {
    if (event.type === "miss") return `${who(event.seat)} missed at ${event.at}`;
    if (event.type === "hit") return `${who(event.seat)} hit at ${event.at}`;
    return event.type === "sunk" ? `${who(event.seat)} sank the ${event.ship}` : [];
  });
  return news.at(-1) ?? whoseMove(scene, phase === "placing" ? "Place your fleet" : "Your shot");
}
