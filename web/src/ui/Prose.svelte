<!-- A sentence from the engine, capitalised, with what it put in backticks set as code. -->
<script lang="ts">
  import { capitalised } from "./format";

  const { text }: { text: string } = $props();

  const parts = $derived(capitalised(text).split("`"));
</script>

{#each parts as part, index (index)}{#if index % 2}<code>{part}</code>{:else}{part}{/if}{/each}
