<!-- Asks for files of records, and takes those that are dropped anywhere on the page. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import { fixed } from "../../ui/format";
  import type { Setup } from "../wire";
  import { dropping, ENDINGS } from "./choosing";

  interface Props {
    setup: Setup;
    /** Whether choosing files is the main thing to do on the page. */
    isPrimary?: boolean;
    onchoose: (files: File[]) => void;
    children?: Snippet;
  }

  const { setup, isPrimary, onchoose, children }: Props = $props();
</script>

<svelte:window ondragover={dropping(onchoose)} ondrop={dropping(onchoose)} />

<div>
  <FileButton
    label="Choose files…"
    accept={ENDINGS}
    multiple
    {isPrimary}
    onchoose={(...files) => onchoose(files)}
  />
  <span class="muted">
    or drop them here: Excel, CSV or ODS, up to {setup.mostExports} files and
    {fixed(setup.mostExportBytes / 1e6)} MB in all.
  </span>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 22px 16px;
    border: 1px dashed var(--line-strong);
    border-radius: 10px;
    text-align: center;
  }
</style>
