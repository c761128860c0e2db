<script lang="ts">
  import { store } from "../store.svelte";
  import type { Setup } from "../wire";
  import Invitation from "./Invitation.svelte";
  import Working from "./Working.svelte";

  const { setup }: { setup: Setup } = $props();
</script>

{#if store.model.outlook.exports.length > 0}
  <Working />
{:else}
  <div><Invitation {setup} /></div>
{/if}

<style>
  div {
    padding: min(14vh, 20vw) max(24px, 50% - 440px) 24px;
    overflow: auto;
  }
</style>
