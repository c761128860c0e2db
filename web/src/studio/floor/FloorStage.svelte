<!-- The floor's picture, with pan and zoom. It fills its parent. -->
<script lang="ts">
  import type { Context } from "konva/lib/Context";
  import { Konva } from "konva/lib/Global";
  import { Layer } from "konva/lib/Layer";
  import { Shape } from "konva/lib/Shape";
  import { Stage } from "konva/lib/Stage";
  import { untrack } from "svelte";
  import { fixed } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { store } from "../store.svelte";
  import type { Sketch } from "../wire";
  import {
    type Camera,
    framing,
    inView,
    panned,
    roundLength,
    toMetres,
    ZOOM_STEP,
    zoomed,
  } from "./camera";
  import { type Box, cornersOf, holds, type Point, times } from "./geometry";
  import { type Brush, paintGround, paintThings, type Tint } from "./picture";
  import { type Drag, Pointers } from "./pointers";

  /** Draws in metres. */
  type Painter = (context: CanvasRenderingContext2D, pixelsPerMetre: number, brush: Brush) => void;

  interface Props {
    sketch: Sketch;
    tint?: Tint;
    /** Under the walls and units. */
    underlay?: Painter;
    /** On a layer of its own, which `redraw` repaints. */
    paint?: Painter;
    /** Null fits the floor to the window. */
    camera?: Camera | null;
    cursor?: string;
    /** A click that was not a drag. */
    onpick?: (at: Point, pixelsPerMetre: number, event: PointerEvent) => void;
    /** Takes on the drag that may follow a press. Otherwise it pans. */
    ongrab?: (at: Point, pixelsPerMetre: number, event: PointerEvent) => Drag | undefined;
    /** `at` is null once the pointer has left. */
    onhover?: (at: Point | null, pixelsPerMetre: number, event: PointerEvent) => void;
  }

  const WHEEL_PIXELS_TO_DOUBLE = 400;
  /** A touchpad's pinch comes as a wheel with Ctrl held, in much smaller steps. */
  const PINCH_PIXELS_TO_DOUBLE = 80;
  const LEAST_BAR_PIXELS = 48;
  /** More banks than this cannot be painted in a frame, so their picture slides until the view rests. */
  const MOST_QUICK_BANKS = 500;
  const REST_MILLISECONDS = 250;

  let {
    sketch,
    tint,
    underlay,
    paint,
    camera = $bindable(null),
    cursor = "default",
    onpick,
    ongrab,
    onhover,
  }: Props = $props();

  let surface: HTMLDivElement | undefined = $state();
  let width = $state(0);
  let height = $state(0);
  let isSpaceHeld = $state(false);
  let layers: { stage: Stage; floor: Layer; top: Layer } | undefined = $state.raw();

  /** The view in which the floor was last painted. */
  let painted: Camera | undefined;

  const palette = $derived(store.model.palette);
  const pixels: Point = $derived([width, height]);
  const shown = $derived(camera ?? framing({ at: [0, 0], size: sketch.size }, pixels));
  const origin: Point = $derived([Math.round(shown.origin[0]), Math.round(shown.origin[1])]);
  const barMetres = $derived(roundLength(LEAST_BAR_PIXELS / shown.scale));

  const pointers = new Pointers({
    locate,
    toMetres: (pixel) => toMetres(shown, pixel),
    pan,
    zoom,
    grab: (pixel, event) => ongrab?.(toMetres(shown, pixel), shown.scale, event),
    pick: (pixel, event) => onpick?.(toMetres(shown, pixel), shown.scale, event),
  });

  /** Repaints the top layer at once. */
  export function redraw(): void {
    if (width > 0 && height > 0) layers?.top.drawScene();
  }

  export function zoom(factor: number, about = times(pixels, 0.5)): void {
    camera = zoomed(shown, factor, about);
  }

  export function pan(by: Point): void {
    camera = panned(shown, by);
  }

  export function scale(): number {
    return shown.scale;
  }

  export function visible(): Box {
    return inView(shown, pixels);
  }

  /** Moves the view, if need be, until the box is in it at `leastScale` or as near as fits. */
  export function bringIntoView(box: Box, leastScale = 0): void {
    const isInView = cornersOf(box).every((corner) => holds(visible(), corner));
    if (isInView && shown.scale >= leastScale) return;
    camera = framing(box, pixels, Math.max(shown.scale, leastScale));
  }

  /** The place under a pointer, unless it is outside the picture. */
  export function placeOf(event: MouseEvent): Point | undefined {
    const at = toMetres(shown, locate(event));
    return holds(visible(), at) ? at : undefined;
  }

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = surface?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  /** A layer with one shape, since a node for each unit would be far slower. */
  function layerOf(painter: (brush: Brush) => void): Layer {
    const sceneFunc = ({ _context: context }: Context): void =>
      painter({ context, scale: shown.scale, visible: visible(), palette });
    return new Layer({ listening: false }).add(new Shape({ sceneFunc }));
  }

  function paintFloor(brush: Brush): void {
    painted = { origin, scale: shown.scale };
    brush.context.canvas.style.transform = "";
    paintGround(brush, sketch);
    brush.context.save();
    underlay?.(brush.context, brush.scale, brush);
    brush.context.restore();
    paintThings(brush, sketch, tint);
  }

  $effect(() => {
    if (!surface) return;
    Konva.autoDrawEnabled = false;
    const stage = new Stage({ container: surface, width: 1, height: 1 });
    const floor = layerOf(paintFloor);
    const top = layerOf((brush) => paint?.(brush.context, brush.scale, brush));
    untrack(() => stage.add(floor, top));
    layers = { stage, floor, top };
    return () => stage.destroy();
  });

  $effect(() => {
    const stage = layers?.stage;
    const size = { width: Math.max(1, width), height: Math.max(1, height) };
    untrack(() => stage?.size(size));
  });

  $effect(() => {
    const [[x, y], { scale }] = [origin, shown];
    layers?.stage.setAttrs({ x, y, scaleX: scale, scaleY: scale });
  });

  // Each layer is painted on the next frame, once however many things have changed.
  $effect(() => {
    void [pixels, palette, sketch, tint, underlay];
    layers?.floor.batchDraw();
  });

  $effect(() => {
    const [floor, [x, y], { scale }] = [layers?.floor, origin, shown];
    if (!floor || !painted || sketch.banks.length <= MOST_QUICK_BANKS)
      return void floor?.batchDraw();
    const [growth, [left, top]] = [scale / painted.scale, painted.origin];
    const { style } = floor.getNativeCanvasElement();
    style.transformOrigin = "0 0";
    style.transform = `translate(${x - growth * left}px, ${y - growth * top}px) scale(${growth})`;
    const timer = setTimeout(() => floor.batchDraw(), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    void [shown, palette, paint];
    layers?.top.batchDraw();
  });

  function onpointerdown(event: PointerEvent): void {
    if (event.button > 1) return;
    surface?.setPointerCapture(event.pointerId);
    pointers.down(event, event.button === 1 || isSpaceHeld);
  }

  function onpointermove(event: PointerEvent): void {
    if (pointers.isPressed) pointers.move(event);
    else onhover?.(toMetres(shown, locate(event)), shown.scale, event);
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    const turned = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const isPinch = event.ctrlKey && Math.abs(turned) < 50;
    const doublings = -turned / (isPinch ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    zoom(2 ** doublings, locate(event));
  }

  function onkey(event: KeyboardEvent): void {
    if (event.key === " ") isSpaceHeld = event.type === "keydown";
    if (event.key !== "Escape" || !pointers.isPressed) return;
    pointers.cancel();
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkey} onkeyup={onkey} onblur={() => (isSpaceHeld = false)} />

<div
  class="floor"
  data-testid="floor"
  data-scale={shown.scale}
  data-x={origin[0]}
  data-y={origin[1]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class="surface"
    role="img"
    aria-label="The floor, {sketch.size[0]} by {sketch.size[1]} metres"
    style:cursor={isSpaceHeld ? "grab" : cursor}
    bind:this={surface}
    {onwheel}
    {onpointerdown}
    {onpointermove}
    onpointerup={(event) => pointers.up(event)}
    onpointercancel={(event) => pointers.up(event)}
    onpointerleave={(event) => onhover?.(null, shown.scale, event)}
  ></div>
  <div class="bar" style:width="{barMetres * shown.scale}px">
    {fixed(barMetres, barMetres < 1 ? 1 : 0)} m
  </div>
  <div class="zoom" role="group" aria-label="Zoom">
    <button
      class="quiet"
      aria-label="Zoom out"
      title="Zoom out"
      onclick={() => zoom(1 / ZOOM_STEP)}
    >
      <Icon path="M5 10h10" />
    </button>
    <button class="quiet" aria-label="Zoom in" title="Zoom in" onclick={() => zoom(ZOOM_STEP)}>
      <Icon path="M5 10h10M10 5v10" />
    </button>
    <button
      class="quiet"
      aria-label="Fit to window"
      title="Fit to window"
      onclick={() => (camera = null)}
    >
      <Icon path="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4" />
    </button>
  </div>
</div>

<style>
  .floor {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: var(--sunken);
    user-select: none;
  }

  .surface {
    position: absolute;
    inset: 0;
    touch-action: none;
  }

  .bar {
    position: absolute;
    bottom: 12px;
    left: 14px;
    border-bottom: 2px solid var(--muted);
    background: var(--sunken);
    color: var(--muted);
    font-size: 11.5px;
    text-align: center;
    pointer-events: none;
  }

  .zoom {
    position: absolute;
    right: 8px;
    bottom: 6px;
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
