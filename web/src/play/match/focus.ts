/** Keeps the keyboard where the play is. */

const STEPS = new Map([
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
]);

/** The rows and columns that an arrow key moves by. */
export function arrowStep(event: KeyboardEvent): [number, number] | null {
  const [down, across] = STEPS.get(event.key) ?? [];
  if (down === undefined || across === undefined || event.altKey || event.metaKey) return null;
  event.preventDefault();
  return [down, across];
}

/** Arrow keys go round a toolbar's legal choices. */
export function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = arrowStep(event);
  if (!step) return;
  const choices = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-legal=true]")];
  const next = choices.findIndex((it) => it === document.activeElement) + step[0] + step[1];
  choices.at(next % choices.length)?.focus();
}

/** A played card takes the focus with it. It comes back here, unless it has been put elsewhere. */
export function focusIfAdrift(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
