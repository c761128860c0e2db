<!-- The units and assumptions that were chosen from the reader's advice. Each can be taken back. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { CROSS } from "../../ui/icons";
  import { getRecords } from "./context";
  import { controlId, linkOf } from "./flags";
  import type { Export } from "./model";

  const { file }: { file: Export } = $props();
  const { tell } = getRecords();

  const { units, assumptions } = $derived(file.hints);
  const answers = $derived([
    ...units.map((unit) => [unit, linkOf("unit", unit).label] as const),
    ...assumptions.map((word) => [word, linkOf("assume", word).label] as const),
  ]);

  function takeBack(answer: string): void {
    const stays = (it: string): boolean => it !== answer;
    const hints = { units: units.filter(stays), assumptions: assumptions.filter(stays) };
    tell({ type: "hint", id: file.id, hints });
  }
</script>

{#if answers.length > 0}
  <div id={controlId(file.id, "assume")} role="group" aria-label="Your answers" tabindex="-1">
    <span class="muted">Your answers</span>
    {#each answers as [answer, label] (answer)}
      <button aria-label="Take back: {label}" onclick={() => takeBack(answer)}>
        {label}<Icon path={CROSS} size={13} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    font-size: 13px;
  }
</style>
