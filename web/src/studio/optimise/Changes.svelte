<!-- The changes from the greatest gain, each to accept or reject. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { fixed } from "../../ui/format";
  import type { AdvisedChange } from "../wire";

  const FIRST_FEW = 5;

  interface Props {
    changes: AdvisedChange[];
    rejected: string[];
    /** Whether it is too early or too late to choose. */
    isFixed: boolean;
    onreject: (keys: string[]) => void;
    /** What is done with those that are accepted. */
    children: Snippet;
  }

  const { changes, rejected, isFixed, onreject, children }: Props = $props();

  const acceptFirst = (count: number): void => onreject(changes.slice(count).map(({ key }) => key));

  function toggle(key: string, isAccepted: boolean): void {
    onreject(isAccepted ? rejected.filter((other) => other !== key) : [...rejected, key]);
  }
</script>

<section class="card panel" aria-label="Changes">
  <header>
    <h2>Changes</h2>
    <button disabled={isFixed} onclick={() => acceptFirst(changes.length)}>Accept all</button>
    {#if changes.length > FIRST_FEW}
      <button disabled={isFixed} onclick={() => acceptFirst(FIRST_FEW)}>First five</button>
    {/if}
    <button disabled={isFixed} onclick={() => acceptFirst(0)}>Reject all</button>
    {@render children()}
  </header>
  <ol>
    {#each changes as { key, advice, gain } (key)}
      <li>
        <label class={{ muted: rejected.includes(key) }}>
          <input
            type="checkbox"
            checked={!rejected.includes(key)}
            disabled={isFixed}
            onchange={(event) => toggle(key, event.currentTarget.checked)}
          />
          <span>{advice}</span>
          <span class="number">+{fixed(gain)}</span>
        </label>
      </li>
    {/each}
  </ol>
  <p class="muted">
    Each gain is a rough share of the whole. To weigh a few by themselves, make them and compare.
  </p>
</section>

<style>
  header,
  label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  header {
    flex-wrap: wrap;
  }

  h2,
  label span:not(.number) {
    flex: 1;
  }

  ol {
    max-height: 330px;
    margin: 0;
    padding: 0 8px 0 0;
    overflow-y: auto;
  }

  label {
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }

  p {
    font-size: 13px;
  }
</style>
