import type { Context, Script } from "node:vm";
import { ownValue } from "@capture-schemas/schema-core/internal";
import { Automaton } from "./automaton.ts";
import { Undecided } from "./effort.ts";

type Sandbox = { readonly script: Script; readonly context: Context };

let sandbox: Sandbox | false | undefined;

/** False on an edge runtime, where `node:vm` is missing or only throws. */
function createSandbox(): Sandbox | false {
  try {
    const vm = globalThis.process.getBuiltinModule("node:vm");
    const [script, context] = [new vm.Script("test()"), vm.createContext({ test: () => true })];
    return script.runInContext(context) === true && { script, context };
  } catch {
    return false;
  }
}

/** Where no match can be stopped, it is made by states that never backtrack, though they know fewer patterns. */
function testWithoutClock(regExp: RegExp, text: string): boolean | undefined {
  try {
    return new Automaton().test(regExp, text);
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}

/** Stops a user's pattern that backtracks, since its steps cannot be counted. It is the comparison's only clock. */
export class Watchdog {
  // Ordinary matches take microseconds. Each overrun halves the wait, so that many hostile ones stay cheap.
  #milliseconds = 1000;
  readonly #tooSlow = new Set<RegExp>();

  /** Whether the text matches, or undefined if this or an earlier use of the expression did not end. */
  test(regExp: RegExp, text: string): boolean | undefined {
    if (this.#tooSlow.has(regExp)) return undefined;
    sandbox ??= createSandbox();
    if (!sandbox) return testWithoutClock(regExp, text);
    sandbox.context.test = () => regExp.test(text);
    // Only time on the processor counts: a match that was paused or crowded out gets another, longer try.
    for (let timeout = this.#milliseconds; ; timeout *= 2) {
      const start = process.cpuUsage();
      try {
        return sandbox.script.runInContext(sandbox.context, { timeout }) === true;
      } catch (error) {
        const isTimeout = ownValue(error, "code") === "ERR_SCRIPT_EXECUTION_TIMEOUT";
        if (!isTimeout || process.cpuUsage(start).user / 1000 >= this.#milliseconds / 2) break;
      }
    }
    this.#tooSlow.add(regExp);
    this.#milliseconds = Math.max(25, this.#milliseconds >> 1);
    return undefined;
  }
}
