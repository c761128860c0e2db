<!-- A ship from above, filling its parent. A square is 20 across. -->
<script lang="ts">
  const { length, vertical }: { length: number; vertical: boolean } = $props();

  const end = $derived(length * 20);
  const turrets = $derived(Array.from({ length: length - 1 }, (_, index) => 11 + index * 20));
  const bridge = $derived(Math.floor((length - 1) / 2));
</script>

<svg viewBox={vertical ? `0 0 20 ${end}` : `0 0 ${end} 20`} aria-hidden="true">
  <g transform={vertical ? "translate(20 0) rotate(90)" : null} stroke="#27323a" stroke-width="0.7">
    <path
      d="M7 2.5H{end - 17}Q{end - 7} 3 {end - 1.5} 10Q{end - 7} 17 {end -
        17} 17.5H7Q2 17 2 10T7 2.5Z"
      fill="var(--hull, #aab6bf)"
    />
    <path d="M6 10H{end - 7}" stroke="#ffffff" stroke-opacity="0.55" stroke-dasharray="2.5 2" />
    {#each turrets as x, index (x)}
      {#if index === bridge}
        <rect x={x - 6} y="5.5" width="15" height="9" rx="2" fill="#e4eaee" />
        <circle cx={x} cy="10" r="2.2" fill="#46545e" />
      {:else}
        <path d="M{x} 8.8h9M{x} 11.2h9" stroke-width="1.1" />
        <circle cx={x} cy="10" r="3.8" fill="#778690" />
      {/if}
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
