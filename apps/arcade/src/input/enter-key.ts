/** Safari ends a composition before its last key, which only the old `keyCode` then gives away. */
export const isForInputMethod = ({ isComposing, keyCode }: KeyboardEvent) => isComposing || keyCode === 229;

/** Gives a text field's `onKeyDown`, for which Enter does `act`. */
export const onEnterKey = (act: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' || isForInputMethod(event)) return;
  // Or the same press would go on to whatever has the focus next.
  event.preventDefault();
  act();
};
