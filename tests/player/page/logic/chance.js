/**
 * Random numbers that a seed decides.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed + 1;
  const below = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  below(1);
  return { below, pick: (list) => list[below(list.length)] };
}
