import { signOut } from "@capture-schemas/capture";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { warn } from "../../output/terminal.ts";

export async function runLogout(url: string, format: ReportFormat): Promise<void> {
  const result = await signOut({ url, onWarning: warn });
  const { server, wasSignedIn, revoked } = result;
  const done = `Signed out of ${server}. Its tokens are deleted${revoked ? " and revoked" : ""}.`;
  const lines = [wasSignedIn ? done : `You were not signed in to ${server}.`];
  await printResult(format, result, () => ({ blocks: [{ lines }] }));
}
