import yoctoSpinner from "yocto-spinner";
import { io } from "../io.ts";
import { progress, warn } from "./terminal.ts";

type Say = (message: string) => void;

/** Runs slow work that reports its steps on stderr. On a terminal a spinner shows that it is still going. */
export async function withActivity<T>(
  text: string,
  work: (onProgress: Say, onWarning: Say) => Promise<T>,
): Promise<T> {
  if (!io().stderr.isTTY || process.env.TERM === "dumb" || "CI" in process.env) return work(progress, warn);
  const spinner = yoctoSpinner({ text, stream: io().stderr, handleSignals: false }).start();
  const above =
    (say: Say): Say =>
    (message) => {
      spinner.stop();
      say(message);
      spinner.start();
    };
  try {
    return await work(above(progress), above(warn));
  } finally {
    spinner.stop();
  }
}
