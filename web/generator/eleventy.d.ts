// The part of Eleventy that the build uses. The package has no types of its own.
declare module "@11ty/eleventy" {
  export interface Config {
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (...values: never[]) => unknown): void;
    addNunjucksGlobal(name: string, value: unknown): void;
    setLibrary(extension: string, library: unknown): void;
    setUseGitIgnore(use: boolean): void;
  }

  export class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(config: Config): void },
    );
    write(): Promise<unknown>;
  }
}
