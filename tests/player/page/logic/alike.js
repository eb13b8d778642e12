/**
 * Without the differences that are meant: the page writes names in camel case, and a row as an object.
 * @param {unknown} value
 * @returns {unknown}
 */
export function alike(value) {
  if (Array.isArray(value)) return value.map(alike);
  if (value === null || typeof value !== "object") return value;
  const pairs = Object.entries(value).map(([name, each]) => [name.replaceAll("_", "").toLowerCase(), alike(each)]);
  const plain = Object.fromEntries(pairs);
  return Object.keys(plain).join() === "guess,pattern" ? Object.values(plain) : plain;
}
