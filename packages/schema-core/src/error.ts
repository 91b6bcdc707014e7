/** The stable reasons for which work cannot continue. */
export type ErrorCode =
  | "COMMAND_NOT_FOUND"
  | "COUNT_MISMATCH"
  | "FILE_NOT_FOUND"
  | "INSTALL_FAILED"
  | "INVALID_ARGUMENTS"
  | "INVALID_CATALOG"
  | "INVALID_CONFIG"
  | "INVALID_JSON"
  | "INVALID_MARKERS"
  | "INVALID_NAME"
  | "INVALID_OPTION"
  | "INVALID_RESULT"
  | "INVALID_SCHEMA"
  | "INVALID_SNAPSHOT"
  | "IO_FAILED"
  | "LIMIT_EXCEEDED"
  | "PORT_UNAVAILABLE"
  | "SNAPSHOT_BUSY"
  | "SNAPSHOT_PROTECTED"
  | "SNAPSHOT_STALE"
  | "SOURCE_FAILED"
  | "TIMED_OUT"
  | "UNAUTHORIZED"
  | "UNCLASSIFIED_TOOL"
  | "UNSUPPORTED_FORMAT";

/** The error that every package throws: `message` says what went wrong, and `remedy` what to do next. */
export class CaptureSchemasError extends Error {
  override readonly name = "CaptureSchemasError";
  readonly code: ErrorCode;
  readonly remedy: string;
  /** The option that the remedy is about, so that a program can say how its own users set it. */
  readonly option: string | undefined;
  /** The message without another program's output, which may hold local paths and is unfit to publish. */
  readonly reason: string;

  constructor(
    code: ErrorCode,
    reason: string,
    details: { remedy: string; option?: string | undefined; output?: string | undefined; cause?: unknown },
  ) {
    super(reason + (details.output ?? ""), "cause" in details ? { cause: details.cause } : undefined);
    this.reason = reason;
    this.code = code;
    this.remedy = details.remedy;
    this.option = details.option;
  }
}

/** The text of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The code of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** A system error as a coded one. One that is coded already passes through. */
export function ioFailure(action: string, error: unknown): CaptureSchemasError {
  if (error instanceof CaptureSchemasError) return error;
  const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(String(systemCode(error)));
  return new CaptureSchemasError("IO_FAILED", `Could not ${action}: ${messageOf(error)}`, {
    remedy: isFull ? "Free some disk space and try again." : "Check the path and its permissions.",
    cause: error,
  });
}
