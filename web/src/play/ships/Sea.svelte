<!-- Battleship's table: one's own board while placing, and then both. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dockyard from "./Dockyard.svelte";
  import type { SeaScene } from "./scene";
  import Waters from "./Waters.svelte";

  const { scene, status }: { scene: SeaScene; status: Snippet } = $props();

  const isPlacing = $derived(
    scene.isLive && scene.phase === "placing" && scene.view.to_place.length > 0,
  );
  /** The board to shoot at comes first. */
  const order = $derived(scene.seat === 0 ? [1, 0] : [0, 1]);
</script>

{@render status()}
{#if isPlacing}
  <Dockyard {scene} />
{:else}
  <div class={{ seated: scene.isLive }}>
    {#each order as seat (seat)}<Waters {scene} {seat} />{/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, clamp(240px, 100svh - 260px, 540px)));
    justify-content: center;
    gap: 12px 40px;
  }

  @media (width < 640px) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }

    /* So that both boards fit on a phone's screen. */
    .seated > :global(:last-child) {
      grid-template-columns: 60% minmax(0, 1fr);
      align-items: end;
    }
  }
</style>
