import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { Undecided } from "./effort.ts";
import { cached } from "./sequences.ts";

/** A place in a string: the characters on either side of it, which are undefined at the ends. */
export type Position = { readonly before: string | undefined; readonly after: string | undefined };

/** What the rest of a string must be like. Lookaheads make these a Boolean algebra and not just a set. */
export type State = { readonly id: number } & (
  | { readonly kind: "accept" }
  | { readonly kind: "character"; readonly set: RegExp; readonly next: State }
  | { readonly kind: "assertion"; readonly holds: (at: Position) => boolean; readonly next: State }
  | { readonly kind: "any" | "all"; readonly states: State[] }
  | { readonly kind: "not"; readonly state: State }
);

const mostWork = 1_500_000;
const mostStates = 60_000;
const longestSource = 20_000;

const isWordCharacter = (character: string | undefined): boolean => /\w/.test(character ?? "");

/** A character or a class of them, written so that it can stand alone as an expression. */
function sourceOf(element: AST.Element, flags: string): string {
  if (element.type !== "Character") return element.raw;
  const hex = element.value.toString(16);
  return flags.includes("u") ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}

/** Regular expressions as states that advance one character at a time, with no backtracking. */
export class Automaton {
  readonly accept: State = { id: 0, kind: "accept" };
  readonly reject: State = { id: 1, kind: "any", states: [] };
  /** The character sets in use, by source and flags. */
  readonly sets: Map<string, RegExp> = new Map();
  /** Those of them that assertions try on the character before a position. */
  readonly setsBehind: Set<RegExp> = new Set();
  /** False once a backreference or a long lookbehind has been guessed at. */
  exact = true;
  readonly #combinations = new Map<string, State>();
  #count = 2;
  #work = 0;

  /** The state in which a whole string is still to be searched for the expression. */
  compile({ source, flags, unicode }: RegExp): State {
    if (source.length > longestSource || source.split("(").length > 1000) this.#giveUp();
    const { alternatives } = this.#parse(source, unicode);
    const match = this.#alternatives(alternatives, this.accept, flags);
    if (alternatives.every(({ elements }) => elements[0]?.raw === "^")) return match;
    return this.#loop((again) => this.#character("[^]", again, flags), match);
  }

  /** Whether the expression is found in a text. It is undefined if the states only guess at the expression. */
  test(regExp: RegExp, text: string): boolean | undefined {
    let state = this.compile(regExp);
    if (!this.exact) return undefined;
    let before: string | undefined;
    for (const after of regExp.unicode ? text : text.split("")) {
      state = this.advance(state, { before, after });
      before = after;
    }
    return this.advance(state, { before, after: undefined }) === this.accept;
  }

  not(state: State): State {
    if (state === this.accept) return this.reject;
    if (state === this.reject) return this.accept;
    return cached(this.#combinations, `not${state.id}`, () => ({ id: this.#nextId(), kind: "not", state }));
  }

  combine(kind: "any" | "all", members: readonly State[]): State {
    const [decisive, neutral] = kind === "any" ? [this.accept, this.reject] : [this.reject, this.accept];
    const states = [...new Set(members)].filter((state) => state !== neutral).sort((a, b) => a.id - b.id);
    if (states.includes(decisive)) return decisive;
    if (states.length <= 1) return states[0] ?? neutral;
    const key = kind + states.map(({ id }) => id).join();
    return cached(this.#combinations, key, () => ({ id: this.#nextId(), kind, states }));
  }

  /** The state after the character at a position. At the end of the string it is `accept` or `reject`. */
  advance(from: State, at: Position, enclosing: readonly State[] = []): State {
    if (enclosing.length > 100) this.#giveUp();
    const results: State[] = [];
    const reached = new Set([from]);
    for (const state of reached) {
      if (++this.#work > mostWork) this.#giveUp();
      const inner = (member: State): State => this.advance(member, at, [...enclosing, state]);
      if (state.kind === "accept") return state;
      if (state.kind === "character") {
        if (at.after !== undefined && state.set.test(at.after)) results.push(state.next);
      } else if (state.kind === "assertion") {
        if (state.holds(at)) reached.add(state.next);
      } else if (state.kind === "not") {
        results.push(this.not(inner(state.state)));
      } else if (state.kind === "any") {
        for (const member of state.states) reached.add(member);
      } else if (!enclosing.includes(state)) {
        results.push(this.combine("all", state.states.map(inner)));
      }
    }
    return this.combine("any", results);
  }

  #parse(source: string, unicode: boolean): AST.Pattern {
    try {
      return new RegExpParser().parsePattern(source, 0, source.length, { unicode });
    } catch {
      // Node may know syntax or Unicode properties that are newer than the parser.
      return this.#giveUp();
    }
  }

  #alternatives(alternatives: readonly AST.Alternative[], next: State, flags: string): State {
    return this.combine(
      "any",
      alternatives.map(({ elements }) =>
        elements.reduceRight((rest, element) => this.#element(element, rest, flags), next),
      ),
    );
  }

  #element(element: AST.Element, next: State, flags: string): State {
    if (++this.#work > mostWork) this.#giveUp();
    switch (element.type) {
      case "Group":
      case "CapturingGroup":
        if (element.type === "Group" && element.modifiers) this.exact = false;
        return this.#alternatives(element.alternatives, next, flags);
      case "Quantifier":
        return this.#repetition(element, next, flags);
      case "Assertion":
        return this.#assertion(element, next, flags);
      case "Backreference": {
        // The shortest match repeats the group's shortest match, so the group's own pattern is a good guess.
        this.exact = false;
        const group = [element.resolved].flat().find(({ end }) => end <= element.start);
        return group ? this.#alternatives(group.alternatives, next, flags) : next;
      }
      default:
        return this.#character(sourceOf(element, flags), next, flags);
    }
  }

  #repetition({ element, min, max }: AST.Quantifier, next: State, flags: string): State {
    const once = (rest: State): State => this.#element(element, rest, flags);
    let state = next;
    if (max === Infinity) state = this.#loop(once, next);
    else for (let count = min; count < max; count++) state = this.combine("any", [once(state), next]);
    for (let count = 0; count < min; count++) state = once(state);
    return state;
  }

  #assertion(assertion: AST.Assertion, next: State, flags: string): State {
    const where = (holds: (at: Position) => boolean): State => ({
      id: this.#nextId(),
      kind: "assertion",
      holds,
      next,
    });
    switch (assertion.kind) {
      case "start":
        return where(({ before }) => before === undefined);
      case "end":
        return where(({ after }) => after === undefined);
      case "word":
        this.setsBehind.add(this.#set("\\w", flags));
        return where(
          ({ before, after }) => (isWordCharacter(before) === isWordCharacter(after)) === assertion.negate,
        );
      case "lookahead": {
        const ahead = this.#alternatives(assertion.alternatives, this.accept, flags);
        return this.combine("all", [assertion.negate ? this.not(ahead) : ahead, next]);
      }
      case "lookbehind": {
        const { alternatives, negate } = assertion;
        const sets = alternatives.flatMap(({ elements: [only, ...others] }) =>
          only?.type.startsWith("Character") && others.length === 0
            ? [this.#set(sourceOf(only, flags), flags)]
            : [],
        );
        // A position knows only the one character before it.
        if (sets.length < alternatives.length) {
          this.exact = false;
          return next;
        }
        for (const set of sets) this.setsBehind.add(set);
        return where(
          ({ before }) => (before !== undefined && sets.some((set) => set.test(before))) !== negate,
        );
      }
    }
  }

  #character(source: string, next: State, flags: string): State {
    return { id: this.#nextId(), kind: "character", set: this.#set(source, flags), next };
  }

  #set(source: string, flags: string): RegExp {
    return cached(this.sets, `${source}/${flags}`, () => new RegExp(source, flags));
  }

  #loop(body: (again: State) => State, next: State): State {
    const states = [next];
    const loop: State = { id: this.#nextId(), kind: "any", states };
    states.push(body(loop));
    return loop;
  }

  #nextId(): number {
    if (this.#count > mostStates) this.#giveUp();
    return this.#count++;
  }

  #giveUp(): never {
    throw new Undecided("a pattern is too complex");
  }
}
