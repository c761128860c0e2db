<!-- The form for one table of the scenario, such as a unit, a door or the floor. -->
<script lang="ts">
  import type { Setup, Step, View } from "../wire";

  const { path }: { setup: Setup; view: View; path: Step[] } = $props();
</script>

<p class="muted">{path.join(".")}</p>
