<!-- Names with their values. One with no value is left out. -->
<script lang="ts">
  const { facts }: { facts: Record<string, string | null> } = $props();
</script>

<dl>
  {#each Object.entries(facts) as [name, value] (name)}
    {#if value !== null}
      <dt class="muted">{name}</dt>
      <dd class="number">{value}</dd>
    {/if}
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 2px 12px;
    margin: 0;
  }

  dd {
    margin: 0;
  }
</style>
