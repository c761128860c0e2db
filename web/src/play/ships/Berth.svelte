<!-- Lays its content over the squares that a ship covers. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { extent, type Placement } from "./fleet";

  const { ship, children }: { ship: Placement; children: Snippet } = $props();

  const [rows, columns] = $derived(extent(ship));
  const share = (squares: number): string => `calc(100% * ${squares} / var(--size))`;
</script>

<div
  style:top={share(ship.row)}
  style:left={share(ship.column)}
  style:height={share(rows)}
  style:width={share(columns)}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    pointer-events: none;
  }
</style>
