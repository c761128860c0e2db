<!-- What the pages show in place of a scenario whose faults stop them. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import type { Fault } from "../wire";
  import FaultList from "./FaultList.svelte";

  const { faults, lacks = "run" }: { faults: Fault[]; lacks?: string } = $props();
</script>

<section class="card">
  <h2>Fix {several(faults.length, "fault")} first</h2>
  <p class="muted">This scenario cannot {lacks} yet. Choose a fault to go to it.</p>
  <FaultList {faults} />
</section>

<style>
  section {
    display: grid;
    align-self: start;
    gap: 6px;
    width: min(560px, 90%);
    max-height: calc(100% - 96px);
    margin: 48px auto;
    overflow: auto;
  }
</style>
