<!-- How many faults lie within something. -->
<script lang="ts">
  import { several } from "../../ui/format";

  const { faults }: { faults: number } = $props();
</script>

{#if faults > 0}<span role="img" aria-label={several(faults, "fault")}>{faults}</span>{/if}

<style>
  span {
    margin-left: auto;
    padding: 0 6px;
    border-radius: 9px;
    background: var(--danger);
    color: var(--surface);
    font-size: 11px;
    font-weight: 600;
  }
</style>
