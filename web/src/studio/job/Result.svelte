<!-- A job's result, or a part of it. Once it is stale, it looks so wherever the page is scrolled to. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** `stale` is why it is out of date, if it is. */
  const { stale, children }: { stale: string | false; children: Snippet } = $props();
</script>

<div>
  {#if stale}<p class="notice" role="status"><strong>Out of date.</strong> {stale}</p>{/if}
  <div class={{ stale }} data-stale={stale ? "" : undefined}>{@render children()}</div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  p {
    position: sticky;
    z-index: 2;
    top: 0;
    box-shadow: var(--shadow);
  }

  .stale {
    opacity: 0.55;
    filter: grayscale(1);
  }
</style>
