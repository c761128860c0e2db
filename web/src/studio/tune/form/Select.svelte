<!-- A choice that always shows the scenario's value, even after a change to it was refused. -->
<script lang="ts">
  import { type Change, change } from "../../document/model";
  import { dispatch, store } from "../../store.svelte";

  interface Props {
    id?: string;
    name: string;
    value: string;
    /** Each value, with its label. */
    options: [string, string][];
    pick: (value: string) => Change;
  }

  const { id, name, value, options, pick }: Props = $props();

  const isKnown = $derived(options.some(([option]) => option === value));
  const isSettled = $derived(store.model.document.tasks.length === 0);

  function showValue(select: HTMLSelectElement): void {
    if (isSettled && options.length > 0) select.value = value;
  }
</script>

<select
  id={id && `field:${id}`}
  aria-label={name}
  aria-describedby={id && `help:${id}`}
  aria-invalid={!isKnown}
  {value}
  {@attach showValue}
  onchange={(event) => dispatch(change(pick(event.currentTarget.value)))}
>
  {#if !isKnown}<option {value} disabled>{value || "Choose…"}</option>{/if}
  {#each options as [option, label] (option)}<option value={option}>{label}</option>{/each}
</select>

<style>
  select {
    flex: 0 1 auto;
    width: 14em;
    max-width: 100%;
    height: 30px;
    text-overflow: ellipsis;
  }
</style>
