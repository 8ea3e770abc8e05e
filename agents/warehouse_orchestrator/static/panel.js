// A small plan beside the conversation.

import { el } from "/static/js/dom.js";
import { flatView } from "./flat-view.js";
import { Player } from "./player.js";
import { t } from "./words.js";

/** @type {import("/static/js/stage.js").Mount} */
export function mount(host, context) {
  const invitation = el("p", { className: "muted" }, t("empty"));
  const surface = el("div", { className: "warehouse-surface small" });
  const plan = flatView(surface);
  const player = new Player(surface, (moment) => plan.show(moment, null));
  const tab = document.getElementById("tab-warehouse_orchestrator");
  host.append(invitation, surface, el("button", { onclick: () => tab?.click() }, t("open")));

  /** @param {import("/static/js/stage.js").Context} context */
  const update = ({ state }) => {
    [invitation.hidden, surface.hidden] = [Boolean(state), !state];
    player.state = state;
    if (state) plan.load(state);
    player.refresh();
  };
  update(context);
  return { update, close: () => player.close() };
}
