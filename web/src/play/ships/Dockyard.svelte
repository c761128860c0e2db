<!-- Laying out a fleet, by drag, tap or key. Nothing is sent until it is ready. -->
<script lang="ts">
  import { capitalised } from "../../ui/format";
  import { arrowStep } from "../match/focus";
  import { play } from "../match/scene";
  import { store, tellMatch } from "../store.svelte";
  import Berth from "./Berth.svelte";
  import { allSquares, asPlacing, fits, nearestFit, onBoard, type Placement } from "./fleet";
  import { placementsOn, randomFleet, spell, type Square } from "./fleet";
  import Grid from "./Grid.svelte";
  import Hull from "./Hull.svelte";
  import type { SeaScene } from "./scene";
  import type { Battleship } from "../wire";

  /** A pointer that moves less than this has tapped. */
  const DRAG_PIXELS = 6;

  const { scene }: { scene: SeaScene } = $props();

  let water: HTMLElement | undefined = $state();
  let aim = $state<Square | null>(null);
  /** A mouse's drag ends in a click, which must not turn the ship. */
  let endedDrag = false;
  /** `grip` is which of the ship's squares the pointer has hold of. */
  let drag: { x: number; y: number; grip: number; hasMoved: boolean } | null = $state(null);

  const { size, to_place: ships, boards } = $derived(scene.view);
  const match = $derived(store.model.match);
  const board = $derived(boards[scene.seat ?? 0]);
  const fixed = $derived(board ? placementsOn(board) : []);
  const laid = $derived(
    match?.place?.fleet.filter((it) => ships.some(({ name }) => name === it.name)) ?? [],
  );
  const fleet = $derived([...fixed, ...laid]);
  const laidAs = (name?: string): Placement | undefined => laid.find((it) => it.name === name);
  const held = $derived(
    ships.find(({ name }) => name === match?.held.ship) ?? ships.find(({ name }) => !laidAs(name)),
  );
  const vertical = $derived(match?.held.vertical ?? false);
  const ghost = $derived(aim && heldAt(aim));
  const isFree = $derived(scene.moves.length > 0);

  function heldAt({ row, column }: Square): Placement | undefined {
    const grip = drag?.grip ?? 0;
    const bow = vertical ? { row: row - grip, column } : { row, column: column - grip };
    return held && onBoard({ ...held, ...bow, vertical }, size);
  }

  const hold = (ship: string | null, way = vertical): void =>
    tellMatch({ type: "hold", held: { ship, vertical: way } });
  const draft = (fleet: Placement[]): void => tellMatch({ type: "draft", draft: { fleet } });

  function lay(ship: Placement | undefined): void {
    if (!ship || !isFree || !fits(ship, fleet, size)) return;
    const wasLaid = laidAs(ship.name);
    draft(wasLaid ? laid.map((it) => (it === wasLaid ? ship : it)) : [...laid, ship]);
    // With none in hand, the next that is still in the dock is.
    hold(wasLaid || laid.length === ships.length ? ship.name : null, ship.vertical);
  }

  function turn(ship = laidAs(held?.name)): void {
    if (ship && !drag?.hasMoved)
      lay(nearestFit({ ...ship, vertical: !ship.vertical }, fleet, size));
    else hold(held?.name ?? null, !vertical);
  }

  /** To the next place that way where it fits. */
  function nudge(event: KeyboardEvent, ship: Placement): void {
    const [down, across] = arrowStep(event) ?? [];
    if (down === undefined || across === undefined) return;
    const onward = Array.from({ length: size }, (_, at) => {
      return { ...ship, row: ship.row + (at + 1) * down, column: ship.column + (at + 1) * across };
    });
    lay(onward.find((it) => fits(it, fleet, size)));
  }

  function grab(
    event: PointerEvent & { currentTarget: HTMLElement },
    ship: Battleship.Ship,
    lies: boolean,
  ): void {
    if (event.button !== 0) return;
    const { clientX: x, clientY: y, currentTarget: handle } = event;
    const box = (handle.querySelector("svg") ?? handle).getBoundingClientRect();
    const along = lies ? (y - box.top) / box.height : (x - box.left) / box.width;
    const grip = Math.max(0, Math.min(ship.length - 1, Math.floor(along * ship.length)));
    handle.setPointerCapture(event.pointerId);
    drag = { x, y, grip, hasMoved: false };
    hold(ship.name, laidAs(ship.name)?.vertical);
  }

  function carry({ clientX: x, clientY: y }: PointerEvent): void {
    if (!drag || !water) return;
    if (!drag.hasMoved && Math.hypot(x - drag.x, y - drag.y) < DRAG_PIXELS) return;
    drag = { ...drag, x, y, hasMoved: true };
    const { top, left, width } = water.getBoundingClientRect();
    const [row = 0, column = 0] = [y - top, x - left].map((it) => Math.floor((it / width) * size));
    aim = Math.min(row, column) >= 0 && Math.max(row, column) < size ? { row, column } : null;
  }

  function release(event: PointerEvent): void {
    if (drag?.hasMoved && event.type === "pointerup") lay(ghost ?? undefined);
    endedDrag = drag?.hasMoved ?? false;
    if (drag) drag = aim = null;
  }

  function press({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key.toLowerCase() === "r" && !ctrlKey && !metaKey) turn();
  }

  function scatter(): void {
    draft(randomFleet(ships, fixed, size));
    hold(null);
  }
</script>

<svelte:window
  onpointermove={carry}
  onpointerup={release}
  onpointercancel={release}
  onkeydown={press}
/>

<div class="dockyard">
  <Grid
    label="Your waters"
    {size}
    ships={fleet}
    open={isFree ? allSquares(size).map(spell) : []}
    onpick={(square) => lay(heldAt(square))}
    onaim={(square) => drag || (aim = square)}
    bind:water
  >
    {#each fixed as ship (ship.name)}<Berth {ship}><Hull {...ship} /></Berth>{/each}
    {#each laid as ship (ship.name)}
      <Berth {ship}>
        <!-- A click with no `detail` comes from a key. -->
        <button
          class={["laid", { held: ship.name === held?.name }]}
          aria-label="{ship.name} at {spell(ship)}, {ship.vertical ? 'down' : 'across'}"
          onpointerdown={(event) => grab(event, ship, ship.vertical)}
          onfocus={() => hold(ship.name, ship.vertical)}
          onkeydown={(event) => nudge(event, ship)}
          onclick={(event) => (event.detail && endedDrag) || turn(ship)}
        >
          <Hull {...ship} />
        </button>
      </Berth>
    {/each}
    {#if ghost && (drag?.hasMoved || !laidAs(ghost.name))}
      <Berth ship={ghost}>
        <div class={["ghost", { blocked: !fits(ghost, fleet, size) }]}><Hull {...ghost} /></div>
      </Berth>
    {/if}
  </Grid>

  <div class="dock">
    <div class="ships" role="group" aria-label="Ships">
      {#each ships as ship (ship.name)}
        <button
          class={{ done: laidAs(ship.name) }}
          aria-pressed={ship.name === held?.name}
          onpointerdown={(event) => grab(event, ship, false)}
          onclick={(event) => event.detail || hold(ship.name, laidAs(ship.name)?.vertical)}
        >
          <span class="model" style:--length={ship.length}>
            <Hull length={ship.length} vertical={false} />
          </span>
          {capitalised(ship.name)}
        </button>
      {/each}
    </div>
    <div class="actions">
      <button disabled={!held} onclick={() => turn()}>
        Turn {vertical ? "across" : "upright"}
      </button>
      <button disabled={!isFree} onclick={scatter}>Random fleet</button>
      <button
        class="primary"
        disabled={!isFree || laid.length < ships.length}
        onclick={() => play(...laid.map((ship) => ({ place: asPlacing(ship) })))}
      >
        Ready
      </button>
    </div>
    <p class="muted">
      Drag a ship onto the board, or pick a square for it. Tap a ship, or press <kbd>R</kbd>, to
      turn it.
    </p>
  </div>
</div>

{#if drag?.hasMoved && !ghost && held}
  <span
    class="model carried"
    style:--length={held.length}
    style:left="{drag.x}px"
    style:top="{drag.y}px"
  >
    <Hull length={held.length} vertical={false} />
  </span>
{/if}

<style>
  .dockyard {
    display: grid;
    grid-template-columns: minmax(0, clamp(300px, 100svh - 180px, 560px)) 300px;
    justify-content: center;
    align-items: start;
    gap: 16px 32px;
  }

  .laid,
  .laid:hover:enabled {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: auto;
  }

  .laid,
  .ships button {
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .held {
    --hull: var(--lit);
  }

  .ghost {
    height: 100%;
    opacity: 0.65;
    --hull: var(--lit);
  }

  .blocked {
    background: repeating-linear-gradient(45deg, #cf2e1d 0 4px, transparent 0 8px);
    --hull: #cf2e1d;
  }

  .dock,
  .ships {
    display: grid;
    gap: 6px;
  }

  .dock {
    gap: 12px;
    margin-top: 18px;
  }

  .ships button {
    justify-content: space-between;
    min-height: 44px;
  }

  .model {
    width: calc(var(--length) * var(--square, 28px));
    max-width: 60%;
    height: var(--square, 28px);
  }

  .done .model {
    opacity: 0.3;
  }

  .carried {
    position: fixed;
    translate: -50% -50%;
    pointer-events: none;
  }

  .actions {
    display: flex;
    gap: 6px;
  }

  .actions button {
    flex: auto;
    min-height: 40px;
  }

  @media (width < 640px) {
    .ships {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    .ships button {
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 2px;
    }

    .ships .model {
      max-width: 100%;
    }

    .dockyard {
      grid-template-columns: minmax(0, 1fr);
    }

    .dock {
      gap: 6px;
      margin: 0;
      --square: 14px;
    }
  }
</style>
