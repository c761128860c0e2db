/** What the card table works out from a view. */

import { type Scene, whoseMove } from "../match/scene";
import { several } from "../../ui/format";
import { sideName } from "../names";
import type { Cards } from "../wire";

export type CardScene = Scene<Cards.View, Cards.Move>;

/** The card or the suit that a move names. */
export const named = (move: Cards.Move): string => Object.values(move)[0] ?? "";

/** The trick that has just been taken, while the table rests on it. */
export function takenTrick({ view, events }: CardScene): Cards.Trick | null {
  return events.some(({ type }) => type === "trick") ? view.last_trick : null;
}

/** Whether the deal on the table has yet to be scored. After a forfeit it never is. */
export const isUnscored = (view: Cards.View): boolean => view.deal > view.deal_scores.length;

/** Points as they will count: 7 thirds are `2⅓`. */
export function points(count: number, { divide_by: divisor }: Cards.View): string {
  const [whole, part] = [Math.trunc(Math.abs(count) / divisor), Math.abs(count) % divisor];
  const glyphs: Record<string, string> = {
    "1/2": "½",
    "1/3": "⅓",
    "2/3": "⅔",
    "1/4": "¼",
    "2/4": "½",
    "3/4": "¾",
  };
  const fraction = part ? (glyphs[`${part}/${divisor}`] ?? ` ${part}/${divisor}`) : "";
  return `${count < 0 ? "−" : ""}${`${whole || (part ? "" : 0)}${fraction}`.trim()}`;
}

export function pointsInWords(count: number, view: Cards.View): string {
  const isOne = count !== 0 && Math.abs(count) <= view.divide_by;
  return `${points(count, view)} ${isOne ? "point" : "points"}`;
}

/** The letter of a seat's team, if it has partners. */
export function teamLetter(seat: number, { teams }: Cards.View): string | null {
  const position = teams.filter((side) => side.length > 1).findIndex((it) => it.includes(seat));
  return position < 0 ? null : String.fromCharCode("A".charCodeAt(0) + position);
}

/**
 * Where a seat is, from -1 to 1 across and down. The viewer is at the bottom, play goes clockwise,
 * and seats are pushed out towards the corners by `squareness`, from 0 to 1.
 */
export function bearing(seat: number, scene: CardScene, squareness: number): [number, number] {
  const angle = (2 * Math.PI * (seat - (scene.seat ?? 0))) / scene.names.length;
  const [x, y] = [-Math.sin(angle), Math.cos(angle)];
  const push = Math.max(Math.abs(x), Math.abs(y)) ** -squareness;
  return [x * push, y * push];
}

/** What has just happened, in a sentence or two. */
function news({ events, view, names, seat, isLive }: CardScene): string[] {
  const does = (who: number, verb: string): string =>
    isLive && who === seat ? `You ${verb}` : `${names[who]} ${verb}s`;
  return events.flatMap((event) => {
    switch (event.type) {
      case "trick": {
        const worth = event.points ? `: ${pointsInWords(event.points, view)}` : "";
        return `${does(event.winner, "take")} the trick${worth}`;
      }
      case "trump":
        return event.seat === null ? [] : `${does(event.seat, "name")} ${event.suit} as trumps`;
      case "meld":
        return `${does(event.seat, "meld")} ${pointsInWords(event.points, view)}`;
      case "score":
        if (event.sweep.length) return `A sweep for ${sideName(event.sweep, names)}`;
        return view.max_deals > 1 ? `Deal ${event.deal} is scored` : [];
      default:
        return [];
    }
  });
}

function task({ phase, view, names }: CardScene): string {
  if (phase === "choosing trumps") return "Choose trumps";
  if (phase !== "passing" || !view.pass) return view.trick.length ? "Your turn" : "Your lead";
  const receiver = names[((view.seat ?? 0) + view.pass.to) % names.length];
  return `Pass ${several(view.pass.cards - view.pass.given.length, "card")} to ${receiver}`;
}

export function cardStatus(scene: CardScene): string {
  return news(scene).join(". ") || whoseMove(scene, task(scene));
}
