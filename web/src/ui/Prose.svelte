<!-- A sentence from the engine, capitalised, with what it put in backticks set as code. -->
<script lang="ts">
  const { text }: { text: string } = $props();

  const parts = $derived((text.charAt(0).toUpperCase() + text.slice(1)).split("`"));
</script>

{#each parts as part, index (index)}{#if index % 2}<code>{part}</code>{:else}{part}{/if}{/each}
