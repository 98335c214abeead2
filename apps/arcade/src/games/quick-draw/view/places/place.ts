import type { Atmosphere } from '../../../../art/lighting/atmospheres.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import type { Triple } from '../../../../stage/placement.ts';

/** What casts shadows, what doesn't, and what the lowest quality leaves out. */
export type Layers = Record<'solid' | 'flat' | 'detail', Builder>;

/** The figures stand within 5 m of the origin, and the camera looks along −z. */
export interface Place {
  atmosphere: Atmosphere;
  /** Towards the key light, and towards the sun or moon in the sky. */
  light: Triple;
  disc: Triple;
  soil: string;
  build(layers: Layers): void;
}
