<!-- One export: what was recognised, what to beware of, and the controls that overrule it. -->
<script lang="ts">
  import { fixed, several } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { CROSS } from "../../ui/icons";
  import Faults from "../job/Faults.svelte";
  import { labelOf } from "../tune/wording";
  import Advice from "./Advice.svelte";
  import Answers from "./Answers.svelte";
  import Columns from "./Columns.svelte";
  import { getRecords } from "./context";
  import { ASSUMPTIONS, controlId, CONTROLS, type Flag, hintsOf, linkOf } from "./flags";
  import type { Export, Hints } from "./model";

  const KINDS = ["door-counts", "head-counts", "slot-meters", "table-ratings", "takings"];
  /** These offer names, which are shown as they are written. */
  const NAMED = ["sheet", "zone", "property"];
  const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];

  /** For an outlook the controls are folded away until needed, and the page chooses the property. */
  const { file, isForOutlook = false }: { file: Export; isForOutlook?: boolean } = $props();
  const { tell } = getRecords();

  const { id, name, hints, reading } = $derived(file);
  const read = $derived(reading?.inspection);
  const summary = $derived.by(() => {
    if (!read) return "";
    const hours = read.first ? `, ${read.first} to ${read.last}` : "";
    const period = read.kind === "takings" ? hours.replaceAll(" 00:00", "") : hours;
    const left = read.rows_left_out > 0 ? `; ${fixed(read.rows_left_out)} left out` : "";
    return `${several(read.rows, "row")} of ${read.kind.replace("-", " ")}${period}${left}`;
  });
  const dayStarts = $derived(
    hints.dayStarts === null ? "" : new Date(hints.dayStarts * 60_000).toISOString().slice(11, 16),
  );

  const hint = (hints: Partial<Hints>): void => tell({ type: "hint", id, hints });

  function choose(key: keyof Hints, value: string): void {
    // Another kind or sheet has other columns.
    const columns = key === "kind" || key === "sheet" ? {} : hints.columns;
    hint({ columns, [key]: value || null });
  }

  function assume(list: HTMLSelectElement): void {
    hint(hintsOf(linkOf("assume", list.value), file) ?? {});
    list.value = "";
  }
</script>

{#snippet sentence(text: string)}<Advice {text} file={id} />{/snippet}

{#snippet list(
  flag: Flag,
  key: "kind" | "dates" | "decimal" | "sheet" | "zone" | "property",
  values: string[],
  found?: string | null,
)}
  <div>
    <label class="muted" for={controlId(id, flag)}>{CONTROLS[flag]}</label>
    <select
      id={controlId(id, flag)}
      value={hints[key] ?? ""}
      onchange={(event) => choose(key, event.currentTarget.value)}
    >
      <option value="">
        {found && !hints[key] ? `${labelOf(found)} (recognised)` : "Automatic"}
      </option>
      {#each values as value (value)}
        <option {value}>{NAMED.includes(key) ? value : labelOf(value)}</option>
      {/each}
    </select>
  </div>
{/snippet}

<section class="card panel" aria-label={name} aria-busy={file.isDue}>
  <header>
    <h2>{name}</h2>
    <span class="muted">{file.isDue ? "Not read yet" : summary}</span>
    <button class="quiet" aria-label="Remove {name}" onclick={() => tell({ type: "remove", id })}>
      <Icon path={CROSS} />
    </button>
  </header>
  {#if reading}
    <Faults faults={reading.faults} {sentence} />
    {#if read?.warnings.length}
      <ul class="notice">
        {#each read.warnings as warning, index (index)}<li>{@render sentence(warning)}.</li>{/each}
      </ul>
    {/if}
    <Answers {file} />
    <details open={!isForOutlook}>
      <summary>How it is read</summary>
      <div class="panel">
        <div class="controls">
          {@render list("as", "kind", KINDS, reading.heading.kind)}
          {@render list("dates", "dates", ["day-first", "month-first", "year-first"], read?.dates)}
          {@render list("decimal", "decimal", ["point", "comma"], read?.decimal)}
          <div>
            <label class="muted" for={controlId(id, "day-starts")}>{CONTROLS["day-starts"]}</label>
            <input
              id={controlId(id, "day-starts")}
              type="time"
              title="For gaming dates: an earlier time belongs to the next calendar day"
              value={dayStarts}
              onchange={({ currentTarget: field }) =>
                hint({ dayStarts: field.value ? field.valueAsNumber / 60_000 : null })}
            />
          </div>
          {@render list("zone", "zone", ZONES)}
          <div>
            <label class="muted" for="assume-{id}">Assume</label>
            <select id="assume-{id}" onchange={(event) => assume(event.currentTarget)}>
              <option value="" hidden>Add an answer…</option>
              {#each Object.entries(ASSUMPTIONS) as [value, label] (value)}<option {value}>
                  {label}
                </option>{/each}
            </select>
          </div>
          {#if !isForOutlook && read && read.properties.length > 1}
            {@render list("property", "property", read.properties)}
          {/if}
          {#if reading.heading.sheets.length > 0}
            {@render list("sheet", "sheet", reading.heading.sheets)}
          {/if}
        </div>
        <Columns {file} {reading} />
        {#if read?.unused_columns.length}
          <p class="muted">Not used: {read.unused_columns.join(", ")}.</p>
        {/if}
      </div>
    </details>
  {/if}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
    overflow-wrap: anywhere;
  }

  header button {
    margin-left: auto;
  }

  ul {
    margin: 0;
    padding-left: 28px;
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }

  details .panel {
    margin-top: 8px;
    overflow: visible;
  }

  summary,
  p,
  ul {
    font-size: 13px;
  }

  section :global {
    .controls {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
      align-items: start;
      gap: 8px 14px;
      font-size: 13px;
    }

    .controls > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
    }
  }
</style>
