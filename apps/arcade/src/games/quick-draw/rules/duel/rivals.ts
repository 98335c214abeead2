/** The ladder, from the bottom. A rival fires `reaction` ms after the signal, give or take `spread`. */
export const RIVALS = [
  { id: 'gus', name: 'Gunpowder Gus', reaction: 520, spread: 90, falseStarts: 0.12 },
  { id: 'bull', name: 'Bull Barlow', reaction: 410, spread: 70, falseStarts: 0.08 },
  { id: 'slim', name: 'Slim Sterling', reaction: 335, spread: 50, falseStarts: 0.05 },
  { id: 'ruby', name: 'Ruby Rattler', reaction: 280, spread: 40, falseStarts: 0.02 },
  { id: 'dolores', name: 'Dolores de Noche', reaction: 230, spread: 30, falseStarts: 0 },
] as const;
