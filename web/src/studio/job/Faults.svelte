<!-- Why the server refused a job, or could not read a file. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { inFormWords } from "../advice";
  import type { Fault } from "../wire";

  const MOST_SHOWN = 5;

  const { faults, sentence }: { faults: Fault[]; sentence: Snippet<[string]> } = $props();

  /** A flag means nothing here, though the tie that follows `--map` does. Nor do unnamed records. */
  const placeOf = (key: string): string => key.replace(/^--(map |.*)|^the records$/, "");
</script>

{#each faults.slice(0, MOST_SHOWN) as fault, index (index)}
  {const { key, line, cause, remedy } = $derived({ ...fault, ...inFormWords(fault) })}
  <p class="notice bad">
    {const place = $derived(placeOf(key))}
    {#if place}<strong>
        {place}{line === null ? "" : `, line ${line}`}:
      </strong>{/if}
    {@render sentence(cause)}. {@render sentence(remedy)}{remedy.endsWith("?") ? "" : "."}
  </p>
{/each}
{#if faults.length > MOST_SHOWN}<p class="muted">And {faults.length - MOST_SHOWN} more.</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
