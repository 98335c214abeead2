import { signal } from '@preact/signals';

/** What went wrong, once something has. The page then shows it in place of everything else. */
export const crashed = signal<string | undefined>(undefined);

export function crash(error: unknown) {
  console.error(error);
  crashed.value ??= error instanceof Error ? error.message : String(error);
}

export function catchCrashes() {
  // Errors without an object come from elsewhere, such as a browser extension.
  addEventListener('error', ({ error }) => error instanceof Error && (crashed.value ??= error.message));
}
