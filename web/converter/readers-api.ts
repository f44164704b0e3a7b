// The API in which the reader wants to see code. Every page of the site shares it.
import { recall, remember } from "../editor/storage.ts";

const changes = new EventTarget();
let chosen: string | undefined;

/** One of the converter's dialects, unless someone has tampered with the storage. */
export function readersApi(): string {
  return chosen ?? recall("api") ?? "gl";
}

export function setReadersApi(dialect: string): void {
  chosen = dialect;
  remember("api", dialect);
  changes.dispatchEvent(new Event("change"));
}

export function onReadersApi(listener: () => void): void {
  changes.addEventListener("change", listener);
}
