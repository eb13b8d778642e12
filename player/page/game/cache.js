// @ts-check

/**
 * Returns get(key, make). Once it is full, the oldest value makes way.
 * @param {number} capacity
 * @returns {<Value>(key: unknown, make: () => Value) => Value}
 */
export function cache(capacity) {
  const values = new Map();
  return (key, make) => {
    let value = values.get(key);
    if (value === undefined) {
      value = make(); // before room is made, since it may store others
      if (values.size >= capacity) values.delete(values.keys().next().value);
      values.set(key, value);
    }
    return value;
  };
}
