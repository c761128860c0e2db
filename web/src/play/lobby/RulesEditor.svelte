<!-- A rule file's text, with each fault marked on its line. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import { tellLobby } from "../store.svelte";
  import { EXAMPLE } from "./example";
  import type { Model } from "./model";

  /** More lines than a rule file within the server's limit is likely to have. */
  const MOST_NUMBERED = 2000;

  const { lobby }: { lobby: Model } = $props();

  let field: HTMLTextAreaElement;
  let scrolled = $state(0);

  const lines = $derived(lobby.rules.split("\n", MOST_NUMBERED));
  const faults = $derived(lobby.rulesError?.faults ?? []);
  const faulty = $derived(new Set(faults.map(({ line }) => line)));
  const write = (rules: string): void => tellLobby({ type: "write", rules });

  $effect(() => {
    field.scrollIntoView({ block: "center" });
    field.focus();
  });

  function reveal(line: number): void {
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = (line - 5) * parseFloat(getComputedStyle(field).lineHeight);
  }
</script>

<div class="heading">
  <label for="rules">Rule file</label>
  {#if !lobby.rules.trim()}<button onclick={() => write(EXAMPLE)}>
      Start from an example
    </button>{/if}
</div>
<div class="editor">
  <div class="lines" aria-hidden="true" style:translate="0 {-scrolled}px">
    {#each lines.keys() as index (index)}
      <div class={{ faulty: faulty.has(index + 1) }}><span>{index + 1}</span></div>
    {/each}
  </div>
  <textarea
    id="rules"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    aria-invalid={lobby.rulesError?.isPassing === false}
    aria-describedby="faults"
    bind:this={field}
    bind:value={() => lobby.rules, write}
    onscroll={() => (scrolled = field.scrollTop)}></textarea>
</div>
<ul id="faults" aria-label="Faults" aria-live="polite">
  {#each faults as { line, key, cause, remedy }, index (index)}
    <li>
      <button class="notice bad" onclick={() => reveal(line ?? 1)}>
        <b>{line ? `Line ${line}` : key || "The file"}:</b>
        <Prose text={cause} />. <Prose text={remedy} />
      </button>
    </li>
  {:else}
    {#if lobby.rulesError?.isPassing}<li class="notice">
        The rules cannot be checked just now. Trying again…
      </li>{:else if lobby.rulesError}<li class="notice bad">
        <Prose text={lobby.rulesError.message} />
      </li>{/if}
  {/each}
</ul>

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 30px;
    font-weight: 600;
  }

  .editor {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--surface);
    font:
      13px/22px ui-monospace,
      monospace;
  }

  .lines {
    position: absolute;
    inset: 9px 0 auto;
    color: var(--muted);
  }

  .lines span {
    display: block;
    width: 36px;
    text-align: right;
  }

  .faulty {
    background: var(--danger-wash);
    box-shadow: inset 4px 0 var(--danger);
    color: var(--danger);
    font-weight: 700;
  }

  .editor textarea#rules {
    position: relative;
    display: block;
    width: 100%;
    height: 326px;
    padding: 8px 8px 8px 48px;
    outline-offset: -2px;
    background: none;
    resize: vertical;
  }

  /* The editor is tall, and its faults must not be below the fold. */
  ul {
    position: sticky;
    bottom: 8px;
    max-height: 35vh;
    overflow-y: auto;
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  li button {
    display: block;
    width: 100%;
    border: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
</style>
