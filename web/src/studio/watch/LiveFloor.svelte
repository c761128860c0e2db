<!-- The floor with its crowd and heat map, under their legends. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import FloorStage from "../floor/FloorStage.svelte";
  import type { Point } from "../floor/geometry";
  import type { Brush } from "../floor/picture";
  import { unitAt } from "../floor/units";
  import { store } from "../store.svelte";
  import type { Cast, HeatKind, Selection } from "../wire";
  import { shadingOf } from "./heat";
  import { crowd, pull } from "./link";
  import type { Model, Showing } from "./model";
  import { boxOf, paintCrowd, paintSelection, radiusOf } from "./paint";
  import ProfileName from "./ProfileName.svelte";
  import { tell } from "./tell";

  const HEAT_MAPS: { kind: HeatKind | null; name: string }[] = [
    { kind: null, name: "None" },
    { kind: "footfall", name: "Footfall" },
    { kind: "occupancy", name: "Occupancy" },
    { kind: "win", name: "Win" },
  ];
  /** How far a click may miss a customer, unless it hits a unit. */
  const REACH_PIXELS = 10;
  /** The crowd's opacity while the units that it surrounds are coloured. */
  const FADED = 0.3;

  interface Props {
    model: Model;
    cast: Cast;
    showing: Showing;
    /** Notices, shown over the floor. */
    children: Snippet;
  }

  const { model, cast, showing, children }: Props = $props();

  let stage: FloorStage | undefined = $state();
  let isOverSomething = $state(false);

  const theme = $derived(store.model.palette.theme);
  const { selection, heatKind, isPlaying, speed } = $derived(model);
  const heat = $derived(showing.heat?.kind === heatKind ? showing.heat : null);
  const shading = $derived(heat && shadingOf(heat, theme, cast.sketch.size));

  function paint(context: Brush["context"], _scale: number, brush: Brush): void {
    context.globalAlpha = shading?.tint ? FADED : 1;
    paintCrowd(brush, cast, crowd.people);
    context.globalAlpha = 1;
    if (selection) paintSelection(brush, cast, crowd.people, selection);
  }

  function selectionAt(at: Point, scale: number): Selection | null {
    const index = unitAt(cast.sketch, at);
    const reach = radiusOf(cast, scale) + (index === undefined ? REACH_PIXELS / scale : 0);
    const person = crowd.nearest(at, reach);
    if (person) return { type: "customer", number: person.number };
    return index === undefined ? null : { type: "unit", index };
  }

  $effect(() => {
    let request = requestAnimationFrame(function onframe(now) {
      pull(now, isPlaying);
      if (crowd.advance(now, cast.sketch.size, isPlaying ? speed : "paused")) stage?.redraw();
      request = requestAnimationFrame(onframe);
    });
    return () => cancelAnimationFrame(request);
  });

  $effect(() => {
    const chosen = selection;
    untrack(() => {
      const box = chosen && boxOf(chosen, cast, crowd.people, Infinity);
      if (box && stage?.visible().size[0]) stage.bringIntoView(box);
    });
  });

  $effect(() => {
    void [selection, shading];
    untrack(() => stage?.redraw());
  });
</script>

<section aria-label="Floor">
  <header>
    <ul aria-label="Profiles">
      {#each cast.profiles.keys() as profile (profile)}
        <li><ProfileName {cast} {profile} /></li>
      {/each}
      <li class="muted"><i></i>on foot</li>
    </ul>
    <div class="maps" role="group" aria-label="Heat map">
      <span class="muted">Heat map</span>
      {#each HEAT_MAPS as { kind, name } (kind)}
        <button
          class="quiet"
          aria-pressed={kind === heatKind}
          onclick={() => tell({ type: "heat", kind })}
        >
          {name}
        </button>
      {/each}
    </div>
  </header>
  <div class="picture">
    <FloorStage
      bind:this={stage}
      sketch={cast.sketch}
      tint={shading?.tint}
      underlay={shading?.underlay}
      {paint}
      cursor={isOverSomething ? "pointer" : "default"}
      onpick={(at, scale) => tell({ type: "select", selection: selectionAt(at, scale) })}
      onhover={(at, scale) => (isOverSomething = at !== null && selectionAt(at, scale) !== null)}
    />
    <div class="notices" role="status">{@render children()}</div>
    {#if shading}
      {const { meaning, low, high, stops } = $derived(shading.legend)}
      <p class="scale" data-testid="heat-legend">
        <span class="muted">{meaning}</span>
        {low}
        <span class="ramp" style:background="linear-gradient(to right, {stops.join()})"></span>
        {high}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: floor;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    font-size: 13px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    padding: 3px 14px;
    background: var(--sunken);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    min-width: 0;
    max-height: 60px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }

  li,
  .maps,
  .scale {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  i {
    width: 11px;
    height: 11px;
    border: 1.5px solid var(--text);
    border-radius: 50%;
  }

  .picture {
    position: relative;
  }

  .notices,
  .scale {
    position: absolute;
    left: 50%;
    translate: -50%;
  }

  .notices {
    top: 4px;
    width: max-content;
  }

  .scale {
    bottom: 4px;
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }

  .ramp {
    width: 220px;
    height: 9px;
    outline: 1px solid var(--line);
  }
</style>
