<!-- The scenario as its file spells it. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import { comingText } from "../document/model";
  import { store } from "../store.svelte";
  import type { View } from "../wire";
  import { tell } from "./form/context";
  import { isAt } from "./values";

  const MOST_FAULTS = 100;
  const LINE_PIXELS = 20;

  const { view }: { view: View } = $props();

  const typed = $derived(store.model.tune.typedText);
  const sought = $derived(store.model.tune.sought);
  const coming = $derived(comingText(store.model.document));
  const text = $derived(typed ?? coming ?? view.text);
  /** Text typed now would lack the edits that are on their way, and so take them back. */
  const isBehind = $derived(typed === null && coming === null);
  const lineCount = $derived(text.split("\n").length);
  const numbers = $derived(Array.from({ length: lineCount }, (_, index) => index + 1).join("\n"));

  let box: HTMLTextAreaElement;
  let gutter: HTMLElement;

  $effect(() => {
    if (!sought) return;
    selectLine(view.faults.find(({ path }) => isAt(path, sought))?.line ?? 1);
    tell({ type: "focused" });
  });

  const commit = (): void => tell({ type: "commit" });

  // The box can go without ever having had the focus, as it does after a reload.
  $effect(() => () => queueMicrotask(commit));

  function selectLine(line: number): void {
    const lines = box.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    box.focus();
    box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    box.scrollTop = line * LINE_PIXELS - box.clientHeight / 2;
  }

  // A text box forgets Windows line endings.
  function oninput(): void {
    const isWindows = view.text.includes("\r\n");
    tell({ type: "type-text", text: isWindows ? box.value.replaceAll("\n", "\r\n") : box.value });
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) commit();
  }
</script>

<div class="file">
  <header>
    <div>
      <h1>File text</h1>
      <p class="muted">
        {#if view.written === null}
          This file cannot be read, so the forms are off until it is mended here.
        {:else if isBehind}
          It can be changed once your other edits have gone through.
        {:else}
          What Save writes. Changes apply when you leave the box, or with Ctrl+Enter.
        {/if}
      </p>
    </div>
    <!-- Pressing this must not take the focus, which would apply the text. -->
    <button
      disabled={typed === null}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => tell({ type: "type-text", text: null })}
    >
      Discard
    </button>
    <button class="primary" disabled={typed === null} onclick={commit}> Apply </button>
  </header>
  <div class="editor" style:--line-height="{LINE_PIXELS}px">
    <pre class="muted" aria-hidden="true" bind:this={gutter}>{numbers}</pre>
    <textarea
      aria-label="File text"
      spellcheck="false"
      readonly={isBehind}
      value={text}
      bind:this={box}
      {oninput}
      {onkeydown}
      onblur={commit}
      onscroll={() => (gutter.scrollTop = box.scrollTop)}></textarea>
  </div>
  <div class="faults">
    {#each view.faults.slice(0, MOST_FAULTS) as { line, cause, remedy }, index (index)}
      <button class="notice bad" onclick={() => selectLine(line ?? 1)}>
        {#if line !== null}<strong>Line {line}.</strong>{/if}
        <Prose text={cause} />. <Prose text={remedy} />.
      </button>
    {/each}
  </div>
</div>

<style>
  .file {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 12px;
    padding: 16px 28px 8px;
    background: var(--surface);
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 8px;
  }

  h1 {
    font-size: 19px;
  }

  .editor {
    display: flex;
    gap: 8px;
  }

  pre,
  textarea {
    margin: 0;
    padding: 8px 10px;
    font:
      13px / var(--line-height) ui-monospace,
      monospace;
    white-space: pre;
  }

  pre {
    padding: 9px 0 40px;
    overflow: hidden;
    text-align: right;
  }

  textarea {
    flex: 1;
    resize: none;
  }

  .faults {
    max-height: 25vh;
    overflow-y: auto;
  }

  .faults button {
    display: block;
    width: 100%;
    margin-bottom: 4px;
    border: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
