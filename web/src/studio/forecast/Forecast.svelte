<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import Progress from "../../ui/Progress.svelte";
  import WholeField from "../../ui/WholeField.svelte";
  import NotRunnable from "../shell/NotRunnable.svelte";
  import { dispatch, store } from "../store.svelte";
  import { MAX_SEED } from "../watch/model";
  import type { View } from "../wire";
  import Distribution from "./Distribution.svelte";
  import FanChart from "./FanChart.svelte";
  import Headline from "./Headline.svelte";
  import { isUnderWay, MAX_RUNS, type Message } from "./model";
  import Runs from "./Runs.svelte";
  import Tables from "./Tables.svelte";
  import { title } from "./wording";

  const { view }: { view: View } = $props();

  const palette = $derived(store.model.palette);
  const isConnected = $derived(store.model.connection === "open");
  const { runs, seed, job, bar, run, tables } = $derived(store.model.forecast);
  const result = $derived(job?.result ?? null);
  const done = $derived(result?.runs ?? 0);
  const isStale = $derived(result !== null && result.hash !== view.hash);

  function tell(message: Message): void {
    dispatch({ type: "forecast", message });
  }

  function set(fields: Extract<Message, { type: "set" }>["fields"]): void {
    tell({ type: "set", fields });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    tell({ type: "start" });
  }
</script>

{#if view.faults.length > 0}
  <NotRunnable faults={view.faults} />
{:else}
  <div class="page" data-forecast={job?.state ?? "none"}>
    <form aria-label="Forecast" {onsubmit}>
      <WholeField
        label="Runs"
        value={String(runs)}
        min={1}
        max={MAX_RUNS}
        onchange={(value) => set({ runs: Number(value) })}
      />
      <WholeField label="Seed" value={seed} max={MAX_SEED} onchange={(seed) => set({ seed })} />
      <button class="primary" disabled={isUnderWay(job) || !isConnected}>Run forecast</button>
      {#if job && isUnderWay(job)}
        <Progress
          {done}
          total={job.runs}
          noun="run"
          isStopping={job.state === "stopping"}
          oncancel={() => tell({ type: "cancel" })}
        />
      {:else}
        <span class="muted">Four times as many runs halve the simulation error.</span>
      {/if}
    </form>

    <div class="scroller">
      <div class="report">
        <div class="notices" role="status">
          {#if isStale}
            <p class="notice">
              This forecast is for an earlier version of the scenario. Run it again to bring it up
              to date and to watch its runs.
            </p>
          {/if}
          {#if job && !isUnderWay(job) && done < job.runs && job.faults.length === 0}
            <p class="notice">
              {job.state === "lost" ? "The connection was lost" : "Cancelled"} after {fixed(done)} of
              {several(job.runs, "run")}.
              {#if result}The figures rest on those alone.{/if}
            </p>
          {/if}
        </div>

        {#if job?.faults.length}
          <NotRunnable faults={job.faults} />
        {:else if result}
          <h1>{title(result)}</h1>
          <div class="pair top">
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
          <Tables
            {result}
            {tables}
            onarrange={(table, arrangement) => tell({ type: "arrange", table, arrangement })}
          />
          <p class="muted">
            Seed {result.seed}, scenario {result.hash}, model revision {result.modelRevision}.
          </p>
        {:else}
          <section class="empty">
            <h1>{isUnderWay(job) ? "Making the first runs…" : "What will this floor earn?"}</h1>
            <p class="muted">
              A forecast plays the scenario many times, each with different luck. It shows the win
              to expect, how far luck can move it, and which games and units earn it.
            </p>
          </section>
        {/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  form {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 10px max(20px, 50% - 600px);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .scroller {
    overflow-y: auto;
  }

  .report {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 1240px;
    margin: 0 auto;
    padding: 4px 20px 28px;
  }

  .notices p {
    margin-top: 12px;
  }

  h1 {
    font-size: 18px;
    overflow-wrap: anywhere;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px;
  }

  .top {
    grid-template-columns: 5fr 3fr;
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

  .empty {
    display: grid;
    gap: 8px;
    max-width: 460px;
    margin: 18vh auto 0;
    text-align: center;
  }
</style>
