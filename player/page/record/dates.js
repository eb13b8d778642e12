// Days, written as YYYY-MM-DD. A day's number counts from 1970, and takes no notice of time zones.

const DAY_MILLISECONDS = 86_400_000;

export const numberOf = (date) => Date.parse(date) / DAY_MILLISECONDS;
export const dateOf = (number) => new Date(number * DAY_MILLISECONDS).toISOString().slice(0, 10);
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(numberOf(text)) && dateOf(numberOf(text)) === text;

/** The day that it is here, at a time. */
export function localDate(time = Date.now()) {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return dateOf(Math.floor(local / DAY_MILLISECONDS));
}
