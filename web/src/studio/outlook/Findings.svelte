<!-- What was recognised in a history. Events have the numbers that mark them on its chart. -->
<script lang="ts">
  import type { OutlookFinding } from "../wire";

  /** The first so many findings are events, and the rest are patterns. */
  const { findings, events }: { findings: OutlookFinding[]; events: number } = $props();
</script>

<h2 id="recognised">What was recognised</h2>
<ul aria-labelledby="recognised">
  {#each findings as { text }, place (place)}
    <li>
      <span class={{ event: place < events }}>{place < events ? place + 1 : "•"}</span>
      {text}
    </li>
  {:else}
    <li class="muted">No closure, break, glitch or pattern was found.</li>
  {/each}
</ul>

<style>
  ul {
    columns: 2 380px;
    column-gap: 28px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: start;
    gap: 8px;
    padding-bottom: 6px;
    break-inside: avoid;
  }

  li span {
    flex: none;
    width: 22px;
    border-radius: 4px;
    text-align: center;
  }

  .event {
    background: var(--warning-wash);
    color: var(--warning);
    font-weight: 600;
  }
</style>
