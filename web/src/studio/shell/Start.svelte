<script lang="ts">
  import FileButton from "../../ui/FileButton.svelte";
  import { carrier } from "../carrier";
  import { unnamed } from "../document/effects";
  import type { Message } from "../document/model";
  import Invitation from "../outlook/Invitation.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { Setup } from "../wire";
  import ChosenFolder from "./ChosenFolder.svelte";
  import LeftWork from "./LeftWork.svelte";

  const { setup }: { setup: Setup } = $props();

  const files = $derived(store.model.document.files);
  const choices = $derived([{ name: "empty-floor", text: setup.empty }, ...setup.examples]);

  const tell = (message: Message): void => dispatch({ type: "document", message });

  /** A scenario introduces itself: by its name, and by the comment that it starts with. */
  function introduce(text: string): { title: string; about: string } {
    const comment = /^(?:# .*\n)+/.exec(text)?.[0] ?? "";
    const title = /^name = "(.*)"$/m.exec(text)?.[1] ?? "";
    return { title, about: comment.replaceAll(/^# /gm, "") };
  }
</script>

<div class="start">
  <LeftWork />
  <Invitation {setup} />

  <section aria-labelledby="new">
    <div>
      <h2 id="new">Or simulate a floor</h2>
      <p class="muted">
        Draw a casino, set its games and customers, watch a night of play, and see what a change
        would earn.
      </p>
    </div>
    <div class="choices">
      {#each choices as { name, text } (name)}
        {const { title, about } = $derived(introduce(text))}
        <button
          class="card"
          onclick={() => tell({ type: "open", source: unnamed(text, `${name}.toml`) })}
        >
          <strong>{title}</strong>
          <span class="muted">{about}</span>
        </button>
      {/each}
    </div>
    <p>
      <FileButton
        label="Start from a CAD drawing…"
        accept=".dxf"
        onchoose={(file) => dispatch({ type: "plan", message: { type: "choose", file } })}
      />
      <span class="muted">or drop a DXF file on any page.</span>
    </p>
  </section>

  <section aria-labelledby="files">
    <div class="heading">
      <h2 id="files">Your scenarios</h2>
      <span class="muted">{setup.folder}</span>
      <FileButton
        label={carrier.folder ? "Open a scenario…" : "Upload a scenario…"}
        accept=".toml"
        onchoose={(file) => tell({ type: "upload", file })}
      />
    </div>
    {#if carrier.folder}<ChosenFolder folder={carrier.folder} />{/if}
    <ul class="card">
      {#each files as path (path)}
        <li>
          <button class="quiet" onclick={() => tell({ type: "open-file", path })}>{path}</button>
        </li>
      {:else}
        <li class="muted none">There are no scenarios yet. Those that you save appear here.</li>
      {/each}
    </ul>
  </section>

  {#if carrier.folder}
    <p>All the work is done in this browser. Your records and scenarios are sent nowhere.</p>
  {:else}
    <p><a href="/play" target="_blank">Play cards or Battleship</a> with friends or bots.</p>
  {/if}

  <p class="muted version">
    Ridotto {setup.version}
    {#if carrier.folder}
      is built on these <a href="notices/crates.txt">crates</a> and
      <a href="notices/pages.md">packages</a>.
    {/if}
  </p>
</div>

<style>
  .start {
    display: grid;
    align-content: start;
    gap: 36px;
    padding: 48px max(24px, 50% - 440px);
    overflow: auto;
  }

  #new {
    font-size: 20px;
  }

  section {
    display: grid;
    gap: 12px;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  .choices button {
    display: grid;
    align-content: start;
    justify-content: start;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .choices button:hover {
    border-color: var(--accent);
    background: var(--surface);
  }

  strong {
    font-size: 15px;
    font-weight: 600;
  }

  .heading {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: baseline;
    gap: 12px;
    overflow-wrap: anywhere;
  }

  ul {
    margin: 0;
    padding: 6px;
    list-style: none;
  }

  li button {
    justify-content: start;
    width: 100%;
    min-height: 34px;
    padding: 0 10px;
  }

  .none {
    padding: 10px;
  }

  a {
    color: var(--accent);
  }

  .version {
    font-size: 12px;
  }

  @media (width < 520px) {
    .start {
      padding-block: 24px;
    }

    .choices,
    .heading {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
