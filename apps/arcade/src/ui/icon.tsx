export { Icon } from '@sundown/assets/look/icon.tsx';
