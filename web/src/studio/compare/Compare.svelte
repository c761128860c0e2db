<script lang="ts">
  import { UNARRANGED } from "../../ui/table";
  import { placeOf } from "../advice";
  import { hasHeldEdits } from "../document/model";
  import Gaps from "../job/Gaps.svelte";
  import Intro from "../job/Intro.svelte";
  import JobPage from "../job/JobPage.svelte";
  import Result from "../job/Result.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import Verdict from "../job/Verdict.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { Table, View } from "../wire";
  import Choices from "./Choices.svelte";
  import { type Message, type Model, sides } from "./model";
  import Side from "./Side.svelte";

  const STALE = "A or B has changed since this comparison. Run it again to bring it up to date.";
  const SHORT = "Cancelled. The figures rest on the pairs of runs that were finished.";

  const { view }: { view: View } = $props();

  const { runs, baseline, replaced, changes, job, tables } = $derived(store.model.compare);
  const openName = $derived(store.model.document.file.suggestedPath);
  const result = $derived(job?.result);
  const hashes = $derived(baseline ? sides(baseline, view).map((side) => side.hash) : []);
  const isStale = $derived(
    result ? result.hashes.join() !== hashes.join() || hasHeldEdits(store.model) : false,
  );
  const fault = $derived(baseline?.view.faults[0]);
  const notices = $derived([
    fault !== undefined &&
      `The baseline cannot run: ${fault.cause} (${placeOf(fault)}). Open it to fix its faults, or choose another.`,
    result?.isComplete === false && SHORT,
    ...(result?.warnings ?? []),
  ]);

  const tell = (message: Message): void => dispatch({ type: "compare", message });
</script>

{#snippet sortable(name: keyof Model["tables"], label: string, table: Table)}
  <StudyTable
    {label}
    {table}
    arrangement={tables[name] ?? UNARRANGED}
    onarrange={(it) => tell({ type: "set", fields: { tables: { ...tables, [name]: it } } })}
  />
{/snippet}

{#snippet differences()}
  {#if changes?.table}
    <section class="card panel">
      <h2>What differs</h2>
      {@render sortable("changes", "What differs", changes.table)}
    </section>
  {/if}
{/snippet}

<JobPage
  action="Run comparison"
  {job}
  {runs}
  canStart={baseline !== null && !fault}
  hint="It runs B at first, and again once visits settle."
  {isStale}
  {notices}
  onset={(fields) => tell({ type: "set", fields: { runs: { ...runs, ...fields } } })}
  onstart={() => tell({ type: "start" })}
  onorder={tell}
>
  {#if baseline}
    {const kept = $derived(baseline)}
    <div class="choices">
      <Choices {view} />
      <button onclick={() => tell({ type: "swap" })}>Swap A and B</button>
      {#if replaced}
        {const earlier = $derived(replaced)}
        <button title={earlier.name} onclick={() => tell({ type: "keep", baseline: earlier })}>
          Bring back the last A
        </button>
      {/if}
      <span class="muted">Units in orange differ, or their games do.</span>
    </div>
    <div class="pair">
      {#each ["A", "B"] as letter (letter)}
        {#if (letter === "A") !== kept.isSwapped}
          <Side {letter} name={kept.name} role="as it was kept" view={kept.view} other={view}>
            <button onclick={() => tell({ type: "download-baseline" })}>Download {letter}</button>
          </Side>
        {:else}
          <Side {letter} name={openName} role="as it is now" {view} other={kept.view}>
            <button onclick={() => dispatch({ type: "go", page: "draw" })}>Edit floor</button>
            <button onclick={() => dispatch({ type: "go", page: "tune" })}>Edit settings</button>
          </Side>
        {/if}
      {/each}
    </div>

    <!-- What differs now must not stand among figures for another pair. -->
    {#if !result || isStale}{@render differences()}{/if}
    {#if result}
      <Result stale={isStale && STALE}>
        <h1>{result.scope}</h1>
        {#if !isStale}<Verdict sentences={result.verdict} />{/if}
        <section class="card panel">
          <h2>Win and profit</h2>
          <StudyTable label="Once settled" table={result.settled} />
          <StudyTable label="Win and profit" table={result.headline} />
        </section>
        {#if !isStale}{@render differences()}{/if}
        <section class="card panel">
          <h2>Change in expected win at first, by game</h2>
          <Gaps label="Change by game" gaps={result.gaps} />
          {@render sortable("games", "By game", result.games)}
        </section>
        <section class="card panel">
          <h2>Customers and risk</h2>
          <StudyTable label="Customers and risk" table={result.visits} />
        </section>
        <p class="muted">{result.provenance}</p>
      </Result>
    {/if}
  {:else}
    <Intro
      title="Which option earns more?"
      text="Keep a copy of this scenario as the baseline, A. Change the scenario on Draw and Tune, and come back to set the two side by side."
    >
      <Choices {view} isFirst />
    </Intro>
  {/if}
</JobPage>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .choices span {
    margin-left: auto;
    font-size: 13px;
  }
</style>
