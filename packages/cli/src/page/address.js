// A page's state is the part of its address after "#", so reload, Back and a shared link all restore it.
import { element } from "./dom.js";

/** The state, as names and their text. */
const currentState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** An empty or undefined value leaves its name out. */
const addressOf = (state) =>
  `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value)).toString()}`;

/** What had the focus when each address was left. */
const leftFrom = new Map();
let show;

/** Changes the state. With `replace`, as for each letter typed, Back skips the state that is left. */
export function go(changes, { replace = false } = {}) {
  const [from, to] = [addressOf(currentState()), addressOf({ ...currentState(), ...changes })];
  leftFrom.set(from, document.activeElement);
  if (replace || to === from) history.replaceState(history.state, "", to);
  else history.pushState({ from }, "", to);
  show(currentState(), changes);
}

/** Removes names from the state. If that undoes the last step, it is the same as Back, and so adds no step. */
export function leave(names) {
  const changes = Object.fromEntries(names.map((name) => [name, ""]));
  if (history.state?.from === addressOf({ ...currentState(), ...changes })) history.back();
  else go(changes, { replace: true });
}

/** A link that changes the state. Its address holds only the changes, so that a copy leads to the same place. */
export function link(changes, properties, ...children) {
  return element("a", { href: addressOf(changes), onclick: follow(changes), ...properties }, ...children);
}

/** A handler for a click on a link, which leaves a click for a new tab or window to the browser. */
export const follow = (changes) => (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(changes);
};

/** Calls `listener` with the state now and whenever it changes, and with the changes that were asked for, if known. */
export function onState(listener) {
  show = listener;
  addEventListener("popstate", () => {
    show(currentState());
    leftFrom.get(addressOf(currentState()))?.focus({ preventScroll: true });
  });
  show(currentState());
}

/** Keeps a form's controls, each named by its id, in the state. Gives a function that sets them and returns their values. */
export function bindControls(form, alsoChanges = {}) {
  const controls = [...form.querySelectorAll("input, select")];
  form.addEventListener("input", ({ target: { id, value, type } }) =>
    // Back leaves a search as a whole, and not letter by letter.
    go({ ...alsoChanges, [id]: value }, { replace: type === "search" && Boolean(currentState()[id]) }),
  );
  return (state) => {
    for (const control of controls) {
      const value = state[control.id] ?? "";
      if (control.value !== value) control.value = value;
      if (control.selectedIndex < 0) control.value = "";
    }
    return Object.fromEntries(controls.map(({ id, value }) => [id, value]));
  };
}
