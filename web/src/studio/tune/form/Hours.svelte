<!-- Some hours of the week: the days on which they start, and two times. -->
<script lang="ts">
  import type { Change } from "../../document/model";
  import type { Step } from "../../wire";
  import { DAYS, readHours, readTime, type Rewording } from "../hours";
  import type { Reading } from "../model";
  import { make } from "./context";
  import Entry from "./Entry.svelte";

  interface Props {
    path: Step[];
    name: string;
    text: string;
    /** The change that puts new text in place of the old. */
    rewrite: (how: Rewording) => Change;
  }

  const { path, name, text, rewrite }: Props = $props();

  const hours = $derived(readHours(text));

  function readEnd(end: "from" | "to", typed: string): Reading {
    const time = readTime(typed);
    return time ? rewrite({ [end]: time }) : { fault: "Try 18:30." };
  }
</script>

{#if hours}
  <div class="hours">
    <div class="days" role="group" aria-label="{name} days">
      {#each DAYS as day, index (day)}
        <button
          aria-label={day}
          aria-pressed={hours.days[index]}
          onclick={() => make(rewrite({ toggle: index }))}
        >
          {day.slice(0, 2)}
        </button>
      {/each}
    </div>
    <div class="times">
      {#each ["from", "to"] as const as end (end)}
        {#if end === "to"}<span class="muted">to</span>{/if}
        <Entry
          path={[...path, end]}
          name="{name} {end}"
          kind="time"
          text={hours[end]}
          read={(typed) => readEnd(end, typed)}
        />
      {/each}
    </div>
  </div>
{:else}
  <Entry path={[...path, "hours"]} {name} {text} read={(typed) => rewrite(typed.trim())} />
{/if}

<style>
  .hours {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 4px 10px;
  }

  .days {
    display: flex;
    gap: 2px;
  }

  .times {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  button {
    width: 28px;
    padding: 0;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }

  button[aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
