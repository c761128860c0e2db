<!-- Sliders that act on the running crowd. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import type { Cast, JsonValue } from "../wire";
  import type { Showing } from "./model";
  import { slidersOf } from "./sliders";
  import { tell } from "./tell";

  const { schema, cast, moved }: { schema: JsonValue; cast: Cast; moved: Showing["movement"] } =
    $props();

  const sliders = $derived(slidersOf(schema, cast));
  const differs = $derived(Object.entries(moved).some(([key, to]) => to !== cast.movement[key]));
</script>

{#each sliders as { key, name, unit, help, usual, stops } (key)}
  {const value = $derived(moved[key] ?? usual)}
  <div class="slider">
    <label for="movement-{key}">{name}</label>
    <span class="number">
      {#if value !== usual}<span class="muted">{usual} →</span>{/if}
      {value}
      {unit}
    </span>
    <input
      id="movement-{key}"
      type="range"
      max={stops.length - 1}
      value={stops.indexOf(value)}
      aria-valuetext="{value} {unit}"
      aria-describedby="movement-{key}-help"
      oninput={({ currentTarget }) =>
        tell({ type: "movement", key, value: stops[currentTarget.valueAsNumber] ?? usual })}
    />
    <p id="movement-{key}-help" class="muted"><Prose text={help} /></p>
  </div>
{/each}
<footer>
  <button disabled={!differs} onclick={() => tell({ type: "keep-movement" })}>
    Keep in the scenario
  </button>
  <p class="muted">The run then starts afresh.</p>
</footer>

<style>
  .slider {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  label {
    font-weight: 500;
  }

  input,
  p {
    grid-column: span 2;
    margin: 1px 0;
  }

  p {
    font-size: 12px;
    line-height: 1.3;
  }

  footer {
    position: sticky;
    bottom: -12px;
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0 -14px -12px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
