// The city's categories: what each is called, who deals with it, and by when.

import { el } from "/static/js/dom.js";
import { field, ticked } from "../controls.js";
import { BUILT_IN, counted } from "../labels.js";
import { departments, staffApi } from "./client.js";
import { editableList, lines } from "./editable.js";

/** @type {import("./client.js").View} */
export function servicesView(host, _query, team) {
  return editableList(host, {
    title: "Categories",
    help: "The desk understands a new category as soon as it is saved. Its reports go to its department's queue.",
    adding: "Add a category",
    load: () => staffApi("/services"),
    describe: (/** @type {import("./client.js").Service} */ one) => [
      one.is_offered ? one.name : `${one.name} (withdrawn)`,
      [
        one.department,
        `due in ${counted(one.deadline_days ?? team.overdue_days, "day")}`,
        one.questions.length && counted(one.questions.length, "extra question"),
        `Open311 code ${one.code}`,
      ]
        .filter(Boolean)
        .join(" · "),
    ],
    edit(entry, all) {
      const isBuiltIn = BUILT_IN.includes(entry?.code ?? "");
      const short = { required: true, maxLength: 80 };
      const name = el("input", { ...short, name: "name", value: entry?.name ?? "" });
      name.disabled = isBuiltIn;
      const department = el("input", {
        ...short,
        name: "department",
        value: entry?.department ?? "",
      });
      const known = el("datalist", { id: `departments-${entry?.code ?? ""}` });
      known.append(...departments(all).map((one) => new Option(one)));
      department.setAttribute("list", known.id);
      const days = el("input", { name: "deadline_days", type: "number", min: "1", max: "3650" });
      Object.assign(days, { value: entry?.deadline_days ?? "", placeholder: team.overdue_days });
      const examples = lines("examples", entry?.examples);
      const questions = lines("questions", entry?.questions);
      const isOffered = el("input", { type: "checkbox", checked: entry?.is_offered ?? true });
      const terms = [
        field("Name", name),
        field("Department", department),
        field("Deadline in days", days),
      ];
      return {
        fields: [
          el("div", { className: "city-inline" }, ...terms, known),
          field(
            `${isBuiltIn ? "More examples" : "Examples"} of what a resident would say, one on each line`,
            examples.control,
          ),
          field("Extra questions to ask, one on each line (optional)", questions.control),
          entry && !isBuiltIn && ticked("Take new reports of this type", isOffered),
        ],
        save: () =>
          staffApi(entry ? `/services/${entry.code}` : "/services", {
            method: entry ? "PUT" : "POST",
            body: {
              name: name.value,
              department: department.value,
              deadline_days: days.value ? Number(days.value) : null,
              examples: examples.read(),
              questions: questions.read(),
              is_offered: isOffered.checked,
            },
          }),
      };
    },
  });
}
