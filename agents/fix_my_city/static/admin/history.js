// Who changed what, in words.

import { timeline } from "../controls.js";
import { badge, label } from "../labels.js";
import { nameOf } from "./client.js";

/** @type {Record<string, string>} */
const ACTORS = { resident: "A resident", open311: "Open311" };
const NAMED_VALUES = ["status", "priority"];

/**
 * @typedef {object} Entry
 * @property {string} at
 * @property {string} actor
 * @property {string} kind
 * @property {string} audience
 * @property {string | null} old
 * @property {string | null} new
 * @property {string | null} note
 */

/**
 * @param {{filed_at: string, source: string}} complaint
 * @param {Entry[]} entries
 * @param {import("./client.js").Team} team
 */
export function historyOf({ filed_at: at, source }, entries, team) {
  const filed = { resident: "Filed by a resident", open311: "Filed through Open311" }[source];
  const steps = entries.map((entry) => ({
    at: entry.at,
    what: sentence(entry, team),
    note: entry.note,
    mark: entry.kind === "note" && badge(entry.audience === "public" ? "public" : "internal"),
  }));
  return timeline([{ at, what: filed ?? "Filed" }, ...steps]);
}

/**
 * @param {Entry} entry
 * @param {import("./client.js").Team} team
 */
function sentence({ actor, kind, old, new: now }, team) {
  const who = ACTORS[actor] ?? actor;
  switch (kind) {
    case "note":
      return `${who} added a note`;
    case "comment":
      return old ? `A resident who follows ${old} commented` : `${who} commented`;
    case "voice":
      return `Another resident${now ? ` (${now})` : ""} added their voice`;
    case "imported":
      return `${who} imported it${now ? `, from the record ${now}` : ""}`;
    case "absorbed":
      return `${who} merged ${now} into it`;
    case "merged_into":
      return now ? `${who} merged it into ${now}` : `${who} separated it from ${old}`;
    case "issue_type":
      return `${who} changed the type from ${nameOf(team, old ?? "")} to ${nameOf(team, now ?? "")}`;
    case "location":
      return `${who} put the pin at ${now}`;
    case "priority":
      if (actor === "resident") return "A resident's words made it urgent";
      break;
    case "assignee":
      return `${who} assigned it to ${now ?? "nobody"}${old ? `, in place of ${old}` : ""}`;
  }
  const [from, to] = [old, now].map((value) =>
    value && NAMED_VALUES.includes(kind) ? label(value) : value || "nothing",
  );
  return `${who} changed the ${kind} from ${from} to ${to}`;
}
