import { openTab } from '../../../profile/testing/browser.ts';

/** A new tab, with all that the runner needs to play without a page. */
export async function openRunnerTab() {
  const tab = await openTab();
  return { ...tab, ...(await import('../attempt.ts')), ...(await import('../plan.ts')) };
}
