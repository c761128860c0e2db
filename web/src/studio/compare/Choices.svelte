<!-- The ways to get a baseline. -->
<script lang="ts">
  import FileButton from "../../ui/FileButton.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { View } from "../wire";
  import type { Message } from "./model";

  const { view, isFirst = false }: { view: View; isFirst?: boolean } = $props();

  const { files, file } = $derived(store.model.document);

  const tell = (message: Message): void => dispatch({ type: "compare", message });

  function keep(): void {
    tell({ type: "keep", baseline: { name: file.suggestedPath, view, isSwapped: false } });
  }

  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    tell({ type: "keep-file", path: list.value });
    list.value = "";
  }
</script>

<div>
  <button class={{ primary: isFirst }} onclick={keep}>Keep this scenario as A</button>
  <select aria-label="Use a file as A" disabled={files.length === 0} onchange={choose}>
    <option value="" hidden>Use a file…</option>
    {#each files as path (path)}<option>{path}</option>{/each}
  </select>
  <FileButton
    label="Choose a file…"
    accept=".toml"
    onchoose={(file) => tell({ type: "keep-upload", file })}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  select {
    width: 120px;
  }
</style>
