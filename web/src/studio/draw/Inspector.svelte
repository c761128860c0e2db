<!-- The form for what is selected, or for the floor itself, and the faults. -->
<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import { isMachine } from "../games";
  import FaultList from "../shell/FaultList.svelte";
  import EntryForm from "../tune/EntryForm.svelte";
  import type { Setup, View } from "../wire";
  import type { Model } from "./model";
  import { drawn, type Entry, keyOf, sketchOf } from "./things";
  import Tracing from "./Tracing.svelte";

  const { setup, view, model }: { setup: Setup; view: View; model: Model } = $props();

  const selection = $derived(model.selection);
  const [first, second] = $derived(selection);
  const selected = $derived(sketchOf(view.sketch, drawn(view.sketch, selection)));

  function nameOf({ list }: Entry): string {
    const [bank] = selected.banks;
    if (list !== "units") return list === "walls" ? "Wall" : "Door";
    if (bank && isMachine(bank.kind)) return bank.step ? "Bank of slots" : "Slot";
    return bank?.step ? "Row of tables" : "Table";
  }

  function census({ walls, doors, banks }: View["sketch"]): string {
    const units = (areSlots: boolean): number =>
      banks.reduce((sum, bank) => sum + (isMachine(bank.kind) === areSlots ? bank.count : 0), 0);
    const counts = {
      slot: units(true),
      table: units(false),
      door: doors.length,
      wall: walls.length,
    };
    const present = Object.entries(counts).filter(([, count]) => count > 0);
    return present.map(([noun, count]) => several(count, noun)).join(", ");
  }
</script>

<aside aria-label="Details">
  <div class="form" data-own-keys>
    {#if second}
      <header>
        <h2>{fixed(selection.length)} things</h2>
        <p class="muted">{census(selected)}</p>
      </header>
      <p class="muted">They move, turn, duplicate and delete together.</p>
    {:else if first}
      <h2>{nameOf(first)}</h2>
      {#key keyOf(first)}<EntryForm {setup} {view} path={[first.list, first.index]} />{/key}
    {:else}
      <header>
        <h2>Floor</h2>
        <p class="muted">{census(view.sketch) || "Nothing is on it yet."}</p>
      </header>
      <EntryForm {setup} {view} path={["floor"]} />
      <Tracing {model} sketch={view.sketch} />
    {/if}
  </div>
  <section aria-label="Faults">
    {#if view.faults.length > 0}
      <h3>{several(view.faults.length, "fault")}</h3>
      <div class="faults"><FaultList faults={view.faults} /></div>
    {:else}
      <p class="muted">No faults. It is ready to run.</p>
    {/if}
  </section>
</aside>

<style>
  aside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .form {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 14px;
    overflow-y: auto;
  }

  p {
    font-size: 13px;
  }

  section {
    border-top: 1px solid var(--line);
  }

  section > :is(h3, p) {
    padding: 7px 14px;
  }

  .faults {
    max-height: 28vh;
    padding: 0 4px 4px;
    overflow-y: auto;
  }
</style>
