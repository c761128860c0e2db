<!-- Typed values that the scenario does not have. It floats, so that nothing moves under a click. -->
<script lang="ts">
  import { several } from "../../ui/format";
  import { dispatch, store } from "../store.svelte";
  import { tune } from "../tune/model";

  const held = $derived(store.model.tune.drafts.filter(({ stage }) => stage === "held"));

  function show(): void {
    dispatch({ type: "go", page: "tune" });
    dispatch(tune({ type: "reveal", path: held[0]?.path ?? [] }));
  }
</script>

{#if held.length > 0}
  <button class="notice bad" onclick={show}>{several(held.length, "value")} not applied</button>
{/if}

<style>
  button {
    position: fixed;
    z-index: 10;
    bottom: 12px;
    left: 12px;
    border-color: var(--danger);
    box-shadow: var(--shadow);
  }
</style>
