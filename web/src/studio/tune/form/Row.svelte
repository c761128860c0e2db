<!-- The layout of a field: its label and help, and beside or below them its control. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Prose from "../../../ui/Prose.svelte";
  import { getShared } from "./context";

  interface Props {
    id: string;
    label: string;
    help: string;
    /** The range and the default. */
    facts?: string;
    /** A cell is a part of another field. */
    isCell?: boolean;
    /** Whether the control needs the whole width. */
    isWide?: boolean;
    /** Whether a cell wants more room than its neighbours. */
    isLong?: boolean;
    /** Whether the help is left to a tooltip. */
    isTerse?: boolean;
    children: Snippet;
    tool?: Snippet;
    faults?: Snippet;
  }

  const { id, label, help, facts, isCell, isWide, isLong, isTerse, children, tool, faults }: Props =
    $props();

  const shared = getShared();
  const isHidden = $derived(isTerse || !shared.showsHelp);
</script>

<div
  class={[
    "field",
    isCell ? "cell" : shared.isCompact ? "compact" : "full",
    { wide: isWide, long: isLong },
  ]}
  data-path={id}
>
  <label for="field:{id}" title={isHidden ? `${help} ${facts ?? ""}` : undefined}>{label}</label>
  <div class="control">{@render children()}</div>
  <div class="tool">{@render tool?.()}</div>
  <p id="help:{id}" class={isHidden ? "for-screen-readers" : "help muted"}>
    <Prose text={help} />
    {#if facts}<span class="facts"><Prose text={facts} /></span>{/if}
  </p>
  {@render faults?.()}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    align-content: start;
    align-items: start;
    min-width: 0;
  }

  label {
    grid-area: label;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  .control {
    display: flex;
    flex-wrap: wrap;
    grid-area: control;
    align-items: start;
    gap: 6px;
    min-width: 0;
  }

  .tool {
    display: flex;
    grid-area: tool;
    justify-content: end;
  }

  .help {
    grid-area: help;
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  .facts :global(code),
  .cell :global(code) {
    font-size: 11px;
  }

  .facts {
    display: block;
    font-size: 11.5px;
    font-variant-numeric: tabular-nums;
  }

  .full {
    grid-template:
      "label . control tool" auto
      "help . control tool" 1fr / minmax(0, 1fr) 24px minmax(0, 1.15fr) 30px;
    padding: 11px 0;
    border-top: 1px solid var(--line);
  }

  .full.wide {
    grid-template: "label tool" auto "help tool" auto "control control" auto / minmax(0, 1fr) 30px;
  }

  .full.wide > .control {
    margin-top: 8px;
  }

  .compact {
    grid-template: "label control tool" auto "help help help" auto / 68px minmax(0, 1fr) auto;
    padding: 3px 0;
    font-size: 13px;
  }

  .compact > label {
    padding: 5px 4px 5px 0;
  }

  .compact.wide {
    grid-template: "label tool" auto "control control" auto "help help" auto / minmax(0, 1fr) auto;
  }

  .cell {
    grid-template: "label label" auto "control tool" auto "help help" auto / minmax(0, 1fr) auto;
    flex: 1 1 8em;
    gap: 2px 0;
  }

  .cell.long {
    flex: 5 1 18em;
  }

  .cell.wide {
    grid-column: 1 / -1;
    flex-basis: 100%;
  }

  .cell > label {
    font-size: 12px;
  }

  .cell > .help {
    font-size: 11.5px;
  }
</style>
