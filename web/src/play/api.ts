/** Requests to `/api`. None throws: each gives a value, or why there is none. */

import type { ApiError, Refused } from "./wire";

export interface Failure extends ApiError {
  /** Whether the same request may yet succeed. */
  isPassing: boolean;
}

export type Answer<Value> = { value: Value; error?: never } | { value?: never; error: Failure };

const PATIENCE_MILLISECONDS = 15_000;
/** Too slow, too many requests, unavailable: whatever the code says of the cause. */
const PASSING_STATUSES = [408, 429, 503];
const UNREACHABLE: Failure = {
  code: "unavailable",
  message: "the server cannot be reached",
  isPassing: true,
};

/** A POST if it has a body, and otherwise a GET. */
export async function ask<Value>(
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Answer<Value>> {
  try {
    const response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return { value: answer as Value };
    // A proxy's refusal is not in our form.
    const { error } = answer as Partial<Refused>;
    const isPassing = PASSING_STATUSES.includes(response.status);
    return { error: error?.code ? { ...error, isPassing } : UNREACHABLE };
  } catch {
    return { error: UNREACHABLE };
  }
}
