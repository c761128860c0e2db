<!-- A sentence from the engine, capitalised, with what it put in backticks set as code. -->
<script lang="ts">
  import { capitalised } from "./format";

  /** `asGiven` is for text that may start with a name, which must keep its small letter. */
  const { text, asGiven = false }: { text: string; asGiven?: boolean } = $props();

  const parts = $derived((asGiven ? text : capitalised(text)).split("`"));
</script>

{#each parts as part, index (index)}{#if index % 2}<code>{part}</code>{:else}{part}{/if}{/each}
