<!-- The unsaved work of tabs that have closed. -->
<script lang="ts">
  import type { Message } from "../document/model";
  import { dispatch, store } from "../store.svelte";

  const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

  const left = $derived(store.model.document.left);

  const tell = (message: Message): void => dispatch({ type: "document", message });
</script>

{#if left.length > 0}
  <section class="card" aria-labelledby="left-work">
    <h2 id="left-work">Unsaved work</h2>
    {#each left as draft (draft.key.join())}
      {const name = $derived(draft.source.suggestedPath)}
      <div>
        <strong>{name}</strong>
        <span class="muted">{draft.time ? new Date(draft.time).toLocaleString([], WHEN) : ""}</span>
        <button
          class="primary"
          aria-label="Carry on with {name}"
          onclick={() => tell({ type: "open", source: draft.source })}
        >
          Carry on
        </button>
        <button
          aria-label="Discard the changes to {name}"
          onclick={() => tell({ type: "ask", question: { type: "discard-left", draft } })}
        >
          Discard
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 8px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  span {
    margin-right: auto;
  }
</style>
