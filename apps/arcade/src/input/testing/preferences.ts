import { preferences } from '../preferences.ts';

export const resetPreferences = () => (preferences.value = { deadZone: 0.2, sensitivity: 1, inputs: {} });

/** Changes them as the shell does for a change of settings. */
export function changeSettings(change) {
  const stored = Object.fromEntries(Object.entries(change).map(([name, value]) => [name, { value }]));
  preferences.value = { ...preferences.value, ...change, inputs: { ...preferences.value.inputs, ...stored } };
}
