<script lang="ts">
  /** `path` is drawn as a line on a grid of 20 by 20. */
  const { path, size = 18 }: { path: string; size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
</style>
