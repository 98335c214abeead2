import './choice-art.css';
import type { EmblemName } from '@sundown/assets/look/emblems.ts';
import { Icon } from '@sundown/assets/look/icon.tsx';
import type { ComponentChildren } from 'preact';

/** A card's picture, on rays of one colour as in the lobby. */
export function Tile({ tint, children }: { tint: string; children: ComponentChildren }) {
  return (
    <span class="tile" style={{ '--tint': tint }}>
      {children}
    </span>
  );
}

/** A tint, and one emblem or two that face each other. */
export type ModeLook = readonly [tint: string, ...emblems: EmblemName[]];

export function ModeArt({ look: [tint, ...emblems] }: { look: ModeLook }) {
  return (
    <Tile tint={tint}>
      {emblems.map((name, index) => (
        <Icon key={index} name={name} />
      ))}
    </Tile>
  );
}
