import type { Builder } from '../../../art/mesh/builder.ts';
import type { Track } from '../tracks/track.ts';
import { createHazards } from './hazards/hazards.ts';
import { signDrops } from './hazards/signs.ts';
import { bedsOf, buildWay, sightlinesOf } from './hazards/ways.ts';
import type { Plot } from './scenery/site/ground-plan.ts';
import type { Earthworks, Site } from './scenery/site/site.ts';
import { inTurn } from './scenery/steps.ts';
import { buildBridges, findHeadroom, findRaised } from './scenery/works/bridges.ts';
import { brinksOf, buildRims, chasmCutter, findChasms } from './scenery/works/chasms.ts';
import { layLanes } from './scenery/works/lanes.ts';
import { layMud, layWater } from './scenery/works/patches.ts';
import { layRiver, traceRivers } from './scenery/works/rivers.ts';

const CROWN = 9; // m

/** Surveys a track's bridges, drops, rivers and hazards, and builds them once the land is shaped. `plots` are taken. */
export function planWorks(track: Track, plots: readonly Plot[]) {
  const hazardBeds = track.hazards.flatMap((hazard) => bedsOf(track, hazard));
  const rivers = traceRivers(track, [...plots, ...hazardBeds, ...brinksOf(track)]);
  const ways = [...hazardBeds, ...rivers.flatMap(({ beds }) => beds)];
  const isRaised = findRaised(track);
  const raised = track.slices.filter(({ distance }) => isRaised(distance));
  // A tree that stands below a bridge must not grow into its deck.
  const decks = raised.map((slice) => ({ ...slice, radius: slice.wall + CROWN }));
  const earthworks: Earthworks = {
    ways,
    sightlines: [...decks, ...track.hazards.flatMap((hazard) => sightlinesOf(track, hazard))],
    isRaised,
    isChasm: findChasms(track, [...plots, ...ways]),
    headroomAt: findHeadroom(track, raised),
  };
  return {
    earthworks,
    cutter: chasmCutter,
    /** `ground` is drawn from everywhere. Returns the hazards, if there are any. */
    *build(site: Site, ground: Builder) {
      buildBridges(site);
      yield;
      buildRims(site, ground);
      yield;
      signDrops(site);
      layLanes(site);
      yield* inTurn(rivers, (river) => layRiver(site, ground, river));
      for (const patch of track.plan.patches) {
        if (patch.surface === 'water') layWater(site, patch);
        if (patch.surface === 'mud') layMud(site, patch);
      }
      yield* inTurn(track.hazards, (hazard) => buildWay(site, hazard));
      return track.hazards.length > 0 ? createHazards(site) : undefined;
    },
  };
}
