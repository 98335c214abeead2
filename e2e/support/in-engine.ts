// The whole script of a plain page. Firefox has no WebGL without a display, so it can't open the arcade's own.
import { judge, readLink } from '../../apps/arcade/src/headless.ts';
import { finishFrom, stateAt } from '../../apps/arcade/src/testing/restoring.ts';

Object.assign(window, {
  finishFrom,
  stateAt,
  async judgeLink(link) {
    const { status, score } = await judge(readLink(link));
    return { status, score };
  },
});
