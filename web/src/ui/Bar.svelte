<!-- A track, filled as far as a share of its length. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";

  const { share, ...attributes }: { share: number } & HTMLAttributes<HTMLDivElement> = $props();
</script>

<div class="track" {...attributes}><div style:width="{100 * share}%"></div></div>

<style>
  .track {
    flex: 1;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .track div {
    height: 100%;
    background: var(--accent);
  }
</style>
