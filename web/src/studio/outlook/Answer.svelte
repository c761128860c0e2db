<!-- One figure's forecast, budget, findings and back-test. -->
<script lang="ts">
  import Prose from "../../ui/Prose.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import Verdict from "../job/Verdict.svelte";
  import type { OutlookView, Table } from "../wire";
  import Choice from "../../ui/Choice.svelte";
  import Fan from "./Fan.svelte";
  import Findings from "./Findings.svelte";
  import type { Viewing } from "./model";
  import { tell } from "./tell";

  interface Props {
    view: OutlookView;
    viewing: Viewing;
    isStale: boolean;
  }

  const { view, viewing, isStale }: Props = $props();

  const by = $derived(view.by);
  const shown = $derived(
    view.figures.find(({ figure }) => figure === viewing.figure) ?? view.figures[0],
  );

  const look = (viewing: Partial<Viewing>): void => tell({ type: "view", viewing });

  /** The button that led here has gone, and would leave the keyboard at the top of the page. */
  function takeLostFocus(title: HTMLElement): void {
    if (document.activeElement === document.body) title.focus();
  }
</script>

{#snippet forecast(label: string, table: Table)}
  <section class="card panel periods">
    <h2>{label}</h2>
    <StudyTable {label} {table} />
  </section>
{/snippet}

{#if shown}
  {const { label, history, periods, findings, backtest } = $derived(shown.series)}
  {const events = $derived(findings.slice(0, shown.events))}
  {const past = $derived(history.slice(viewing.showsAllHistory ? 0 : shown.older))}
  <div class={["answer", { stale: isStale }]} aria-busy={isStale}>
    <header>
      <div>
        <h1 tabindex="-1" {@attach takeLostFocus}>{view.title}</h1>
        <p class="muted">{view.scope}</p>
      </div>
      {#if view.figures.length > 1}
        <Choice
          label="Figure"
          options={view.figures.map((it) => ({ value: it.figure, label: it.series.label }))}
          chosen={shown.figure}
          onchoose={(figure) => look({ figure })}
        />
      {/if}
    </header>
    {#each view.notes as note (note)}<p class="notice"><Prose text={note} asGiven /></p>{/each}

    <dl>
      {#each shown.highlights as [name, figure, remark], place (place)}
        <div class="card">
          <dt class="muted">{name}</dt>
          <dd class="figure">{figure}</dd>
          <dd class="muted">{remark}</dd>
        </div>
      {/each}
    </dl>

    <section class="card panel" aria-label="History and forecast">
      <header>
        <h2>{label} by {by}</h2>
        {#if shown.older > 0}
          <label>
            <input
              type="checkbox"
              checked={viewing.showsAllHistory}
              onchange={(event) => look({ showsAllHistory: event.currentTarget.checked })}
            />
            Show the whole history
          </label>
        {/if}
      </header>
      <div class="chart">
        <Fan label="{label}: history and forecast" {by} {past} forecasts={periods} {events} />
      </div>
      <Findings {findings} events={shown.events} />
    </section>
    <Verdict sentences={shown.verdict} />

    {#if shown.periods}{@render forecast(`Forecast by ${by}`, shown.periods)}{/if}
    {@render forecast("Budget by month", shown.budget)}
    <section class="card panel">
      <h2>Back-test</h2>
      <div class="pair">
        <div class="panel"><StudyTable label="Back-test" table={shown.backtest} /></div>
        {#if backtest.trials.length > 1}
          <div class="chart small">
            <Fan
              label="Past forecasts beside what happened"
              {by}
              past={backtest.trials.map(({ from, actual }) => ({ from, value: actual }))}
              forecasts={backtest.trials}
            />
          </div>
        {/if}
      </div>
    </section>
  </div>
{/if}

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
  }

  .stale {
    opacity: 0.4;
    filter: grayscale(1);
  }

  h1 {
    outline: none;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 16px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 14px;
    margin: 0;
    font-size: 13px;
  }

  dl .card {
    padding-block: 12px;
  }

  dd {
    margin: 0;
  }

  .figure {
    font-size: clamp(17px, 2.2vw, 26px);
    font-weight: 600;
  }

  .chart {
    height: clamp(240px, min(38vh, 70vw), 380px);
  }

  .small {
    height: 200px;
  }

  .periods {
    white-space: nowrap;
  }

  .periods :global(p) {
    white-space: normal;
  }

  @media (width < 520px) {
    .periods {
      font-size: 12px;
    }

    .periods :global(:is(th, td)) {
      padding-inline: 4px;
    }
  }
</style>
