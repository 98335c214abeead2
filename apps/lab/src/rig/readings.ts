const WHOLE = new Intl.NumberFormat('en-US');

/** Times agree to a millionth of a millisecond. This keeps one that lies on a half from rounding both ways. */
export const SLACK = 1e-4;

export const whole = (value: number) => WHOLE.format(Math.round(value + SLACK) + 0);

export const milliseconds = (time: number | undefined) => (time === undefined ? '–' : `${whole(time)} ms`);
