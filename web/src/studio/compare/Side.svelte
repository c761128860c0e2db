<!-- One side's floor, with the units that the other side lacks, or has otherwise, picked out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import FloorStage from "../floor/FloorStage.svelte";
  import { store } from "../store.svelte";
  import { dig } from "../tune/values";
  import type { Bank, View } from "../wire";

  interface Props {
    letter: string;
    name: string;
    role: string;
    view: View;
    other: View;
    /** Buttons for it. */
    children: Snippet;
  }

  const { letter, name, role, view, other, children }: Props = $props();

  const colour = $derived(store.model.palette.series(1));
  const differs = $derived.by(() => {
    const theirs = new Set(other.sketch.banks.map((bank) => settings(other, bank)));
    return view.sketch.banks.flatMap((bank) =>
      Array<boolean>(bank.count).fill(!theirs.has(settings(view, bank))),
    );
  });
  const tint = $derived.by(() => {
    const colours = differs.map((isMarked) => (isMarked ? colour : undefined));
    return (unit: number) => colours[unit];
  });

  function settings({ filled }: View, { index, game }: Bank): string {
    const inOrder = (_: string, value: unknown): unknown =>
      value instanceof Object && !Array.isArray(value) ? Object.entries(value).sort() : value;
    return JSON.stringify([dig(filled, ["units", index]), dig(filled, ["games", game])], inOrder);
  }
</script>

<section class="card" aria-label="Side {letter}">
  <header>
    <h2><span>{letter}</span>{name}</h2>
    <span class="muted">{role}</span>
    {@render children()}
  </header>
  <!-- The wheel scrolls the page here, unless it is a pinch. -->
  <div onwheelcapture={(event) => event.ctrlKey || event.stopPropagation()}>
    <FloorStage sketch={view.sketch} {tint} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto clamp(240px, 34vh, 380px) / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  header {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 8px 10px;
    white-space: nowrap;
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  h2 span {
    display: inline-block;
    width: 24px;
    margin-right: 8px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
    text-align: center;
  }

  .muted {
    margin-right: auto;
    font-size: 12px;
  }

  @media (width < 520px) {
    header {
      flex-wrap: wrap;
    }
  }
</style>
