<!-- The dated events on a calendar, on which they are also added. Their fields are below it. -->
<script lang="ts">
  import Icon from "../../../ui/Icon.svelte";
  import { NEXT, PREVIOUS } from "../../../ui/icons";
  import type { View } from "../../wire";

  import { make, tell } from "../form/context";
  import { DAYS } from "../hours";
  import { tune } from "../model";
  import { freeName } from "../values";
  import { type DatedEvent, EVENTS, eventsOf, monthAfter, startOf } from "./events";

  const MONTHS_SHOWN = 4;
  const FIRST_FACTOR = 1.2;

  const { view }: { view: View } = $props();

  let ahead = $state(0);
  /** The place of the event that was last clicked or added. */
  let current: number | undefined = $state();

  const [events, start] = $derived([eventsOf(view), startOf(view)]);
  const months = $derived(
    Array.from({ length: MONTHS_SHOWN }, (_, place) => monthAfter(start, ahead + place)),
  );

  const eventsOn = (date: string): DatedEvent[] =>
    events.filter(({ from, to }) => from <= date && date <= to);

  function pick(date: string, stretches: boolean): void {
    const stretched = stretches ? events[current ?? -1] : undefined;
    if (stretched) {
      const { index, from, to } = stretched;
      const ends = Object.entries(date < from ? { from: date, to } : { to: date });
      const edits = ends.map(([end, value]) => ({
        op: "set" as const,
        path: [...EVENTS, index, end],
        value,
      }));
      return make({ intent: { type: "edits", edits } });
    }
    const [found] = eventsOn(date);
    current = found?.index ?? events.length;
    const reveal = { type: "reveal" as const, path: [...EVENTS, current, "factor"] };
    if (found) return tell(reveal);
    const id = freeName(
      "event",
      events.map(({ name }) => name),
    );
    const edit = {
      op: "append" as const,
      path: EVENTS,
      value: { id, from: date, factor: FIRST_FACTOR },
    };
    make({ intent: { type: "edits", edits: [edit] }, ifMade: tune(reveal) });
  }
</script>

{#snippet turn(name: string, by: number, path: string)}
  <button class="quiet" aria-label={name} onclick={() => (ahead += by)}><Icon {path} /></button>
{/snippet}

<section aria-label="Calendar">
  <header>
    <p class="muted">
      Click a day to add an event, such as a concert or a closure. Shift-click another to stretch it
      there.
    </p>
    {@render turn("Earlier months", -MONTHS_SHOWN, PREVIOUS)}
    {@render turn("Later months", MONTHS_SHOWN, NEXT)}
  </header>
  <div class="months">
    {#each months as { title, weekday, dates } (title)}
      <div class="month" role="group" aria-label={title}>
        <h2>{title}</h2>
        {#each DAYS as day (day)}<small class="muted">{day.slice(0, 2)}</small>{/each}
        {#each dates as date, place (date)}
          {const own = $derived(eventsOn(date))}
          {const factor = $derived(own.reduce((all, it) => all * it.factor, 1))}
          {const label = $derived(
            [date, ...own.map((it) => `${it.name} × ${it.factor}`)].join(", "),
          )}
          <button
            class={["quiet", { event: own.length > 0, quieter: factor < 1, closed: factor === 0 }]}
            style:grid-column={place === 0 ? weekday + 1 : undefined}
            aria-label={label}
            title={label}
            onclick={({ shiftKey }) => pick(date, shiftKey)}
          >
            {place + 1}
          </button>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    font-size: 13px;
  }

  p {
    flex: 1;
  }

  .months {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(175px, 1fr));
    gap: 10px 22px;
    margin: 4px 0 14px;
  }

  .month {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    align-content: start;
    gap: 1px;
    text-align: center;
  }

  h2 {
    grid-column: 1 / -1;
    font-size: 13px;
  }

  .month button {
    min-width: 0;
    min-height: 26px;
    padding: 0;
    font-size: 12px;
    font-weight: 400;
    user-select: none;
  }

  .month .event,
  .month .event:hover:enabled {
    background: var(--tone, var(--accent));
    color: var(--surface);
    font-weight: 600;
  }

  .quieter {
    --tone: var(--warning);
  }

  .closed {
    --tone: var(--danger);
    text-decoration: line-through;
  }
</style>
