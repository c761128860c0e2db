<script lang="ts">
  import Prose from "../../../ui/Prose.svelte";
  import { inFormWords } from "../../advice";
  import type { Fault } from "../../wire";

  const MOST_SHOWN = 5;

  const { faults }: { faults: Pick<Fault, "cause" | "remedy">[] } = $props();
</script>

{#each faults.slice(0, MOST_SHOWN).map(inFormWords) as { cause, remedy }, index (index)}
  <p class="notice bad" role="alert">
    <strong><Prose text={cause} />.</strong>
    {#if remedy}<Prose text={remedy} />.{/if}
  </p>
{/each}
{#if faults.length > MOST_SHOWN}<p class="muted">and {faults.length - MOST_SHOWN} more</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
    margin-top: 4px;
    padding: 5px 9px;
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }
</style>
