/** Where everyone is drawn. This changes with each frame, and so lives outside the model. */

import { distance, type Point } from "../floor/geometry";

const HEADER_BYTES = 12;
const SIDE = 65_535;
/** Over a longer gap in simulated time, a straight glide would cut through walls. */
const LONGEST_GLIDE_SECONDS = 2;
/** How long a glide takes when it follows a press of Step. */
const STEP_MILLISECONDS = 150;

interface Frame {
  seconds: number;
  numbers: Uint32Array;
  x: Uint16Array;
  y: Uint16Array;
  profiles: Uint8Array;
  seated: Uint8Array;
}

export interface Person {
  number: number;
  profile: number;
  isSeated: boolean;
  /** In metres. */
  at: Point;
}

/** The layout is given at `WatchCommand::Frame`. Typed arrays are little-endian in every browser. */
function decode(bytes: ArrayBuffer): Frame {
  const header = new DataView(bytes);
  const count = header.getUint32(8, true);
  const after = (bytesEach: number): number => HEADER_BYTES + bytesEach * count;
  return {
    seconds: header.getFloat64(0, true),
    numbers: new Uint32Array(bytes, after(0), count),
    x: new Uint16Array(bytes, after(4), count),
    y: new Uint16Array(bytes, after(6), count),
    profiles: new Uint8Array(bytes, after(8), count),
    seated: new Uint8Array(bytes, after(9), count),
  };
}

export class Crowd {
  /** Everyone, as they were last placed. */
  people: Person[] = [];
  private frame: Frame | undefined;
  private isFrameNew = false;
  private seconds = NaN;
  private glide: { from: Map<number, Point>; began: number; milliseconds: number } | undefined;

  receive(bytes: ArrayBuffer): void {
    const frame = decode(bytes);
    const isSame = frame.seconds === this.frame?.seconds;
    if (isSame && frame.numbers.length === this.frame?.numbers.length) return;
    this.frame = frame;
    this.isFrameNew = true;
  }

  clear(): void {
    this.seconds = NaN;
    this.frame = decode(new ArrayBuffer(HEADER_BYTES));
    this.isFrameNew = true;
  }

  /** Places everyone for the screen's next frame, and says whether anything has changed. */
  advance(now: number, floor: Point, speed: number | "paused"): boolean {
    const { frame } = this;
    if (!frame || !(this.isFrameNew || this.glide)) return false;
    if (this.isFrameNew) this.beginGlide(frame.seconds - this.seconds, now, speed);
    this.isFrameNew = false;
    this.seconds = frame.seconds;

    const left = this.glide ? 1 - (now - this.glide.began) / this.glide.milliseconds : 0;
    if (left <= 0) this.glide = undefined;
    this.people = Array.from(frame.numbers, (number, index) => {
      const x = ((frame.x[index] ?? 0) / SIDE) * floor[0];
      const y = ((frame.y[index] ?? 0) / SIDE) * floor[1];
      const from = this.glide?.from.get(number);
      return {
        number,
        profile: frame.profiles[index] ?? 0,
        isSeated: frame.seated[index] === 1,
        at: from ? [x + (from[0] - x) * left, y + (from[1] - y) * left] : [x, y],
      };
    });
    return true;
  }

  nearest(point: Point, reach: number): Person | undefined {
    const away = (person: Person): number => distance(person.at, point);
    return this.people
      .filter((person) => away(person) <= reach)
      .sort((a, b) => away(a) - away(b))[0];
  }

  /** The next customer in order of arrival, going round at the ends. */
  following(number: number | undefined, direction: 1 | -1): number | undefined {
    const inTurn = this.people.map((person) => person.number).sort((a, b) => (a - b) * direction);
    return inTurn.find((other) => (other - (number ?? NaN)) * direction > 0) ?? inTurn[0];
  }

  /** At low speeds a walking step lasts many of the screen's frames, and is spread over them. */
  private beginGlide(gap: number, now: number, speed: number | "paused"): void {
    const milliseconds = speed === "paused" ? STEP_MILLISECONDS : (1000 * gap) / speed;
    const isWorthIt = gap > 0 && gap <= LONGEST_GLIDE_SECONDS && milliseconds > 40;
    const from = isWorthIt && new Map(this.people.map(({ number, at }) => [number, at]));
    this.glide = from ? { from, began: now, milliseconds } : undefined;
  }
}
