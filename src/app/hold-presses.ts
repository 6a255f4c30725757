const CONTROLS = '.MuiButtonBase-root, a[href], [role=option]';

/** In pixels. A mouse that goes further with its button down is being taken away on purpose. */
const TREMOR = 4;

/**
 * Gives a click to the control that was pressed, even if something that loads meanwhile moves it from under the mouse.
 * Browsers do this by themselves for a finger.
 */
export function holdPresses(): void {
  let held: { target: Element; x: number; y: number } | undefined;
  addEventListener('pointerdown', ({ target, pointerType, pointerId, x, y }) => {
    const isControl = pointerType === 'mouse' && target instanceof Element && target.closest(CONTROLS);
    held = isControl ? { target, x, y } : undefined;
    if (held?.target.isConnected) held.target.setPointerCapture(pointerId);
  });
  addEventListener('pointermove', ({ pointerId, x, y }) => {
    if (!held || Math.hypot(x - held.x, y - held.y) <= TREMOR) return;
    if (held.target.hasPointerCapture(pointerId)) held.target.releasePointerCapture(pointerId);
    held = undefined;
  });
}
