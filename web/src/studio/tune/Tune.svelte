<!-- The Tune page: a form for every key of the scenario, in sections. -->
<script lang="ts">
  import { store } from "../store.svelte";
  import type { Setup, Step, View } from "../wire";
  import Calendar from "./calendar/Calendar.svelte";
  import Count from "./Count.svelte";
  import Entries from "./Entries.svelte";
  import FileText from "./FileText.svelte";
  import Findings from "./Findings.svelte";
  import { focusField } from "./focus";
  import { tell } from "./form/context";
  import Fields from "./form/Fields.svelte";
  import Form from "./form/Form.svelte";
  import type { Schema } from "./schema";
  import { search } from "./search";
  import { FILE_TEXT, hasEntries, RECORDED, RUN, sectionOf, sectionsOf } from "./sections";
  import Sheet from "./Sheet.svelte";
  import { pathId } from "./values";
  import { helpOf } from "./wording";

  const { setup, view }: { setup: Setup; view: View } = $props();

  const root = $derived(setup.schema as Schema);
  const sections = $derived(sectionsOf(root));
  const { section: open, search: query, sought, drafts } = $derived(store.model.tune);
  const section = $derived(sections.find(({ key }) => key === open));
  const isReadable = $derived(view.written !== null);
  const findings = $derived(query.trim() ? search(query.trim(), root, sections, view) : null);
  const held = $derived(drafts.filter(({ stage }) => stage === "held"));

  let page: HTMLElement;
  let searchBox: HTMLInputElement;

  $effect(() => {
    if (!sought || !section) return;
    focusField(page, sought);
    tell({ type: "focused" });
  });

  function faultsIn(key: string): number {
    return isReadable
      ? view.faults.filter(({ path }) => sectionOf(sections, path) === key).length
      : 0;
  }

  function reveal(path: Step[] | undefined): void {
    if (path) tell({ type: "reveal", path });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "/" || document.activeElement?.matches(":read-write")) return;
    event.preventDefault();
    searchBox.select();
    searchBox.focus();
  }
</script>

<svelte:window {onkeydown} />

{#snippet link(key: string, title: string, faults: number)}
  <button
    class="quiet"
    aria-current={key === open && !findings}
    disabled={!isReadable && key !== FILE_TEXT}
    onclick={() => tell({ type: "open", section: key })}
  >
    {title}<Count {faults} />
  </button>
{/snippet}

<div class="tune" bind:this={page}>
  <aside>
    <input
      type="search"
      aria-label="Search settings"
      aria-keyshortcuts="/"
      placeholder="Search settings"
      value={query}
      disabled={!isReadable}
      bind:this={searchBox}
      oninput={() => tell({ type: "search", text: searchBox.value })}
      onkeydown={({ key }) => key === "Enter" && reveal(findings?.[0]?.places[0]?.path)}
    />
    <nav aria-label="Sections">
      {#each sections as { key, title } (key)}{@render link(key, title, faultsIn(key))}{/each}
      <hr />
      {@render link(FILE_TEXT, "File text", isReadable ? 0 : view.faults.length)}
    </nav>
    {#each held as { path, text } (pathId(path))}
      <button class="notice" onclick={() => reveal(path)}>
        <span>Not applied: {text || "an empty field"}</span>
      </button>
    {/each}
  </aside>

  <Form {view}>
    {#if findings}
      <Findings {findings} />
    {:else if !section}
      <FileText {view} />
    {:else}
      {#key section}
        {#if hasEntries(section)}
          <Entries {view} {section} />
        {:else}
          <Sheet title={section.title} help={helpOf(section.schema)}>
            {#if section.key === RUN}
              <Fields
                schema={root}
                path={[]}
                except={[RECORDED, ...sections.map(({ key }) => key)]}
              />
            {:else if section.key === "demand"}
              <Calendar {view} />
            {/if}
            <div data-path={section.key}>
              <Fields schema={section.schema} path={[section.key]} />
            </div>
          </Sheet>
        {/if}
      {/key}
    {/if}
  </Form>
</div>

<style>
  .tune {
    display: flex;
    min-height: 0;
  }

  aside {
    display: grid;
    flex: 0 0 204px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 14px 10px;
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }

  nav {
    display: grid;
    gap: 2px;
  }

  nav button.quiet {
    justify-content: start;
    min-height: 32px;
    padding: 0 10px;
  }

  hr {
    width: 100%;
    margin: 6px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .notice {
    justify-content: start;
    border: 0;
    font-size: 12.5px;
  }

  .notice span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
