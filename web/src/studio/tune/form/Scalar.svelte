<!-- A number, with a slider if its range suits one, or some text. -->
<script lang="ts">
  import { percent } from "../../../ui/format";
  import { isPlacing, remove, set } from "../edits";
  import type { Reading } from "../model";
  import { isShare, nearestStop, readNumber, sliderStops } from "../numbers";
  import { isWeight, shapeOf } from "../schema";
  import { isAt, isTable, textOf, type Value, valueAt } from "../values";
  import { unitOf } from "../wording";
  import { getShared, type Key, tell } from "./context";
  import Entry from "./Entry.svelte";

  const { key, value, prefix }: { key: Key; value: Value; prefix?: string } = $props();

  const shared = getShared();
  const { schema, path, name } = $derived(key);
  const isNumber = $derived(shapeOf(schema) === "number");
  const hasSlider = $derived(isNumber && key.depth === 0 && !shared.isCompact && !isPlacing(path));
  const stops = $derived(hasSlider ? sliderStops(schema) : []);
  const draft = $derived(shared.drafts.find((draft) => isAt(draft.path, path)));
  const slid = $derived(readNumber(draft?.text ?? "") ?? (Number(value) || 0));

  /** Beside a weight goes its share of the whole, which is what it means. */
  const unit = $derived.by(() => {
    if (typeof value === "number" && isShare(schema) && schema.type === "number") {
      return `= ${Number((value * 100).toFixed(3))}%`;
    }
    const all = key.depth > 0 && isWeight(schema) && valueAt(shared.view, path.slice(0, -1));
    if (typeof value !== "number" || !isTable(all)) return unitOf(schema, shared.currency);
    const sum = Object.values(all).reduce<number>((sum, weight) => sum + (Number(weight) || 0), 0);
    return percent(sum > 0 ? value / sum : null);
  });

  function read(typed: string): Reading {
    const text = typed.trim();
    if (text === "") return key.isRequired ? { fault: "It needs a value." } : remove(path);
    if (schema.format === "share" && readNumber(text) !== undefined) return set(path, `${text}%`);
    if (!isNumber) return set(path, text);
    const number = readNumber(text, isShare(schema));
    return number === undefined ? { fault: "Type a number." } : set(path, number);
  }
</script>

<Entry
  {path}
  {name}
  {read}
  {unit}
  {prefix}
  text={textOf(value)}
  kind={isNumber ? "number" : "words"}
  placeholder={key.isRequired ? undefined : "none"}
/>
{#if stops.length > 0}
  <input
    type="range"
    aria-label="{name} slider"
    aria-valuetext={String(slid)}
    max={stops.length - 1}
    value={nearestStop(stops, slid)}
    onpointerdown={() => tell({ type: "grab" })}
    onkeydown={({ repeat }) => repeat || tell({ type: "grab" })}
    oninput={({ currentTarget }) =>
      tell({ type: "slide", path, value: stops[currentTarget.valueAsNumber] ?? slid })}
  />
{/if}

<style>
  input {
    flex: 1 1 4.5em;
    min-width: 0;
    height: 30px;
    margin: 0 0 0 6px;
  }
</style>
