<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import { hasHeldEdits } from "../document/model";
  import Intro from "../job/Intro.svelte";
  import { isUnderWay } from "../job/job";
  import JobPage from "../job/JobPage.svelte";
  import Result from "../job/Result.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { View } from "../wire";
  import DayChart from "./DayChart.svelte";
  import Distribution from "./Distribution.svelte";
  import FanChart from "./FanChart.svelte";
  import Headline from "./Headline.svelte";
  import type { Message } from "./model";
  import Runs from "./Runs.svelte";
  import Tables from "./Tables.svelte";
  import { title } from "./wording";

  const STALE =
    "This forecast is for another version of the scenario. Run it again to bring it up to date and to watch its runs.";

  const { view }: { view: View } = $props();

  const palette = $derived(store.model.palette);
  const { runs, job, bar, run, tables } = $derived(store.model.forecast);
  const result = $derived(job?.result ?? null);
  const isStale = $derived(
    result !== null && (result.hash !== view.hash || hasHeldEdits(store.model)),
  );
  const shortfall = $derived.by(() => {
    if (result?.lacksDays) return "Cancelled early. The figures rest on too few simulated days.";
    if (!job || !result || isUnderWay(job) || result.runs === result.plannedRuns) return false;
    const cause = job.state === "lost" ? "The connection was lost" : "Cancelled";
    const made = `${fixed(result.runs)} of ${several(result.plannedRuns, "run")}`;
    return `${cause} after ${made}. The figures rest on those alone.`;
  });

  function tell(message: Message): void {
    dispatch({ type: "forecast", message });
  }

  function set(fields: Extract<Message, { type: "set" }>["fields"]): void {
    tell({ type: "set", fields });
  }
</script>

<JobPage
  action="Run forecast"
  {job}
  {runs}
  hint="At Auto, over 14 days are composed from a sample."
  {isStale}
  notices={[shortfall, ...(result?.notices ?? [])]}
  onset={(fields) => set({ runs: { ...runs, ...fields } })}
  onstart={() => tell({ type: "start" })}
  onorder={tell}
>
  {#if result}
    <Result stale={isStale && STALE}>
      <h1>{title(result)}</h1>
      <div class="top">
        <Headline {result} />
        <Runs {result} {bar} {run} {isStale} onset={set} />
      </div>
      <div class="pair">
        <section class="card chart">
          <h2>Distribution of win <small class="muted">Click a bar for its runs</small></h2>
          <Distribution {result} {palette} onpick={(bar) => set({ bar })} />
        </section>
        <section class="card chart">
          <h2>Win over time</h2>
          <FanChart {result} {palette} />
        </section>
      </div>
      {#if result.days.length > 3}
        <section class="card chart">
          <h2>Win by day</h2>
          <DayChart {result} {palette} />
        </section>
      {/if}
      <Tables
        {result}
        {tables}
        onarrange={(table, arrangement) => tell({ type: "arrange", table, arrangement })}
      />
      <p class="muted">
        Seed {result.seed}, scenario {result.hash}, model revision {result.modelRevision}.
      </p>
    </Result>
  {:else}
    <Intro
      title={isUnderWay(job) ? "Simulating…" : "What will this floor earn?"}
      text="A forecast plays the scenario many times, each with different luck. It shows the win to expect, how far luck can move it, and which games and units earn it."
    />
  {/if}
</JobPage>

<style>
  .top {
    display: grid;
    grid-template-columns: 5fr 3fr;
    gap: 14px;
  }

  .chart {
    display: grid;
    grid-template: auto 250px / minmax(0, 1fr);
    gap: 8px;
  }

  small {
    float: right;
    font-size: 12px;
    font-weight: 400;
  }

  @media (width < 900px) {
    .top {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
