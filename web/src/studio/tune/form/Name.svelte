<!-- The name of one entry of a map. -->
<script lang="ts">
  import type { Step } from "../../wire";
  import { editing, entriesAt } from "../edits";
  import type { Reading } from "../model";
  import { getShared } from "./context";
  import Entry from "./Entry.svelte";

  interface Props {
    map: Step[];
    index: number;
    name: string;
  }

  const { map, index, name }: Props = $props();

  const shared = getShared();
  const names = $derived(entriesAt(shared.view, map));
  const text = $derived(String(names[index]));

  function read(typed: string): Reading {
    const wanted = typed.trim();
    if (wanted === "") return { fault: "It needs a name." };
    if (wanted !== text && names.includes(wanted)) return { fault: "That name is taken." };
    return editing({ type: "rename", path: map, index, how: wanted });
  }
</script>

<Entry path={[...map, text, "(name)"]} {name} {text} {read} />
