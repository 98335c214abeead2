/**
 * Words that most runs hold, which deflate is given beforehand so that a link need not spell them out. It is part of
 * the packed format: change one character and no older link opens.
 */
export const DICTIONARY = new TextEncoder().encode(
  [
    '{"format":1,"game":"rally","options":{"mode":"trial","track":"red-canyon","kart":"mustang","level":"easy"}',
    '"result":{"races":[{"revision":1,"rows":[{"character":"sheriff","nickname":"You","vehicle":"place":1,"laps":[',
    '{"format":1,"game":"pairs","rulesVersion":1,"options":{"mode":"solo","size":"normal","seat1":"person",',
    '"seat2":"gambler","seat3":"empty","seat4":"empty"},"breakdown":[{"line":"match","points":800},{"line":"streak",',
    '"quick","miss","peek","efficiency","moves":"time":"seats":[{"pairs":8,"misses":"avoidable":"peeks":"bestStreak":',
    '{"format":1,"game":"quick-draw","rulesVersion":1,"options":{"mode":"classic","poster":"bull","players":"1",',
    '"rival":"gus"},"seed":"steps":"result":{"mode":"classic","score":"shots":[{"outcome":"hit","reaction":',
    ',"stalled":false},{"outcome":"hit","reaction":"player":"","speed":100}\n',
  ].join(''),
);
