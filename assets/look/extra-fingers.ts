/** What is marked `data-pressable` follows each pointer by itself. */
const buttonAt = ({ clientX, clientY }: PointerEvent) =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('a, label, summary, button:not([data-pressable])');

/** Browsers make no click while two fingers are down. This clicks the button on which a finger landed and lifted. */
export function clickWithExtraFingers() {
  const landings = new Map<number, ReturnType<typeof buttonAt>>();
  let isMultiTouch = false;

  addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    isMultiTouch = !event.isPrimary;
    if (event.isPrimary) landings.clear();
    landings.set(event.pointerId, buttonAt(event));
  });
  addEventListener('pointerup', (event) => {
    const button = landings.get(event.pointerId);
    if (!isMultiTouch || !button || button !== buttonAt(event)) return;
    // In case this browser does make one.
    event.target!.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), { once: true });
    button.click();
  });
}
