/** 128 random bits. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function randomWord(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
