/** In units a millisecond: red, then teal, who is a hair faster. */
export const SPEEDS = [0.15, 0.1505];
export const BOOST = 1.05;
export const GATES = [106, 212, 318];
