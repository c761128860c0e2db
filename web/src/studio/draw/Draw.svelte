<!-- The floor editor: the palette, the floor, and the details of what is selected. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FloorStage from "../floor/FloorStage.svelte";
  import { type Box, centreOf, grown, holds, type Point } from "../floor/geometry";
  import type { Brush } from "../floor/picture";
  import Prose from "../../ui/Prose.svelte";
  import { store } from "../store.svelte";
  import type { Setup, View } from "../wire";
  import { aimAt, bend, click, cursorAt, grab, type Scene } from "./gestures";
  import { hintFor } from "./hints";
  import Inspector from "./Inspector.svelte";
  import { press } from "./keys";
  import { paintOverlay, paintPlan } from "./overlay";
  import Palette from "./Palette.svelte";
  import { tell } from "./tell";
  import ThingList from "./ThingList.svelte";
  import { drawn, extentOf, keyOf, thingsOf } from "./things";
  import Toolbar from "./Toolbar.svelte";

  /** Pixels per metre at which a slot can be made out. */
  const CLOSE_SCALE = 16;
  const TOOL_CURSORS = { place: "crosshair", measure: "crosshair", "move-plan": "move" };

  const { setup, view }: { setup: Setup; view: View } = $props();

  let stage: FloorStage | undefined = $state();
  let board: HTMLElement | undefined = $state();
  let area: Box | null = $state.raw(null);
  let hoverCursor = $state("default");
  let pointer: Point | null = null;

  const model = $derived(store.model.draw);
  const { selection, sought, camera, tool, clash } = $derived(model);
  const plan = $derived(model.tracing.plan);
  const sketch = $derived(view.sketch);
  const selected = $derived(drawn(sketch, selection));
  const faultKeys = $derived(new Set(view.faults.map(({ path }) => path.slice(0, 2).join("/"))));
  const faulty = $derived(thingsOf(sketch).filter((thing) => faultKeys.has(keyOf(thing))));
  const cursor = $derived(
    tool.type === "select" || tool.type === "area" ? hoverCursor : TOOL_CURSORS[tool.type],
  );

  type Painter = (context: unknown, scale: number, brush: Brush) => void;
  const underlay: Painter | undefined = $derived.by(() => {
    const traced = plan;
    return traced ? (_, __, brush) => paintPlan(brush, traced) : undefined;
  });
  const paint: Painter = $derived.by(() => {
    const overlay = { model, sketch, selected, faulty, area };
    return (_, __, brush) => paintOverlay(brush, overlay);
  });

  $effect(() => {
    if (!sought || !stage) return;
    untrack(() => {
      const box = grown(extentOf(selected), 1);
      if (selected.length > 0) stage?.bringIntoView(box, sought === "close" ? CLOSE_SCALE : 0);
      if (sought === "close") board?.focus();
      tell({ type: "found" });
    });
  });

  const scene = (): Scene => ({ model, sketch, scale: stage?.scale() ?? 1 });
  const middle = (): Point => centreOf(stage?.visible() ?? { at: [0, 0], size: sketch.size });

  function onhover(at: Point | null, _: number, event: PointerEvent): void {
    pointer = at && holds({ at: [0, 0], size: sketch.size }, at) ? at : null;
    if (tool.type === "place" || tool.type === "measure") carry(event, at);
    else if (at) hoverCursor = cursorAt(scene(), at);
  }

  function carry(event: PointerEvent, at = stage?.placeOf(event) ?? null): boolean {
    if (at) aimAt(scene(), at, event);
    else tell({ type: "aim", aim: null });
    return at !== null;
  }

  function ontake(byKeyboard: boolean): void {
    board?.focus();
    if (byKeyboard) tell({ type: "aim", aim: { at: middle(), grid: sketch.tile } });
  }

  function ondblclick(event: MouseEvent): void {
    const at = stage?.placeOf(event);
    if (at && tool.type === "select") bend(scene(), at, event);
  }

  /** Whether a key belongs to the control that has the focus. */
  function isSpokenFor({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (!(target instanceof Element) || document.querySelector(":modal, :popover-open"))
      return true;
    if (key === "Escape") return target.matches("input, textarea");
    if (target.closest("input, textarea, [data-own-keys]")) return true;
    if (target.matches("select")) return !(ctrlKey || metaKey || key === "Delete");
    return key === "Enter" && target.matches("button");
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!stage || event.defaultPrevented || isSpokenFor(event)) return;
    const { pan, zoom, bringIntoView } = stage;
    const isBehind = store.model.document.tasks.length > 1;
    const follow = (at: Point): void => bringIntoView({ at, size: [0, 0] });
    const desk = { model, view, isBehind, pointer, middle: middle(), pan, zoom, follow };
    if (press(event, desk)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="draw">
  <aside aria-label="Things">
    <Palette {setup} {view} oncarry={carry} {ontake} />
    <ThingList {view} {selection} faulty={faultKeys} onleave={() => board?.focus()} />
  </aside>

  <div class="middle">
    <Toolbar {model} />
    <!-- Svelte does not count an application as interactive, though it takes the keys. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      class="board"
      role="application"
      aria-label="Floor editor"
      aria-describedby="draw-hint"
      tabindex="0"
      bind:this={board}
      {ondblclick}
    >
      <FloorStage
        {sketch}
        {underlay}
        {paint}
        {cursor}
        {onhover}
        onpick={(at, _, event) => click(scene(), at, event)}
        ongrab={(at, _, event) => grab(scene(), at, event, (box) => (area = box))}
        bind:camera={() => camera, (camera) => tell({ type: "look", camera })}
        bind:this={stage}
      />
    </div>
    <p id="draw-hint" class={["muted", { clash }]} aria-live="polite" data-testid="draw-hint">
      {#if clash}<Prose text={clash} />{:else}{hintFor(model, sketch)}{/if}
    </p>
  </div>

  <Inspector {setup} {view} {model} />
</div>

<style>
  .draw {
    display: grid;
    grid-template: minmax(0, 1fr) / 224px minmax(0, 1fr) clamp(290px, 23vw, 340px);
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 10px;
    border-right: 1px solid var(--line);
    background: var(--surface);
    overflow-y: auto;
  }

  .middle {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .board {
    position: relative;
    outline: none;
  }

  .board:focus-visible::after {
    position: absolute;
    inset: 0;
    border: 1px solid var(--accent);
    content: "";
    pointer-events: none;
  }

  p {
    padding: 7px 14px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: 13px;
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  p.clash {
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
