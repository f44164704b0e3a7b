// A figure's options as a query string that people can read.
import type { Option } from "./reports.ts";

const optionNames = "size time paused msaa set step edit view bit ghost explain".split(" ");

/** Leaves out what is not a figure's option, such as `utm_source`. */
export function readQuery(query: string): Option[] {
  return [...new URLSearchParams(query)]
    .map(([name, value]): Option => [name.toLowerCase(), value])
    .filter(([name]) => optionNames.includes(name));
}

export function writeQuery(options: Option[]): string {
  const readable = (value: string) => encodeURIComponent(value).replace(/%3D|%2C|%2F/g, decodeURIComponent);
  return options.map(([name, value]) => (value ? `${name}=${readable(value)}` : name)).join("&");
}

export function without(options: Option[], ...names: string[]): Option[] {
  return options.filter(([name]) => !names.includes(name));
}
