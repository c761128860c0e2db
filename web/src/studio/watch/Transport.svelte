<!-- Run, pause, step and reset; the speed, the clock, and which run this is. -->
<script lang="ts">
  import { day, timeOfDay, wallClock } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import WholeField from "../../ui/WholeField.svelte";
  import type { Cast } from "../wire";
  import { MAX_RUN, MAX_SEED, type Model, type Showing } from "./model";
  import { tell } from "./tell";

  const SPEEDS = [
    { factor: 1, name: "Real time" },
    { factor: 4, name: "4 times as fast" },
    { factor: 15, name: "15 times as fast" },
    { factor: 60, name: "An hour a minute" },
    { factor: 360, name: "6 hours a minute" },
    { factor: 1440, name: "A day a minute" },
    { factor: 100_000, name: "Flat out" },
  ];
  const TIMELINE_STEP_SECONDS = 60;

  const { model, cast, showing }: { model: Model; cast: Cast; showing: Showing } = $props();

  /** The time under the timeline's handle while it is held. */
  let dragged: number | null = $state(null);

  const { seed, run, speed, isPlaying } = $derived(model);
  const isOver = $derived(showing.status?.state === "over");
  const seconds = $derived(dragged ?? showing.reached);
  const clock = $derived(wallClock(cast.start, seconds));

  function seek(field: HTMLInputElement): void {
    tell({ type: "seek", seconds: Math.min(dragged ?? field.valueAsNumber, cast.duration) });
    dragged = null;
  }

  /** A handle that is put back where it was makes no `change`. If there is one, it comes first. */
  function release(): void {
    setTimeout(() => (dragged = null));
  }
</script>

<div class="transport">
  <div class="group">
    <button
      class="primary"
      title="Space or K"
      disabled={isOver}
      onclick={() => tell({ type: isPlaying ? "pause" : "play" })}
    >
      <Icon path={isPlaying ? "M7 5v10M13 5v10" : "M6.5 4.5v11l9-5.5z"} />
      {isPlaying ? "Pause" : "Run"}
    </button>
    <button
      class="quiet"
      aria-label="Step"
      title="One step of {cast.step} s (full stop)"
      disabled={isOver}
      onclick={() => tell({ type: "step" })}
    >
      <Icon path="M5 5v10l7.5-5zM15 5v10" />
    </button>
    <button
      class="quiet"
      aria-label="Reset"
      title="Back to the start"
      onclick={() => tell({ type: "reset" })}
    >
      <Icon path="M4.5 8a6 6 0 1 1-.2 4M4 4v4h4" />
    </button>
    <select
      aria-label="Speed"
      value={speed}
      onchange={(event) => tell({ type: "speed", factor: Number(event.currentTarget.value) })}
    >
      {#each SPEEDS as { factor, name } (factor)}<option value={factor}>{name}</option>{/each}
    </select>
  </div>
  <p class="clock" role="timer" aria-label="Clock">
    <span class="muted">{day(clock)}</span>
    <strong>{timeOfDay(clock, true)}</strong>
  </p>
  <input
    type="range"
    aria-label="Time"
    aria-valuetext="{day(clock)} {timeOfDay(clock)}"
    max={Math.ceil(cast.duration / TIMELINE_STEP_SECONDS) * TIMELINE_STEP_SECONDS}
    step={TIMELINE_STEP_SECONDS}
    value={seconds}
    oninput={(event) => (dragged = event.currentTarget.valueAsNumber)}
    onchange={(event) => seek(event.currentTarget)}
    onpointerup={release}
  />
  <WholeField
    label="Seed"
    value={seed}
    max={MAX_SEED}
    onchange={(seed) => tell({ type: "choose", seed, run })}
  />
  <WholeField
    label="Run number"
    value={String(run)}
    max={MAX_RUN}
    digits={4}
    onchange={(value) => tell({ type: "choose", seed, run: Number(value) })}
  />
</div>

<style>
  .transport {
    display: flex;
    grid-area: transport;
    align-items: center;
    gap: 16px;
    padding: 10px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .group {
    display: flex;
    gap: 4px;
  }

  .primary {
    width: 88px;
  }

  .clock {
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }

  strong {
    margin-left: 4px;
    font-size: 20px;
    font-weight: 600;
  }

  input {
    flex: 1;
    min-width: 40px;
  }
</style>
