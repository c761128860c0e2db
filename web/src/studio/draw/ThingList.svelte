<!-- Every wall, door and unit by name, so that all can be reached without a pointer. -->
<script lang="ts">
  import { fixed } from "../../ui/format";
  import type { View } from "../wire";
  import { tell } from "./tell";
  import { entriesAt, entriesOf, type Entry, keyOf, LISTS } from "./things";

  interface Props {
    view: View;
    selection: Entry[];
    /** The keys of the entries that have faults. */
    faulty: Set<string>;
    /** Enter was pressed, to go on to the floor. */
    onleave: () => void;
  }

  const MOST_SHOWN = 500;
  const HEADINGS = { walls: "Walls", doors: "Doors", units: "Slots and tables" };

  const { view, selection, faulty, onleave }: Props = $props();

  let search = $state("");

  const banks = $derived(new Map(view.sketch.banks.map((bank) => [bank.index, bank])));
  const groups = $derived(
    LISTS.map((list) => ({
      heading: HEADINGS[list],
      rows: entriesOf(view, list)
        .map((entry) => ({ key: keyOf(entry), text: describe(entry) }))
        .filter(({ text }) => text.toLowerCase().includes(search.trim().toLowerCase())),
    })).filter(({ rows }) => rows.length > 0),
  );

  function describe(entry: Entry): string {
    const bank = entry.list === "units" ? banks.get(entry.index) : undefined;
    const name = entry.id ?? `${entry.list.slice(0, -1)} ${entry.index + 1}`;
    const games = bank?.step ? `${fixed(bank.count)} × ${bank.game}` : bank?.game;
    const text = games && games !== name ? `${name} · ${games}` : name;
    return faulty.has(keyOf(entry)) ? `${text} (fault)` : text;
  }

  function select(keys: string[]): void {
    tell({ type: "select", entries: entriesAt(view, keys), seek: "visible" });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onleave();
  }
</script>

<label class="muted" for="things">On the floor</label>
<input
  type="search"
  placeholder="Find by name or game"
  aria-label="Find a thing"
  bind:value={search}
/>
<select id="things" multiple bind:value={() => selection.map(keyOf), select} {onkeydown}>
  {#each groups as { heading, rows } (heading)}
    <optgroup label={heading}>
      {#each rows.slice(0, MOST_SHOWN) as { key, text } (key)}
        <option value={key} class={{ faulty: faulty.has(key) }}>{text}</option>
      {/each}
      {#if rows.length > MOST_SHOWN}
        <option disabled>and {fixed(rows.length - MOST_SHOWN)} more: search for them</option>
      {/if}
    </optgroup>
  {/each}
</select>

<style>
  label {
    margin-top: 4px;
    font-size: 12px;
    font-weight: 500;
  }

  input {
    flex: none;
    font-size: 12.5px;
  }

  select#things {
    flex: 1;
    min-height: 110px;
    padding: 0;
    border: none;
    font-size: 12.5px;
    overflow-y: auto;
  }

  optgroup {
    margin-bottom: 6px;
    font-weight: 600;
  }

  option {
    padding: 3px 6px;
    border-radius: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .faulty {
    color: var(--danger);
  }

  /* A focused list ignores a plain background colour, and keeps the system's text colour. */
  option:checked {
    background: linear-gradient(var(--accent), var(--accent));
    -webkit-text-fill-color: var(--on-accent);
  }
</style>
