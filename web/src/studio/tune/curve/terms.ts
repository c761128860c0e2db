/** Finds simple shapes in the terms that the server cut an arrival curve into, and writes them back. */

import type { CurveTerm, JsonValue, View } from "../../wire";
import { DAYS, readTime } from "../hours";
import { readNumber } from "../numbers";
import type { Value } from "../values";

export interface Parameter {
  /** What the expression calls it. Hourly values go by order alone. */
  key?: string;
  label: string;
  kind: "rate" | "time" | "length";
}

export type Shape = keyof typeof SHAPES;

export interface Term {
  shape: Shape;
  /** As the expression spells them, in the order of the shape's parameters. */
  values: string[];
  scale: string;
}

export const SHAPES = { constant: "Constant", gaussian: "Bell", step: "Step", hourly: "Hourly" };

export function parametersOf({ shape, values }: Pick<Term, "shape" | "values">): Parameter[] {
  switch (shape) {
    case "constant":
      return [{ label: "People an hour", kind: "rate" }];
    case "gaussian":
      return [
        { key: "peak", label: "Peak", kind: "rate" },
        { key: "mean", label: "Peak time", kind: "time" },
        { key: "sd", label: "Spread", kind: "length" },
      ];
    case "step":
      return [
        { key: "low", label: "Low", kind: "rate" },
        { key: "high", label: "High", kind: "rate" },
        { key: "from", label: "High from", kind: "time" },
        { key: "to", label: "High until", kind: "time" },
      ];
    case "hourly":
      return values.map((_, hour) => {
        const day = values.length > 24 ? `${DAYS[Math.floor(hour / 24)]?.slice(0, 3)} ` : "";
        return { label: `${day}${String(hour % 24).padStart(2, "0")}:00`, kind: "rate" };
      });
  }
}

/** Nothing, if the curve is more than a sum of simple shapes. */
export function readTerms(curve: Value, { curveTerms }: View): Term[] | undefined {
  if (typeof curve === "number") return curve < 0 ? undefined : [constant(curve)];
  if (typeof curve !== "string" || !Object.hasOwn(curveTerms, curve)) return undefined;
  const terms = curveTerms[curve]?.map(readTerm);
  return terms?.every((term) => term !== undefined) ? terms : undefined;
}

function constant(rate: number): Term {
  return { shape: "constant", values: [String(rate)], scale: "1" };
}

function readTerm({ scale, function: shape, arguments: given }: CurveTerm): Term | undefined {
  if (shape === null) return constant(scale);
  if (shape !== "gaussian" && shape !== "step" && shape !== "hourly") return undefined;
  const values = parametersOf({ shape, values: given.map(({ text }) => text) }).map(
    ({ key }, index) => {
      const inOrder = given[index]?.name === null ? given[index] : undefined;
      return (given.find(({ name }) => name === key) ?? inOrder)?.text ?? "";
    },
  );
  const isWhole =
    shape === "hourly" ? [24, 168].includes(given.length) : given.length === values.length;
  return isWhole && values.every(Boolean) ? { shape, values, scale: String(scale) } : undefined;
}

export type TermChange = { shape: Shape } | { scale: string } | { parameter: number; to: string };
export type CurveChange = { add: Term } | { remove: number } | ({ term: number } & TermChange);

export function reshaped(curve: Value, how: CurveChange, view: View): JsonValue {
  const terms = readTerms(curve, view);
  if (!terms) return curve ?? 0;
  if ("add" in how) return writeTerms([...terms, how.add]);
  if ("remove" in how) return writeTerms(terms.toSpliced(how.remove, 1));
  return writeTerms(terms.map((term, at) => (at === how.term ? changed(term, how) : term)));
}

function changed(term: Term, how: TermChange): Term {
  if ("shape" in how) return newTerm(how.shape, peakOf(term));
  if ("scale" in how) return { ...term, scale: how.scale };
  return { ...term, values: term.values.map((kept, at) => (at === how.parameter ? how.to : kept)) };
}

/** A lone constant is written as a number. */
function writeTerms(terms: Term[]): number | string {
  const text = terms.map(writeTerm).join(" + ");
  return terms.length === 1 && terms[0]?.shape === "constant" ? Number(text) : text;
}

function writeTerm(term: Term): string {
  const { shape, values, scale } = term;
  if (shape === "constant") return values.join();
  const parts = parametersOf(term).map(
    ({ key }, index) => (key ? `${key} = ` : "") + values[index],
  );
  return `${scale === "1" ? "" : `${scale} * `}${shape}(${parts.join(", ")})`;
}

/** A term of some shape that peaks at about `rate`. */
export function newTerm(shape: Shape, rate: number): Term {
  const peak = String(Number(rate.toPrecision(3)));
  const values = {
    constant: [peak],
    gaussian: [peak, "21:00", "2h"],
    step: ["0", peak, "18:00", "02:00"],
    hourly: Array<string>(24).fill(peak),
  };
  return { shape, values: values[shape], scale: "1" };
}

function peakOf(term: Term): number {
  const rates = parametersOf(term).map(({ kind }, index) =>
    kind === "rate" ? Number(term.values[index]) || 0 : 0,
  );
  return Math.max(...rates) * Number(term.scale);
}

/** Typed text as an expression spells it, or what to type in its place. */
export function readValue(kind: Parameter["kind"], typed: string): string | { fault: string } {
  if (kind === "time") return readTime(typed) ?? { fault: "Try 21:30." };
  const number = readNumber(typed);
  if (number !== undefined && number >= 0) return kind === "length" ? `${number}h` : String(number);
  if (kind === "rate") return { fault: "Type a number, 0 or more." };
  const length = typed.replaceAll(" ", "");
  return /^(\d+(\.\d+)?[hm])+$/.test(length) ? length : { fault: "Try 2h or 90m." };
}
