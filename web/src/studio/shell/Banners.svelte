<script lang="ts">
  import { carrier } from "../carrier";
  import { dispatch, store } from "../store.svelte";

  const connection = $derived(store.model.connection);
  const model = $derived(store.model.document);
  const changedPath = $derived(model.onDisk === "changed" ? model.file.path : null);
  const leftNames = $derived([...new Set(model.left.map(({ source }) => source.suggestedPath))]);
</script>

<div role="alert">
  {#if connection === "lost"}
    <p class="notice bad">
      The connection to Ridotto is lost. Your edits are kept, and will show when Ridotto is running
      again.
    </p>
  {:else if connection === "refused"}
    <p class="notice bad">
      <span>
        The studio opens only for its owner. Use the link that <code>ridotto serve</code> printed. It
        works once, within 15 minutes; start Ridotto again for a new one.
      </span>
    </p>
  {:else if connection === "unsupported"}
    <p class="notice bad">
      This browser is too old to run Ridotto. Use a recent Chrome, Edge or Firefox.
    </p>
  {:else if connection === "unloaded"}
    <p class="notice bad">
      Ridotto could not be loaded. Check your connection, and reload the page.
    </p>
  {:else if connection === "connecting" && carrier.folder}
    <p class="notice">Loading Ridotto…</p>
  {:else if model.onDisk === "deleted"}
    <p class="notice">{model.file.path} is no longer on disk. Save writes it again.</p>
  {:else if changedPath !== null}
    <p class="notice">
      {changedPath} has changed on disk since you opened it.
      <button
        onclick={() =>
          dispatch({ type: "document", message: { type: "open-file", path: changedPath } })}
      >
        Load that version
      </button>
    </p>
  {:else if leftNames.length > 0 && store.model.page !== "start"}
    <p class="notice">
      A closed tab left unsaved work on {leftNames.join(", ")}.
      <button onclick={() => dispatch({ type: "go", page: "start" })}>Show it</button>
    </p>
  {/if}
</div>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    border-radius: 0;
  }
</style>
