<!-- A button that asks for files. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends Pick<HTMLInputAttributes, "accept" | "multiple"> {
    label: string;
    isPrimary?: boolean;
    onchoose: (...files: [File, ...File[]]) => void;
  }

  const { label, isPrimary = false, onchoose, ...attributes }: Props = $props();

  let picker: HTMLInputElement;

  function onchange(): void {
    const [first, ...more] = picker.files ?? [];
    if (first) onchoose(first, ...more);
    // Or the same file could not be chosen again.
    picker.value = "";
  }
</script>

<button class={{ primary: isPrimary }} onclick={() => picker.click()}>{label}</button>
<input type="file" hidden {...attributes} bind:this={picker} {onchange} />
