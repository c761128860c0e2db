<!-- The floor, coloured by one column. A click on a unit chooses it, or lets it go. -->
<script lang="ts">
  import type { Column } from "../../ui/table";
  import FloorStage from "../floor/FloorStage.svelte";
  import type { Point } from "../floor/geometry";
  import type { Brush } from "../floor/picture";
  import { boxInRow, unitAt } from "../floor/units";
  import { store } from "../store.svelte";
  import type { Sketch } from "../wire";
  import { colouringOf } from "./colouring";
  import type { Row } from "./rows";

  interface Props {
    sketch: Sketch;
    /** Those to colour. */
    rows: Row[];
    chosen: Row[];
    columns: Column<Row>[];
    colouredBy: Column<Row>;
    oncolour: (title: string) => void;
    onpick: (row: Row) => void;
  }

  const { sketch, rows, chosen, columns, colouredBy, oncolour, onpick }: Props = $props();

  let pointed: Row | undefined = $state.raw();

  const palette = $derived(store.model.palette);
  const { colours, legend } = $derived(colouringOf(rows, colouredBy, palette));
  const tint = $derived(colours.get.bind(colours));
  const outline = $derived.by(() => {
    const boxes = chosen.map(({ bank, place }) => boxInRow(bank, place));
    return (context: Brush["context"], scale: number): void => {
      context.strokeStyle = palette.danger;
      context.lineWidth = 2 / scale;
      for (const { at, size } of boxes) context.strokeRect(...at, ...size);
    };
  });

  function rowAt(at: Point | null): Row | undefined {
    const unit = at && unitAt(sketch, at);
    return rows.find((row) => row.unit === unit);
  }

  function pick(at: Point): void {
    const row = rowAt(at);
    if (row) onpick(row);
  }
</script>

<section aria-label="The floor">
  <header>
    <label>
      <span class="muted">Colour by</span>
      <select value={colouredBy.title} onchange={(event) => oncolour(event.currentTarget.value)}>
        {#each columns as { title } (title)}<option>{title}</option>{/each}
      </select>
    </label>
    <ul aria-label="Legend">
      {#each legend as { label, colour } (colour + label)}
        <li><i style:background={colour}></i>{label}</li>
      {/each}
    </ul>
    {#if pointed}
      <strong>{pointed.id}: {(colouredBy.text ?? colouredBy.value)(pointed)}</strong>
    {/if}
  </header>
  <div>
    <FloorStage
      {sketch}
      {tint}
      paint={outline}
      cursor={pointed ? "pointer" : "default"}
      onhover={(at) => (pointed = rowAt(at))}
      onpick={pick}
    />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    font-size: 13px;
  }

  header,
  label,
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  header {
    position: relative;
    flex-wrap: wrap;
    gap: 4px 16px;
    padding: 6px 20px;
    background: var(--sunken);
  }

  ul {
    flex-wrap: wrap;
    gap: 0 12px;
    margin: 0;
    padding: 0;
  }

  i {
    width: 11px;
    height: 11px;
    outline: 1px solid var(--line-strong);
  }

  strong {
    position: absolute;
    z-index: 1;
    top: 100%;
    background: var(--sunken);
    pointer-events: none;
  }
</style>
