import { useMemo } from 'preact/hooks';
import { Refusal } from '../../../refusal.ts';
import { checkPlan } from '../../tracks/check/check-plan.ts';
import { mirrorImage } from '../../tracks/index.ts';
import { layOut } from '../../tracks/layout.ts';
import { decodeTrack } from '../code.ts';

function sketch(code: string, isMirrored: boolean) {
  try {
    const plan = isMirrored ? mirrorImage(decodeTrack(code)) : decodeTrack(code);
    return { plan, layout: checkPlan(plan).length === 0 ? layOut(plan) : undefined };
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

/** As much as a code gives: a draft with faults has no layout, and one from a newer release has no plan. */
export const useSketch = (code: string, isMirrored = false) =>
  useMemo(() => sketch(code, isMirrored), [code, isMirrored]);
