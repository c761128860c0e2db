<!-- A list, or a map whose entries people name: opening hours, reels, a pay table, switch rules. -->
<script lang="ts">
  import { entriesAt, extend, remove, rename, swap } from "../edits";
  import { entrySchema, shapeOf } from "../schema";
  import { faultsUnder, pathId } from "../values";
  import { entryOf, getShared, type Key, make } from "./context";
  import Control from "./Control.svelte";
  import Faults from "./Faults.svelte";
  import Hours from "./Hours.svelte";
  import Name from "./Name.svelte";
  import Tool from "./Tool.svelte";

  const { key }: { key: Key } = $props();

  const shared = getShared();
  const { schema, path, name } = $derived(key);
  const steps = $derived(entriesAt(shared.view, path));
  const entry = $derived(entrySchema(schema));
  const shape = $derived(shapeOf(entry));
  const isNested = $derived(shape === "map" || shape === "list");
  const isBoxed = $derived(isNested || shape === "table");
  const isRow = $derived(shape === "text" && !entry.format);
  const least = $derived(schema.minItems ?? schema.minProperties ?? 0);
  const most = $derived(schema.maxItems ?? schema.maxProperties ?? Infinity);
</script>

<div class={["collection", { row: isRow, columns: shape === "map" }]}>
  {#each steps as step, index (index)}
    {const part = $derived(entryOf(key, step, typeof step === "number" ? `${step + 1}` : step))}
    <div class={{ boxed: isBoxed }} data-path={pathId(part.path)}>
      <div class="line">
        {#if schema.propertyNames?.format === "hours-of-the-week"}
          <Hours
            path={part.path}
            name="{name} {index + 1}"
            text={String(step)}
            rewrite={(rewritten) => rename(path, index, rewritten)}
          />
        {:else if typeof step === "string"}
          <Name map={path} {index} name="{name} name {index + 1}" />
        {:else if isBoxed}
          <span class="ordinal muted">{part.label}</span>
        {/if}
        {#if !isNested}<Control key={part} />{/if}
        {#if shape === "table" && typeof step === "number"}
          {#each [["up", index - 1], ["down", index + 1]] as const as [way, to] (way)}
            <Tool
              picture={way}
              name="Move {part.name} {way}"
              disabled={steps[to] === undefined}
              onclick={() => make(swap(path, index, to))}
            />
          {/each}
        {/if}
        <Tool
          picture="remove"
          name="Remove {part.name}"
          disabled={steps.length <= least}
          onclick={() => make(remove(part.path))}
        />
      </div>
      {#if isNested}<Control key={part} />{/if}
      {#if key.depth === 0}<Faults faults={faultsUnder(shared.view, part.path)} />{/if}
    </div>
  {/each}
  <button
    class="quiet add"
    aria-label="Add to {name}"
    disabled={steps.length >= most}
    onclick={() => make(extend(path, schema))}
  >
    + Add
  </button>
</div>

<style>
  .collection {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 6px;
    min-width: 0;
  }

  .row {
    grid-template-columns: repeat(auto-fill, minmax(8.8em, 1fr));
  }

  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
  }

  .line {
    display: flex;
    align-items: start;
    gap: 6px;
  }

  .boxed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--page);
  }

  .ordinal {
    flex: 1 0 1.2em;
    font-weight: 600;
    line-height: 30px;
  }

  .add {
    justify-self: start;
    color: var(--accent);
  }

  .columns > .add {
    grid-column: 1 / -1;
  }
</style>
