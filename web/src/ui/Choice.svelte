<!-- A few options side by side, of which one is chosen. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: { value: Value; label: string; disabled?: boolean }[];
    chosen: Value;
    onchoose: (value: Value) => void;
  }

  const { label, options, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as { value, label, disabled } (value)}
    <button
      type="button"
      aria-pressed={value === chosen}
      {disabled}
      onclick={() => onchoose(value)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
