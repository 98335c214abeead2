/** Whether a multiple of `period` falls in the last `elapsed` ms before `time`. It gives an effect one rate at any frame rate. */
export const isOnBeat = (period: number, time: number, elapsed: number) =>
  Math.floor(time / period) > Math.floor((time - elapsed) / period);
