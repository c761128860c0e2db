<!-- A field for each key of one table, and the faults that belong to none of them. -->
<script lang="ts">
  import type { Step } from "../../wire";
  import { editing, isDrawn, isPlacing, remove } from "../edits";
  import { alternatives, propertiesOf, type Schema, tagsOf, variant } from "../schema";
  import { dig, faultsUnder, pathId, stepsOf, textOf, valueAt } from "../values";
  import { wayTaken, waysOf } from "../ways";
  import { labelOf } from "../wording";
  import { getShared, make, propertyOf } from "./context";
  import Faults from "./Faults.svelte";
  import Field from "./Field.svelte";
  import Row from "./Row.svelte";
  import Select from "./Select.svelte";

  interface Props {
    schema: Schema;
    path: Step[];
    /** Keys that are shown elsewhere. */
    except?: string[];
  }

  const { schema, path, except = [] }: Props = $props();

  const shared = getShared();
  const written = $derived(dig(shared.view.written, path));
  const table = $derived(variant(schema, valueAt(shared.view, path)));
  const tag = $derived(schema["x-tag"]);
  const known = $derived(propertiesOf(table).map(([key]) => key));
  const ways = $derived(waysOf(table));
  const way = $derived(wayTaken(ways, written));

  /** A game's own rules come before what all games have, and off the floor a place comes last. */
  function comesLater(key: string): boolean {
    if (tag) return alternatives(schema).every((kind) => kind.properties?.[key]);
    return !shared.isCompact && key !== "game" && isPlacing([...path, key]);
  }

  const shown = $derived.by(() => {
    const unused = ways.flatMap((other) => (other === way ? [] : other.keys));
    const isWanted = (key: string): boolean =>
      !unused.includes(key) || dig(written, [key]) !== undefined;
    return known
      .filter((key) => key !== tag && !except.includes(key) && isWanted(key))
      .sort((one, other) => Number(comesLater(one)) - Number(comesLater(other)));
  });
  const firstOfWays = $derived(shown.find((key) => ways.some(({ keys }) => keys.includes(key))));

  const unplaced = $derived(
    faultsUnder(shared.view, path).filter(
      (fault) => ![...shown, ...except].includes(fault.path[path.length] ?? ""),
    ),
  );
  const strays = $derived(
    shown.length > 0 ? stepsOf(written).filter((key) => !known.includes(String(key))) : [],
  );
</script>

{#if unplaced.length > 0 || strays.length > 0}
  <div class="unplaced">
    <Faults faults={unplaced} />
    {#each strays as key (key)}
      <div data-path={pathId([...path, key])}>
        <button onclick={() => make(remove([...path, key]))}>
          Remove the unknown key <code>{key}</code>
        </button>
      </div>
    {/each}
  </div>
{/if}

{#if tag}
  {const id = $derived(pathId([...path, tag]))}
  <Row {id} label={labelOf(tag)} help="Which game this is. Each has its own rules, below.">
    <Select
      {id}
      name={labelOf(tag)}
      value={textOf(dig(written, [tag]))}
      options={tagsOf(schema).map((name) => [name, labelOf(name)])}
      pick={(picked) => editing({ type: "retag", path, schema, tag: picked })}
    />
  </Row>
{/if}

{#each shown as key (key)}
  {#if way && key === firstOfWays}
    {const id = $derived(pathId([...path, "(way)"]))}
    <Row
      {id}
      label="Given as"
      help="Changing this replaces the fields below. Undo brings them back."
    >
      <Select
        {id}
        name="Given as"
        value={way.name}
        options={ways.map(({ name }) => [name, name])}
        pick={(picked) => ({
          intent: { type: "take-way", path, name: picked },
          mustFit: isDrawn(path[0]),
        })}
      />
    </Row>
  {/if}
  <Field key={propertyOf({ schema: table, path, name: "", depth: -1 }, key)} />
{/each}

<style>
  .unplaced {
    display: grid;
    gap: 4px;
    margin-bottom: 10px;
  }

  button {
    max-width: 100%;
    overflow: hidden;
  }
</style>
