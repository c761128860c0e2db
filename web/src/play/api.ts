/** Requests to `/api`. None throws: each gives a value, or why there is none. */

import type { ApiError, Code, Refused } from "./wire";

export type Answer<Value> = { value: Value; error?: never } | { value?: never; error: ApiError };

const PATIENCE_MILLISECONDS = 15_000;
const PASSING: Code[] = ["unavailable", "busy", "too_many_requests", "too_slow"];
const UNREACHABLE: ApiError = { code: "unavailable", message: "the server cannot be reached" };

/** Whether the same request may yet succeed. */
export const isPassing = (error: ApiError): boolean => PASSING.includes(error.code);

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
    return { error: error?.code ? error : UNREACHABLE };
  } catch {
    return { error: UNREACHABLE };
  }
}
