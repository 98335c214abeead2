import { openTab } from '../../../profile/testing/browser.ts';

/** A new tab, with all that the runner needs to play without a page. */
export async function openRunnerTab(controls = []) {
  const tab = await openTab();
  const { createAttempt } = await import('../attempt.ts');
  const presentation = { controls: () => controls };
  return {
    ...tab,
    ...(await import('../plan.ts')),
    createAttempt: (plan, seed, saved) => createAttempt({ ...plan, presentation }, seed, saved),
  };
}
