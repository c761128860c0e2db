<!-- The keys that a search found. Each leads to its field. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import Prose from "../../ui/Prose.svelte";
  import { tell } from "./form/context";
  import type { Finding } from "./search";
  import Sheet from "./Sheet.svelte";

  const MOST_PLACES = 12;

  const { findings }: { findings: Finding[] } = $props();
</script>

<Sheet title="Search" help={findings.length > 0 ? "Enter opens the first." : "Nothing matches."}>
  <ul aria-label="Found">
    {#each findings as { section, label, help, places }, index (index)}
      <li>
        <div>
          <h3><span class="muted">{section} ›</span> {label}</h3>
          <p class="muted"><Prose text={help} /></p>
        </div>
        <div class="places">
          {#each places.slice(0, MOST_PLACES) as { name, path }, index (index)}
            <button
              aria-label="{label} in {name || section}"
              onclick={() => tell({ type: "reveal", path })}
            >
              <span>{name || "Open"}</span>
            </button>
          {/each}
          {#if places.length > MOST_PLACES}
            <span class="muted">and {fixed(places.length - MOST_PLACES)} more</span>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 24px;
    padding: 11px 0;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }

  .places {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 6px;
  }

  button span {
    max-width: 16em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
