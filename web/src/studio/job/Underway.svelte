<!-- A job's progress. Only runs and days can be counted beforehand. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import Progress from "../../ui/Progress.svelte";
  import type { Job } from "./job";

  const { job, oncancel }: { job: Job<unknown, unknown>; oncancel: () => void } = $props();

  const step = $derived(job.step);
  const isStopping = $derived(job.state === "stopping");
  const text = $derived.by(() => {
    if (!step) return "Starting…";
    return step.of === "rows" ? `${fixed(step.done)} rows read` : `Simulation ${step.done}`;
  });
</script>

{#if step?.of === "runs" || step?.of === "days"}
  {const noun = $derived(step.of === "runs" ? "run" : "simulated day")}
  <Progress done={step.done} total={step.total} {noun} {isStopping} {oncancel} />
{:else}
  <div>
    <progress aria-label="Progress"></progress>
    <span class="number muted">{text}</span>
    <button type="button" disabled={isStopping} onclick={oncancel}>Cancel</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    white-space: nowrap;
  }

  progress {
    flex: 1;
    height: 12px;
    accent-color: var(--accent);
  }
</style>
