<!-- A board's squares, with its shots. Arrow keys move over them, and ships are laid on top. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { arrowStep, focusIfAdrift } from "../match/focus";
  import { allSquares, covered, type Placement, rowLetter, spell, type Square } from "./fleet";
  import type { Battleship } from "../wire";

  interface Props {
    label: string;
    size: number;
    ships: Placement[];
    shots?: Battleship.Board["shots"];
    /** The squares that can be picked now. */
    open?: string[];
    marked?: string | null;
    onpick?: (square: Square) => void;
    /** The square under the pointer or the focus. */
    onaim?: (square: Square | null) => void;
    water?: HTMLElement;
    children: Snippet;
  }

  let {
    label,
    size,
    ships,
    shots = [],
    open = [],
    marked,
    onpick,
    onaim,
    water = $bindable(),
    children,
  }: Props = $props();

  /** The one square that Tab stops at. */
  let cursor = $state(0);

  const lines = $derived([...Array(size).keys()]);
  const struck = $derived(new Map(shots.map(({ at, is_hit }) => [at, is_hit ? "hit" : "miss"])));
  const occupants = $derived(
    new Map(ships.flatMap((it) => covered(it).map((at) => [at, it.name]))),
  );
  const isOpen = $derived(open.length > 0);
  const buttonAt = (index: number): HTMLElement | null =>
    water?.querySelectorAll("button")[index] ?? null;

  $effect(() => {
    if (isOpen) focusIfAdrift(buttonAt(cursor));
  });

  $effect(() => {
    if (marked) water?.querySelector<HTMLElement>(".marked")?.focus();
  });

  function steer(event: KeyboardEvent, { row, column }: Square): void {
    const [down, across] = arrowStep(event) ?? [0, 0];
    const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
    buttonAt(within(row + down) * size + within(column + across))?.focus();
  }
</script>

<div class="board" style:--size={size}>
  <div class="numbers" aria-hidden="true">
    {#each lines as line (line)}<span>{line + 1}</span>{/each}
  </div>
  <div class="letters" aria-hidden="true">
    {#each lines as line (line)}<span>{rowLetter(line)}</span>{/each}
  </div>
  <div class={["water", { live: isOpen }]} role="group" aria-label={label} bind:this={water}>
    {#each allSquares(size) as square, index (index)}
      {const name = $derived(spell(square))}
      <button
        class={[struck.get(name), { last: shots.at(-1)?.at === name, marked: marked === name }]}
        tabindex={index === cursor ? 0 : -1}
        aria-label={[name, occupants.get(name), struck.get(name)].filter(Boolean).join(", ")}
        aria-disabled={!open.includes(name)}
        onclick={() => open.includes(name) && onpick?.(square)}
        onkeydown={(event) => steer(event, square)}
        onfocus={() => (cursor = index)}
        onkeyup={() => onaim?.(square)}
        onpointermove={(event) => onaim?.(event.pointerType === "mouse" ? square : null)}
        onpointerleave={() => onaim?.(null)}
        onblur={() => onaim?.(null)}
      ></button>
    {/each}
    {@render children()}
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: 18px auto / 18px minmax(0, 1fr);
    color: var(--muted);
    font-size: 11px;
    user-select: none;
    isolation: isolate;
    --water: #cbe4f5;
    --ripple: #9ec4de;
    --splash: #2f6f9f;
  }

  :global([data-theme="dark"]) .board {
    --water: #16364f;
    --ripple: #2b5372;
    --splash: #a9d1ef;
  }

  .numbers,
  .letters {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    place-items: center;
  }

  .numbers {
    grid-column: 2;
    grid-auto-flow: column;
  }

  .water {
    position: relative;
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    aspect-ratio: 1;
    background: var(--water);
    box-shadow: 0 0 0 1px var(--ripple);
  }

  .live {
    box-shadow: 0 0 0 3px var(--accent);
  }

  .water > button,
  .water > button:hover:enabled {
    position: relative;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: inset 0 0 0 0.5px var(--ripple);
    cursor: default;
  }

  .water > button[aria-disabled="false"]:hover {
    background: var(--ripple);
    cursor: crosshair;
  }

  .water > button:focus-visible {
    z-index: 2;
    outline: 3px solid var(--text);
    outline-offset: -2px;
  }

  button::after {
    position: absolute;
    z-index: 1;
    border-radius: 50%;
    content: "";
  }

  .miss::after {
    inset: 37%;
    background: var(--splash);
  }

  .hit::after {
    --stroke: transparent 44%, #ffffff 0 56%, transparent 0;
    inset: 16%;
    border: 2px solid #cf2e1d;
    background:
      linear-gradient(45deg, var(--stroke)),
      linear-gradient(-45deg, var(--stroke)) #cf2e1d;
  }

  .last::after {
    box-shadow: 0 0 0 3px var(--lit);
    animation: land 0.35s ease-out;
  }

  .marked::after {
    inset: 12%;
    border: 3px dashed var(--hint);
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
