// The whole script of a plain page. Firefox has no WebGL without a display, so it can't open the arcade's run page.
import { judge, readLink } from '../../apps/arcade/src/headless.ts';

window.judgeLink = async (link) => {
  const { status, score } = await judge(readLink(link));
  return { status, score };
};
