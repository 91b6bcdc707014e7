import { leave } from "./address.js";
import { $ } from "./dom.js";

/**
 * Ties the page's dialog to the names of the state that open it, and gives a function that opens or closes it.
 * Only Close, Escape and Back close it, since a click beside it is too easy to make while reading.
 */
export function modal(names) {
  const dialog = $("dialog");
  let isWanted = false;
  dialog.addEventListener("close", () => isWanted && !dialog.open && leave(names));
  return (isOpen) => {
    isWanted = isOpen;
    if (!isOpen) dialog.close();
    else if (!dialog.open) dialog.showModal();
    $("#details").scrollTop = 0;
  };
}
