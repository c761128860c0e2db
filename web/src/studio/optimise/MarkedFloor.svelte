<!-- The floor, with the machines to remove or replace and the banks to swap. -->
<script lang="ts">
  import FloorStage from "../floor/FloorStage.svelte";
  import type { Point } from "../floor/geometry";
  import { unitAt } from "../floor/units";
  import { rowsOf } from "../machines/rows";
  import { store } from "../store.svelte";
  import type { AdvisedChange, View } from "../wire";

  const MARKS = ["Remove", "Replace", "Swap"] as const;
  type Mark = (typeof MARKS)[number];

  const { view, changes }: { view: View; changes: AdvisedChange[] } = $props();

  let pointed: AdvisedChange | undefined = $state.raw();

  const palette = $derived(store.model.palette);
  const colours: Record<Mark, string> = $derived({
    Remove: palette.series(5),
    Replace: palette.series(0),
    Swap: palette.series(2),
  });
  const byId = $derived(
    new Map(changes.flatMap((it) => Object.keys(it.units).map((id) => [id, it] as const))),
  );
  const byUnit = $derived(
    rowsOf(view, null).map(({ id, bank }) => byId.get(id) ?? byId.get(bank.id)),
  );
  const tint = $derived.by(() => {
    const tints = byUnit.map((change) => (change ? colours[markOf(change)] : palette.line));
    return (unit: number): string | undefined => tints[unit];
  });

  function markOf({ kind, to }: AdvisedChange): Mark {
    if (kind === "layout") return "Swap";
    return to === null ? "Remove" : "Replace";
  }

  function point(at: Point | null): void {
    pointed = byUnit[(at && unitAt(view.sketch, at)) ?? -1];
  }
</script>

<section class="card panel" aria-label="The floor">
  <header>
    <h2>On the floor</h2>
    {#each MARKS as mark (mark)}
      {const count = $derived(changes.filter((change) => markOf(change) === mark).length)}
      {#if count > 0}<span><i style:background={colours[mark]}></i> {mark}: {count}</span>{/if}
    {/each}
    <strong>{pointed?.advice}</strong>
  </header>
  <div><FloorStage sketch={view.sketch} {tint} onhover={point} onpick={point} /></div>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 16px;
    font-size: 13px;
  }

  i {
    display: inline-block;
    width: 11px;
    height: 11px;
  }

  div {
    position: relative;
    display: grid;
    height: 420px;
  }
</style>
