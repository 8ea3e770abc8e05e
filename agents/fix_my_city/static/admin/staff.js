// Who is on the staff, and in which role.

import { api } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { choice, field, ticked } from "../controls.js";
import { departments } from "./client.js";
import { editableList } from "./editable.js";

const PATH = "/v1/auth/staff";

/** @type {import("./client.js").View} */
export function staffView(host, _query, team) {
  return editableList(host, {
    title: "Staff",
    help: "A clerk sees the reports of their departments. An administrator sees all, and edits categories and staff.",
    adding: "Add a member",
    load: () => api(PATH),
    describe: (/** @type {{email: string, departments: string[] | null}} */ one) => [
      one.email === team.me ? `${one.email} (me)` : one.email,
      one.departments ? `Clerk of ${one.departments.join(", ")}` : "Administrator",
    ],
    edit(entry) {
      const email = el("input", {
        name: "email",
        type: "email",
        required: true,
        autocomplete: "off",
      });
      Object.assign(email, { value: entry?.email ?? "", disabled: Boolean(entry) });
      const password = el("input", { name: "password", type: "password", minLength: 8 });
      Object.assign(password, { required: !entry, autocomplete: "new-password" });
      const role = choice("role", ["clerk", "administrator"]);
      if (entry && !entry.departments) role.value = "administrator";
      const own = entry?.departments ?? [];
      const boxes = [...new Set([...departments(team.services), ...own])].map((value) =>
        el("input", { type: "checkbox", value, checked: own.includes(value) }),
      );
      const offices = el("div", {
        className: "city-ticks",
        role: "group",
        ariaLabel: "Departments",
      });
      offices.append(...boxes.map((box) => ticked(box.value, box)));
      const showRole = () => {
        offices.hidden = role.value !== "clerk";
      };
      role.onchange = showRole;
      showRole();
      const account = [
        field("E-mail address", email),
        field(entry ? "New password (optional)" : "Password", password),
        field("Role", role),
      ];
      return {
        fields: [el("div", { className: "city-inline" }, ...account), offices],
        async save() {
          const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
          if (role.value === "clerk" && !chosen.length) throw new Error("Tick a department.");
          await api(PATH, "PUT", {
            email: email.value,
            password: password.value || null,
            departments: role.value === "clerk" ? chosen : null,
          });
        },
        remove:
          entry !== null &&
          (() => api(`${PATH}?${new URLSearchParams({ email: entry.email })}`, "DELETE")),
      };
    },
  });
}
