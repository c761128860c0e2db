<!-- The simple form for one shape in an arrival curve. -->
<script lang="ts">
  import type { Change } from "../../document/model";
  import type { Step } from "../../wire";
  import Entry from "../form/Entry.svelte";
  import Select from "../form/Select.svelte";
  import Tool from "../form/Tool.svelte";
  import type { Reading } from "../model";
  import { pathId } from "../values";
  import {
    type Parameter,
    parametersOf,
    readValue,
    type Shape,
    SHAPES,
    type Term,
    type TermChange,
  } from "./terms";

  interface Props {
    path: Step[];
    name: string;
    term: Term;
    adjust: (how: TermChange) => Change;
    onremove: (() => void) | undefined;
  }

  const { path, name, term, adjust, onremove }: Props = $props();

  const SCALE: Parameter = { label: "Multiplied by", kind: "rate" };
  const parameters = $derived(parametersOf(term));
  const cells = $derived(term.shape === "constant" ? parameters : [...parameters, SCALE]);

  function read(parameter: Parameter, index: number, typed: string): Reading {
    const value = readValue(parameter.kind, typed);
    if (typeof value !== "string") return value;
    return adjust(parameter === SCALE ? { scale: value } : { parameter: index, to: value });
  }
</script>

<div class="term">
  <div class="head">
    <Select
      name="{name} shape"
      value={term.shape}
      options={Object.entries(SHAPES)}
      pick={(shape) => adjust({ shape: shape as Shape })}
    />
    {#if onremove}<Tool picture="remove" name="Remove {name}" onclick={onremove} />{/if}
  </div>
  <div class={["cells", { hourly: term.shape === "hourly" }]}>
    {#each cells as parameter, index (parameter.label)}
      {const at = $derived([...path, parameter.label])}
      <div class={{ long: parameter === SCALE || term.shape === "constant" }}>
        <label for="field:{pathId(at)}">{parameter.label}</label>
        <Entry
          path={at}
          name="{name} {parameter.label}"
          text={term.values[index] ?? term.scale}
          read={(typed) => read(parameter, index, typed)}
        />
      </div>
    {/each}
  </div>
</div>

<style>
  .term {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--page);
  }

  .head {
    display: flex;
    justify-content: space-between;
  }

  .cells {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7em, 1fr));
    gap: 6px 8px;
  }

  .hourly {
    grid-template-columns: repeat(auto-fill, minmax(max(3.9em, 100% / 12 - 8px), 1fr));
  }

  .hourly .long {
    grid-column: span 2;
  }

  label {
    font-size: 12px;
    font-weight: 500;
  }
</style>
