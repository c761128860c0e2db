<!-- Faults, each of which goes to its place when clicked. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import { inFormWords, placeOf } from "../advice";
  import { dispatch } from "../store.svelte";
  import type { Fault } from "../wire";
  import Prose from "../../ui/Prose.svelte";

  const MOST_SHOWN = 200;

  const { faults, onpick }: { faults: Fault[]; onpick?: () => void } = $props();

  function pick({ path }: Fault): void {
    onpick?.();
    dispatch({ type: "reveal", path });
  }
</script>

<ul>
  {#each faults.slice(0, MOST_SHOWN) as fault, index (index)}
    {const { cause, remedy } = $derived(inFormWords(fault))}
    <li>
      <button class="quiet" onclick={() => pick(fault)}>
        <span class="cause"><Prose text={cause} /></span>
        <span class="muted"><Prose text={remedy} /></span>
        <span class="muted place">{placeOf(fault)}</span>
      </button>
    </li>
  {/each}
  {#if faults.length > MOST_SHOWN}
    <li class="muted">and {fixed(faults.length - MOST_SHOWN)} more</li>
  {/if}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: grid;
    justify-content: stretch;
    gap: 1px;
    width: 100%;
    padding: 8px 10px;
    font-size: 13px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .cause {
    color: var(--danger);
    font-weight: 500;
  }

  .place {
    font-size: 11.5px;
  }
</style>
