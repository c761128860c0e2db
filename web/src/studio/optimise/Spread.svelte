<!-- One game's open tables as a grid of hours, beside its demand. It shows the accepted changes. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import type { AdvisedChange, Lever, PitSpread, TableSpread } from "../wire";

  interface Props {
    /** Each is "Fri 18:00", or only a time if every day is alike. */
    hours: string[];
    pits: PitSpread[];
    changes: AdvisedChange[];
  }

  interface Row {
    label: string;
    /** By the hour on the clock, counted from the grid's first. */
    cells: ({ shown: string; strength: number; isChanged: boolean } | undefined)[];
  }

  const { hours, pits, changes }: Props = $props();

  let chosenGame = $state("");
  let chosenDay = $state(0);

  const pit = $derived(pits.find(({ game }) => game === chosenGame) ?? pits[0]);
  const days = $derived(
    Array.from({ length: Math.ceil(hours.length / 24) }, (_, day) => ({
      label: hours[24 * day]?.slice(0, -6) || "Each day",
      hours: hours.slice(24 * day, 24 * day + 24).map((_, hour) => 24 * day + hour),
    })),
  );
  const day = $derived(days[chosenDay] ?? days[0]);

  const changesTo = (id: string, kind: Lever): boolean =>
    changes.some((change) => change.kind === kind && Object.hasOwn(change.units, id));

  /** Its minimum in an hour, or 0 while it is closed. */
  function minimum({ id, from, to }: TableSpread, hour: number): number {
    const [now = 0, advised = 0] = [from[hour], to[hour]];
    if ((changesTo(id, "tables") ? advised : now) === 0) return 0;
    return changesTo(id, "minimums") ? advised || now : now || advised;
  }

  function grids({ players, tables }: PitSpread): [string, string, Row[]][] {
    const open = (hour: number): number => tables.filter((it) => minimum(it, hour) > 0).length;
    const openNow = (hour: number): number => tables.filter((it) => it.from[hour]).length;
    const most = Math.max(...players, 1);
    const byDay = (cell: (hour: number) => Row["cells"][number]): Row[] =>
      days.map(({ label, hours }) => ({ label, cells: hours.map(cell) }));
    const demand = byDay((hour) => {
      const playing = players[hour] ?? 0;
      const shown = fixed(playing, playing < 9.95 ? 1 : 0);
      return { shown, strength: playing / most, isChanged: false };
    });
    const counts = byDay((hour) => ({
      shown: String(open(hour)),
      strength: open(hour) / tables.length,
      isChanged: open(hour) !== openNow(hour),
    }));
    const each = tables.map((table) => ({
      label: table.id,
      cells: (day?.hours ?? []).map((hour) => {
        const price = minimum(table, hour);
        const shown = price ? String(price) : "·";
        return { shown, strength: price ? 0.6 : 0, isChanged: price !== table.from[hour] };
      }),
    }));
    return [
      ["Players, with every table open", "demand", demand],
      ["Open tables", "open", counts],
      [`Each table's minimum${days.length > 1 ? ` from ${day?.label}` : ""}`, "open", each],
    ];
  }
</script>

<section class="card panel" aria-label="The spread">
  <header>
    <h2>The spread</h2>
    <select
      aria-label="Game"
      value={pit?.game}
      onchange={(event) => (chosenGame = event.currentTarget.value)}
    >
      {#each pits as { game } (game)}<option>{game}</option>{/each}
    </select>
    {#if days.length > 1}
      <select aria-label="Day" bind:value={chosenDay}>
        {#each days as { label }, place (place)}<option value={place}>{label}</option>{/each}
      </select>
    {/if}
    <span class="muted">A bold, underlined hour is one that changes.</span>
  </header>
  {#each pit ? grids(pit) : [] as [caption, colour, rows] (caption)}
    <table class={colour}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td></td>
          {#each hours.slice(0, 24) as hour (hour)}<th scope="col">{hour.slice(-5, -3)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { label, cells }, place (place)}
          <tr>
            <th scope="row" title={label}>{label}</th>
            {#each cells as cell, hour (hour)}
              <td class={{ changed: cell?.isChanged }} style:--strength={cell?.strength}>
                {cell?.shown}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    font-size: 13px;
  }

  table {
    --colour: var(--accent);
    min-width: 760px;
    table-layout: fixed;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .demand {
    --colour: #e69f00;
  }

  caption {
    font-size: 13px;
    font-weight: 600;
    text-align: left;
  }

  th,
  td {
    padding: 2px 0;
    overflow: hidden;
    border: 1px solid var(--surface);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  tr > :first-child {
    width: 110px;
    text-align: left;
  }

  tbody td {
    background: color-mix(in srgb, var(--colour) calc(var(--strength) * 45%), transparent);
  }

  .changed {
    box-shadow: inset 0 -2px var(--text);
    font-weight: 700;
  }
</style>
