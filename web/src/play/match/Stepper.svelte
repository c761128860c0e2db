<!-- The controls for stepping through a finished match. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { tellMatch } from "../store.svelte";
  import { focusIfAdrift } from "./focus";
  import type { Replay } from "./model";

  const { replay, names, isStale }: { replay: Replay; names: string[]; isStale: boolean } =
    $props();

  const { index, total, isPlaying } = $derived(replay);
  const step = (to: number): void => tellMatch({ type: "step", index: to });
</script>

<div role="group" aria-label="Replay">
  <button onclick={() => tellMatch({ type: "play-back", isPlaying: !isPlaying })}>
    {isPlaying ? "Pause" : "Play"}
  </button>
  <button aria-label="Previous step" onclick={() => step(index - 1)}>
    <Icon path="M12 4l-6 6 6 6" />
  </button>
  <input
    type="range"
    aria-label="Step"
    max={total - 1}
    value={index}
    oninput={(event) => step(event.currentTarget.valueAsNumber)}
    {@attach focusIfAdrift}
  />
  <button aria-label="Next step" onclick={() => step(index + 1)}>
    <Icon path="M8 4l6 6-6 6" />
  </button>
  <span class="number">{isStale ? "Fetching…" : `${index} of ${total - 1}`}</span>
  <select
    aria-label="Seen by"
    bind:value={() => replay.seat, (seat) => tellMatch({ type: "replay", seat })}
  >
    {#each names as name, seat (seat)}<option value={seat}>Seen by {name}</option>{/each}
    <option value={null}>Seen by a watcher</option>
  </select>
  <button onclick={() => tellMatch({ type: "end-replay" })}>Done</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }

  input {
    flex: 1 1 160px;
    min-width: 0;
    max-width: 420px;
  }

  select {
    max-width: 190px;
  }

  span {
    min-width: 72px;
  }
</style>
