<!-- A section's entries, one of which is open, and the way to add one. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import { dispatch } from "../store.svelte";
  import type { View } from "../wire";
  import Count from "./Count.svelte";
  import { editing, isDrawn } from "./edits";
  import { type Listed, summaryOf } from "./entries";
  import { make, tell } from "./form/context";
  import { tune } from "./model";
  import { entrySchema, tagsOf } from "./schema";
  import type { Section } from "./sections";
  import { newEntry } from "./starters";
  import { faultsUnder } from "./values";

  /** A longer list shows this many round the open entry. The search finds the rest. */
  const MOST_SHOWN = 300;

  interface Props {
    view: View;
    section: Section;
    entries: Listed[];
    chosen: number;
  }

  const { view, section, entries, chosen }: Props = $props();

  const schema = $derived(entrySchema(section.schema));
  const tags = $derived(tagsOf(schema));
  const first = $derived(
    Math.max(0, Math.min(chosen - MOST_SHOWN / 2, entries.length - MOST_SHOWN)),
  );
  const shown = $derived(entries.slice(first, first + MOST_SHOWN));

  function add(tag?: string): void {
    const [name, value] = [tag ?? section.noun, newEntry(schema, tag)];
    const ifMade = tune({ type: "reveal-last", section: section.key });
    make({ ...editing({ type: "add", path: [section.key], name, value }), ifMade });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { nextElementSibling, previousElementSibling } = event.currentTarget;
    const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (!(next instanceof HTMLButtonElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  }

  const bringIntoView = (button: HTMLElement): void => button.scrollIntoView({ block: "nearest" });
</script>

<div class="list">
  <nav aria-label={section.title}>
    {#each shown as { index, path, name } (index)}
      <button
        class="quiet"
        aria-current={index === chosen}
        tabindex={index === chosen ? 0 : -1}
        onclick={() => tell({ type: "choose", index })}
        {onkeydown}
        {@attach index === chosen && bringIntoView}
      >
        <span class="words">
          <span>{name}</span>
          <small class="muted">{summaryOf(view, path)}</small>
        </span>
        <Count faults={faultsUnder(view, path).length} />
      </button>
    {/each}
    {#if entries.length > shown.length}
      <p class="muted">Search to find the other {fixed(entries.length - shown.length)}.</p>
    {/if}
  </nav>
  <div class="add">
    {#if isDrawn(section.key)}
      <button onclick={() => dispatch({ type: "go", page: "draw" })}>Add on the floor</button>
    {:else if tags.length > 0}
      <h3>Add a {section.noun}</h3>
      {#each tags as tag (tag)}
        <button aria-label="Add a {tag} {section.noun}" onclick={() => add(tag)}>{tag}</button>
      {/each}
    {:else}
      <button onclick={() => add()}>Add a {section.noun}</button>
    {/if}
  </div>
</div>

<style>
  .list {
    display: grid;
    flex: 0 0 200px;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
  }

  nav {
    padding: 10px 8px;
    overflow-y: auto;
  }

  nav button {
    display: flex;
    justify-content: start;
    width: 100%;
    padding: 5px 10px;
    text-align: left;
  }

  .words {
    display: grid;
    min-width: 0;
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  small {
    font-weight: 400;
  }

  .add {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 12px;
    border-top: 1px solid var(--line);
  }

  .add h3 {
    width: 100%;
  }

  .add button {
    flex: 1 1 40%;
  }
</style>
