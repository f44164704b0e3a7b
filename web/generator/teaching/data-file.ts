// A TOML file, held to a schema.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { paths } from "../paths.ts";

export const words = z.string().trim().min(1);

/** `place` is from the repository's root, and starts every error. */
export function readDataFile<Data>(place: string, schema: z.ZodType<Data>): Data {
  try {
    return schema.parse(parse(readFileSync(resolve(paths.root, place), "utf8").replace(/^\uFEFF/, "")));
  } catch (error) {
    throw new Error(
      `${place}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
    );
  }
}
