/** @param {string} name such as `in_progress` */
export function label(name) {
  return name[0].toUpperCase() + name.slice(1).replace("_", " ");
}

/** @param {string} iso a day with no time, which must not shift with the time zone */
export function day(iso) {
  return new Date(`${iso}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" });
}
