<!-- Where the static site saves scenarios, and the ways to change that. -->
<script lang="ts">
  import type { FolderChoice } from "../carrier";
  import { attempt, listFiles } from "../document/effects";
  import { perform } from "../document/model";
  import { dispatch, store } from "../store.svelte";

  const { folder }: { folder: FolderChoice } = $props();

  /** The open scenario's rule files are in the folder too, so it is viewed again. */
  function after(change: Promise<void>): void {
    attempt(async () => {
      await change;
      listFiles(dispatch);
      return perform({ type: "review" });
    })(dispatch);
  }
</script>

<p>
  <span class="muted">
    {#if folder.name === null}
      Saving a scenario downloads it, and keeps a copy here in this browser.
    {:else}
      They are in the folder {folder.name} on this computer. Any that you saved before you chose it are
      among your downloads.
    {/if}
  </span>
  {#if folder.isLocked}
    <button class="primary" onclick={() => after(folder.unlock())}>Open that folder</button>
  {/if}
  {#if folder.canChoose}
    <button onclick={() => after(folder.choose())}>Choose a folder…</button>
  {/if}
  {#if folder.name !== null}
    <button onclick={() => after(folder.forget())}>Stop using it</button>
  {:else if store.model.document.files.length > 0}
    <button onclick={() => after(folder.clear())}>Delete the browser's copies</button>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
</style>
