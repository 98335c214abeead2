export { PALETTE } from '@sundown/assets/look/palette.ts';
