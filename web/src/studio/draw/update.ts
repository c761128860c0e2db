import type { Next } from "../model";
import type { Model } from "./model";

export const initial: Model = {};

export function update(model: Model): Next<Model> {
  return [model];
}

export function follow(model: Model): Next<Model> {
  return [model];
}
