// The tracking page. The reference is in the fragment, which no server or referrer is sent.

import { api } from "/static/js/api.js";
import { byId, el } from "/static/js/dom.js";
import { field, form, outcomeLine } from "./controls.js";
import { reportCard, reportList } from "./report.js";
import { t } from "./words.js";

const reference = el("input", { required: true, autocomplete: "off", inputMode: "numeric" });
reference.placeholder = t("track.digits");
const outcome = outcomeLine();
const found = el("div", { className: "city-stack" });
const inAddress = () => new URLSearchParams(`reference=${location.hash.slice(1)}`).get("reference");

async function show() {
  const wanted = inAddress() ?? "";
  reference.value = wanted;
  found.replaceChildren();
  await outcome.attempt(async () => {
    const nodes = wanted ? [await card(wanted)] : await ownReports();
    if (wanted === inAddress()) found.replaceChildren(...nodes);
  });
}

/** @param {string} typed */
async function card(typed) {
  const plain = typed.replace(/[^\p{L}\p{N}]+/gu, "-");
  const refusals = { 404: t("track.not_found") };
  return reportCard(
    await api(`/v1/complaints/${encodeURIComponent(plain)}`, "GET", undefined, refusals),
  );
}

async function ownReports() {
  const reports = await api("/v1/complaints/mine");
  return reports.length ? [el("h2", {}, t("track.own")), reportList(reports)] : [];
}

function track() {
  if (reference.value === inAddress()) show();
  else location.hash = encodeURIComponent(reference.value);
}

byId("page").className = "city-page city-narrow";
byId("page").replaceChildren(
  el("h2", { className: "city-title" }, t("pages./track")),
  form(
    "city-inline",
    track,
    field(t("report.reference"), reference),
    el("button", { className: "primary" }, t("track.go")),
  ),
  outcome.line,
  found,
);
addEventListener("hashchange", show);
show();
