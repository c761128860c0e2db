<!-- How far some long work has got, with a way to stop it. -->
<script lang="ts">
  import Bar from "./Bar.svelte";
  import { fixed, several } from "./format";

  interface Props {
    done: number;
    total: number;
    /** What is counted, such as "run". */
    noun: string;
    isStopping: boolean;
    oncancel: () => void;
  }

  const { done, total, noun, isStopping, oncancel }: Props = $props();

  const text = $derived(`${fixed(done)} of ${several(total, noun)}`);
</script>

<div class="progress">
  <Bar
    share={done / total}
    role="progressbar"
    aria-label="Progress"
    aria-valuemax={total}
    aria-valuenow={done}
    aria-valuetext={text}
  />
  <span class="number muted">{text}</span>
  <button type="button" disabled={isStopping} onclick={oncancel}>Cancel</button>
</div>

<style>
  .progress {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    white-space: nowrap;
  }
</style>
