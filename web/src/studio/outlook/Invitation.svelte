<!-- Asks for records, or offers the made-up ones. -->
<script lang="ts">
  import DropZone from "../records/DropZone.svelte";
  import type { Setup } from "../wire";
  import { tell } from "./tell";

  const { setup }: { setup: Setup } = $props();

  function tryExample(): void {
    const { name, text } = setup.exampleTakings;
    tell({ type: "open", files: [{ name, bytes: new Blob([text]) }], isExample: true });
  }
</script>

<section aria-labelledby="invitation">
  <h1 id="invitation">What will your casino earn?</h1>
  <p class="muted">
    Give it your revenue reports or slot meters, just as they are. It forecasts the days, weeks or
    months ahead, and shows how well it would have done in the past. Then it can build your floor
    from them, machine by machine.
  </p>
  <DropZone {setup} isPrimary onchoose={(files) => tell({ type: "choose", files, replaces: true })}>
    <div><button onclick={tryExample}>Try a made-up example</button></div>
  </DropZone>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
  }

  h1 {
    font-size: 28px;
    line-height: 1.25;
  }

  div {
    flex: 100%;
  }

  p {
    margin-bottom: 10px;
  }
</style>
