/** Whether a beat that comes every `period` fell in the `elapsed` up to `time`, so that an effect keeps its rate on any screen. */
export const isOnBeat = (period: number, time: number, elapsed: number) =>
  Math.floor(time / period) > Math.floor((time - elapsed) / period);
