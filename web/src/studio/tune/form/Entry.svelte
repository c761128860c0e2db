<!-- A box to type in. Enter or leaving applies the text, and Escape takes it back. -->
<script lang="ts">
  import type { Step } from "../../wire";
  import type { Reading } from "../model";
  import { isAt, pathId } from "../values";
  import { getShared, tell } from "./context";

  interface Props {
    path: Step[];
    name: string;
    text: string;
    read: (typed: string) => Reading;
    unit?: string;
    prefix?: string;
    placeholder?: string;
    kind?: "words" | "number" | "time" | "formula";
  }

  const { path, name, text, read, unit, prefix, placeholder, kind = "words" }: Props = $props();

  const shared = getShared();
  const id = $derived(pathId(path));
  const draft = $derived(shared.drafts.find((draft) => isAt(draft.path, path)));
  const held = $derived(draft?.stage === "held" && "fault" in draft.reading && draft.reading.fault);
  const isFaulty = $derived(shared.view.faults.some((fault) => isAt(fault.path, path)));

  let wasTypedIn = false;

  // A box can go while it has the focus, as when a click on the floor selects something else.
  $effect(() => () => {
    if (wasTypedIn) queueMicrotask(commit);
  });

  function commit(): void {
    if (wasTypedIn) tell({ type: "commit" });
    wasTypedIn = false;
  }

  function oninput({ currentTarget: { value } }: { currentTarget: { value: string } }): void {
    wasTypedIn = true;
    tell({ type: "type", path, text: value, reading: read(value) });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Enter") commit();
    else if (event.key === "Escape" && draft) tell({ type: "discard", path });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const attributes = $derived({
    id: `field:${id}`,
    "aria-label": name,
    "aria-describedby": `help:${id}`,
    "aria-invalid": Boolean(held) || isFaulty,
    autocomplete: "off" as const,
    spellcheck: false,
    placeholder,
    oninput,
    onkeydown,
    onblur: commit,
  });
</script>

<span class={["entry", kind]} data-path={id}>
  <span class={["box", { invalid: attributes["aria-invalid"] }]}>
    {#if prefix}<span class="muted">{prefix}</span>{/if}
    {#if kind === "formula"}
      <textarea {...attributes} rows="2" value={draft?.text ?? text}></textarea>
    {:else}
      <input {...attributes} value={draft?.text ?? text} />
    {/if}
    {#if unit}<span class="muted">{unit}</span>{/if}
  </span>
  {#if held}<span class="held" role="alert">Not applied. {held}</span>{/if}
</span>

<style>
  .entry {
    display: grid;
    flex: 1 1 4.5em;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 0;
    text-align: left;
  }

  .number {
    max-width: 11.5em;
  }

  .time {
    flex: 0 0 4.6em;
  }

  .box {
    display: flex;
    align-items: baseline;
    gap: 5px;
    padding: 0 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .box:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  .box.invalid {
    border-color: var(--danger);
    outline-color: var(--danger);
    background: var(--danger-wash);
  }

  .entry .box :is(input, textarea) {
    flex: 1;
    width: 100%;
    min-width: 2.2em;
    min-height: 28px;
    padding: 3px 0;
    border: 0;
    border-radius: 0;
    outline: 0;
    background: none;
    font-variant-numeric: tabular-nums;
  }

  textarea {
    max-height: 12em;
    font:
      12.5px/1.6 ui-monospace,
      monospace;
    resize: none;
    field-sizing: content;
  }

  .muted {
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .held {
    color: var(--danger);
    font-size: 12px;
  }
</style>
