<script lang="ts">
  import { several } from "../../ui/format";
  import { hasHeldEdits, hasWaitingEdits, perform } from "../document/model";
  import Intro from "../job/Intro.svelte";
  import { isUnderWay } from "../job/job";
  import JobPage from "../job/JobPage.svelte";
  import Result from "../job/Result.svelte";
  import StudyTable from "../job/StudyTable.svelte";
  import Verdict from "../job/Verdict.svelte";
  import { dispatch, store } from "../store.svelte";
  import type { View } from "../wire";
  import Changes from "./Changes.svelte";
  import MarkedFloor from "./MarkedFloor.svelte";
  import type { Message, Settings } from "./model";
  import Scope from "./Scope.svelte";
  import Spread from "./Spread.svelte";
  import { accepted } from "./update";

  const STALE =
    "This advice is for another version of the scenario. Search again to bring it up to date.";

  const { view }: { view: View } = $props();

  const model = $derived(store.model.optimise);
  const { settings, job, rejected, rota } = $derived(model);
  const result = $derived(job?.result);
  const taken = $derived(accepted(model));
  const isMade = $derived(view.hash !== job?.basis && view.hash === model.appliedHash);
  const isStale = $derived(hasHeldEdits(store.model) || (view.hash !== job?.basis && !isMade));
  const isFixed = $derived(isUnderWay(job) || isMade || isStale);
  const onFloor = $derived(taken.filter(({ kind }) => kind === "slots" || kind === "layout"));

  const tell = (message: Message): void => dispatch({ type: "optimise", message });
  const set = (fields: Extract<Message, { type: "set" }>["fields"]): void =>
    tell({ type: "set", fields });
  const choose = (fields: Partial<Settings>): void => set({ settings: { ...settings, ...fields } });
</script>

<JobPage
  action="Search"
  {job}
  runs={{ seed: settings.seed }}
  canStart={settings.levers.length > 0}
  hint="A search takes a few minutes. Cancel keeps the best so far."
  {isStale}
  notices={result?.warnings}
  onset={({ seed = settings.seed }) => choose({ seed })}
  onstart={() => tell({ type: "start" })}
  onorder={tell}
>
  {#if !job}
    <Intro
      title="What should I change?"
      text="A search tries changes on the simulated floor, keeps those that earn more once customers have settled, and checks them on fresh seeds. You then take the ones that you like."
    />
  {/if}
  <Scope {settings} onchange={choose} />
  {#if result}
    <Result stale={isStale && STALE}>
      <Verdict sentences={result.verdict} />
      {#if result.changes.length > 0}
        <Changes
          changes={result.changes}
          {rejected}
          {isFixed}
          onreject={(rejected) => set({ rejected })}
        >
          {#if isMade}
            <span role="status">The scenario now has {several(taken.length, "change")}.</span>
            <button onclick={() => dispatch(perform({ type: "undo" }))}>Take them back</button>
          {:else}
            <button
              class="primary"
              disabled={isFixed || taken.length === 0 || hasWaitingEdits(store.model.document)}
              onclick={() => tell({ type: "apply" })}
            >
              Make {several(taken.length, "change")}
            </button>
          {/if}
        </Changes>
      {/if}
      {#if onFloor.length > 0 && !isStale}<MarkedFloor {view} changes={onFloor} />{/if}
      {#if result.spread.length > 0}
        <Spread hours={result.hours} pits={result.spread} changes={taken} />
      {/if}
      {#if result.rota}
        <section class="card panel">
          <h2>The rota{rejected.length > 0 ? ", with every change made" : ""}</h2>
          <StudyTable
            label="Rota"
            table={result.rota}
            arrangement={rota}
            onarrange={(rota) => set({ rota })}
          />
        </section>
      {/if}
      {#if !isUnderWay(job)}<p class="muted">{result.provenance}</p>{/if}
    </Result>
  {/if}
</JobPage>
