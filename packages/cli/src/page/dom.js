export const $ = (selector) => document.querySelector(selector);

/** Strings become text nodes, never markup. A child that is false, null or undefined is left out. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter((child) => child !== false && child !== null && child !== undefined));
  return node;
}

/** A message as children of an element, with what it has in backticks as code. */
export function withCode(message) {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

export const number = (value) => value.toLocaleString("en");

export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Children with a separator between them. */
export const joined = (children, separator) =>
  children.flatMap((child, index) => (index > 0 ? [separator, child] : [child]));
