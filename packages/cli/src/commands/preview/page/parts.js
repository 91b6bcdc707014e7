import { data } from "../../../page/data.js";
import { element, withCode } from "../../../page/dom.js";

export const badge = (verdict) => element("span", { className: `badge ${verdict}` }, verdict);

/** One line of a list of findings. */
export const finding = (verdict, ...content) =>
  element("li", {}, badge(verdict), element("div", {}, ...content));

const command = (lead, text) =>
  element("div", { className: "command" }, `${lead} `, element("code", {}, text));

/** What to do about a loss: the edit, and the command that makes it for you or else accepts the loss. */
export function remedyOf({ id, cause, remedy, repairable, byRenaming }) {
  const proxy = `capture-schemas proxy --target agents${byRenaming ? " --rename" : ""} -- YOUR_SERVER_COMMAND`;
  return element(
    "div",
    { className: "remedy" },
    element("div", {}, withCode(remedy)),
    repairable && command("Or serve it repaired:", proxy),
    repairable && cause && command("To see that first:", `${data.command} --repair`),
    !repairable && id && command("To accept it:", `${data.command} --ignore ${id}`),
  );
}

export const habits = ({ always }) =>
  always.map((habit) => finding(habit.severity, "In every tool, ", withCode(habit.message), remedyOf(habit)));

export const sentence = (text) => withCode(`${text[0].toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`);
