<!-- The engine's reading of an arrival curve: one day, or the week if its days differ. -->
<script lang="ts">
  import Chart from "../../../ui/Chart.svelte";
  import { fixed, timeOfDay } from "../../../ui/format";
  import { store } from "../../store.svelte";
  import type { JsonValue, Step } from "../../wire";
  import { getShared, tell } from "../form/context";
  import Faults from "../form/Faults.svelte";
  import { DAYS } from "../hours";
  import { isAt, isSame } from "../values";

  const SAMPLES_AN_HOUR = 6;
  const SAMPLES_A_DAY = 24 * SAMPLES_AN_HOUR;

  interface Props {
    path: Step[];
    curve: JsonValue;
    /** Once it is, the field shows any fault in it. */
    isApplied: boolean;
  }

  const { path, curve, isApplied }: Props = $props();

  const shared = getShared();
  const palette = $derived(store.model.palette);
  const inquiry = $derived(store.model.tune.inquiries.curve);
  const plot = $derived(isAt(inquiry.answered?.path ?? [], path) ? inquiry.answer : null);
  const week = $derived(plot?.perHour ?? []);
  const isDaily = $derived(
    week.every((rate, index) => Math.abs(rate - (week[index % SAMPLES_A_DAY] ?? 0)) < 1e-6),
  );
  const rates = $derived(isDaily ? week.slice(0, SAMPLES_A_DAY) : week);
  const people = $derived(rates.reduce((sum, rate) => sum + rate, 0) / SAMPLES_AN_HOUR);

  $effect(() => tell({ type: "ask", topic: "curve", question: { path, value: curve } }));

  const clock = (hour: number): string => timeOfDay(new Date(Math.round(hour * 60) * 60_000));
  const weekday = (hour: number): string => DAYS[Math.floor(hour / 24)]?.slice(0, 3) ?? "";
</script>

<figure aria-busy={!isSame(inquiry.answered?.value, curve)}>
  <div style:height={shared.isCompact ? "120px" : "180px"}>
    {#if rates.length > 0}
      <Chart
        label="People an hour through the {isDaily ? 'day' : 'week'}"
        {palette}
        x={Array.from({ length: rates.length + 1 }, (_, index) => index / SAMPLES_AN_HOUR)}
        series={[{ label: "People an hour", values: [...rates, rates[0] ?? 0], fill: 0.15 }]}
        formatX={isDaily ? clock : weekday}
        describeX={(hour) => (isDaily ? clock(hour) : `${weekday(hour)} ${clock(hour)}`)}
        describeY={(rate) => fixed(rate, 1)}
        xRange={[0, rates.length / SAMPLES_AN_HOUR]}
        xSteps={isDaily ? [2, 3, 6, 12] : [24, 48]}
      />
    {:else if plot?.fault && !isApplied}
      <Faults faults={[{ cause: plot.fault, remedy: "" }]} />
    {/if}
  </div>
  <figcaption class="muted">
    {#if rates.length > 0}
      {fixed(people)} people a {isDaily ? "day" : "week"}, and at most {fixed(Math.max(...rates))} an
      hour
    {:else}
      {plot ? "There is no curve to draw." : "Drawing…"}
    {/if}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    font-size: 12px;
    text-align: center;
  }
</style>
