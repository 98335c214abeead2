import type { Badge } from '../contract.ts';

const atLeast = (value: number) => ({ atLeast: value });

// oxfmt-ignore
export const BADGES: readonly Badge[] = [
  { id: 'draw-perfect', name: () => 'Three for Three', goal: () => 'Outdraw a whole wave', emblem: 'revolver',
    needs: { perfectWaves: atLeast(1) } },
  { id: 'draw-deputy', name: () => 'Deputy', goal: () => 'Win five perfect waves in one game of Classic', emblem: 'star',
    when: { mode: 'classic' }, needs: { perfectWaves: atLeast(5) } },
  { id: 'draw-marshal', name: () => 'Marshal', goal: () => 'Score 9,000 in Classic', emblem: 'hat',
    when: { mode: 'classic' }, needs: { score: atLeast(9000) } },
  { id: 'draw-rattler', name: () => 'Rattlesnake', goal: () => 'Keep a median of 250 ms or less over twelve hits', emblem: 'rattlesnake',
    needs: { realMedian: { atMost: 250 }, hits: atLeast(12) } },
  { id: 'draw-steady', name: () => 'Steady Hand', goal: () => 'Keep a spread of 30 ms or less over twelve hits', emblem: 'cactus',
    needs: { realSpread: { atMost: 30 }, hits: atLeast(12) } },
  { id: 'draw-bounty', name: () => 'Bounty Hunter', goal: () => 'Bring in a boss', emblem: 'moneybag',
    when: { mode: 'bounty' }, needs: { won: atLeast(1) } },
  { id: 'draw-stars', name: () => 'Clean Sweep', goal: () => 'Earn all three stars on a poster', emblem: 'life',
    needs: { stars: atLeast(3) } },
  { id: 'draw-bottles', name: () => 'Last Call', goal: () => 'Break all 36 bottles in a Gatling round', emblem: 'wheel',
    needs: { bottles: atLeast(36) } },
  { id: 'draw-safe', name: () => 'Safecracker', goal: () => 'Open a safe', emblem: 'key',
    needs: { tumblers: atLeast(3) } },
  { id: 'draw-midnight', name: () => 'Graveyard Shift', goal: () => 'Bring in Dolores de Noche', emblem: 'skull',
    when: { mode: 'bounty', poster: 'dolores' }, needs: { won: atLeast(1) } },
  { id: 'draw-ladder', name: () => 'Fastest Gun', goal: () => 'Beat all five rivals in one Duel', emblem: 'stallion',
    needs: { rivalsBeaten: atLeast(5) } },
  { id: 'draw-veteran', name: () => 'Old Hand', goal: () => 'Make 500 fair hits in all', emblem: 'boot',
    needs: { 'total.hits': atLeast(500) } },
];
