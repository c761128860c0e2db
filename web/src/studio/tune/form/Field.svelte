<!-- One key: its label, help, range, default, control and faults, all from its schema. -->
<script lang="ts">
  import { remove } from "../edits";
  import { shapeOf } from "../schema";
  import { dig, faultsUnder, isSame, isTable, pathId, stepsOf, valueAt } from "../values";
  import { helpOf, rangeOf, spell } from "../wording";
  import { getShared, type Key, make } from "./context";
  import Control from "./Control.svelte";
  import Faults from "./Faults.svelte";
  import Row from "./Row.svelte";
  import Tool from "./Tool.svelte";

  const { key, isTerse = false }: { key: Key; isTerse?: boolean } = $props();

  const shared = getShared();
  const { schema, path, name, depth } = $derived(key);
  const shape = $derived(shapeOf(schema));
  const value = $derived(valueAt(shared.view, path));
  const isWritten = $derived(dig(shared.view.written, path) !== undefined);
  const isCollection = $derived(shape === "list" || shape === "map");

  // A built-in profile has defaults of its own.
  const usual = $derived(
    schema.default === undefined ? undefined : (dig(shared.builtIn, path) ?? schema.default),
  );
  const facts = $derived.by(() => {
    const isWorthSaying = usual !== undefined && (shape !== "table" || stepsOf(usual).length > 0);
    const said = isWorthSaying ? `Default: ${spell(usual)}` : "";
    return [rangeOf(schema), said].filter(Boolean).join(" · ");
  });

  const isWide = $derived.by(() => {
    if (shape === "curve") return true;
    if (isCollection) return depth === 0 && stepsOf(value).length > 0;
    if (depth > 0) return shape === "pair" || isTable(value);
    return shared.isCompact && isTable(value);
  });

  /** A cell is emptied to clear it, so it needs no button for that. */
  const canReset = $derived(
    isWritten && !key.isRequired && !isSame(value, usual) && (depth === 0 || usual !== undefined),
  );

  /** The entries of a list or map show their own. */
  const own = $derived.by(() => {
    const entries = isCollection ? stepsOf(value).map(String) : [];
    const faults = depth === 0 ? faultsUnder(shared.view, path) : [];
    return faults.filter((fault) => !entries.includes(fault.path[path.length] ?? ""));
  });
</script>

<Row
  id={pathId(path)}
  label={key.label}
  help={helpOf(schema)}
  {facts}
  isCell={depth > 0}
  {isWide}
  isLong={isCollection || schema.format === "trigger"}
  {isTerse}
>
  <Control {key} />
  {#snippet tool()}
    {#if canReset}
      <Tool
        picture={usual === undefined ? "remove" : "reset"}
        name={usual === undefined ? `Clear ${name}` : `Reset ${name} to its default`}
        onclick={() => make(remove(path))}
      />
    {/if}
  {/snippet}
  {#snippet faults()}<Faults faults={own} />{/snippet}
</Row>
