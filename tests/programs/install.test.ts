// What another project gets, from an archive and from a git URL. Everything happens outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { paths } from "../../web/generator/paths.ts";
import { findSamples } from "../../web/generator/samples.ts";
import { readPng, scratch, wholeRun } from "./support.ts";

const [unpacked, repository] = [scratch("unpacked"), scratch("repository")];

function attempt(program: string, ...words: string[]) {
  // With one base, ccache knows the framework again in each run's new folder.
  const env = { ...process.env, CCACHE_BASEDIR: scratch(""), EGL_PLATFORM: "surfaceless" };
  return spawnSync(program, words, { cwd: scratch(""), env, encoding: "utf8", maxBuffer: 1 << 26 });
}

function succeed(program: string, ...words: string[]): string {
  const { status, stdout, stderr, error } = attempt(program, ...words);
  assert.equal(status, 0, `${program} ${words.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

const configuration = (project: string, folder: string) => {
  return ["-G", "Ninja", "-S", scratch(`consumers/${project}`), "-B", scratch(folder)];
};

function build(project: string, way: string, ...settings: string[]): string {
  const folder = `${project}-${way}`;
  succeed("cmake", ...configuration(project, folder), ...settings);
  succeed("cmake", "--build", scratch(folder));
  return scratch(folder);
}

describe("outside the checkout", wholeRun, () => {
  before(() => {
    cpSync(join(paths.root, "tests/consumers"), scratch("consumers"), { recursive: true });

    succeed("cpack", "--config", join(paths.root, "build/native/CPackConfig.cmake"), "-B", "packages");
    const archive = readdirSync(scratch("packages")).find((name) => name.endsWith(".tar.gz"));
    mkdirSync(unpacked);
    succeed("tar", "-xf", `packages/${archive}`, "-C", unpacked, "--strip-components=1");

    // The files as they are now, committed or not.
    const git = ["--git-dir", repository, "--work-tree", paths.root];
    succeed("git", "init", "--bare", "--initial-branch=main", repository);
    succeed("git", ...git, "add", "--all");
    succeed(
      "git",
      ...git,
      "-c",
      "user.name=Test",
      "-c",
      "user.email=",
      "-c",
      "commit.gpgSign=off",
      "commit",
      "-qm.",
    );
  });

  it("the archive's programs draw and convert from any folder", () => {
    const program = (name: string) => join(unpacked, "bin", `stencil-${name}`);
    const names = [...findSamples().map(({ name }) => name), "convert", "playground"];
    assert.deepEqual(
      readdirSync(join(unpacked, "bin")).sort(),
      names.map((name) => `stencil-${name}`).sort(),
    );
    succeed(program("portal"), "--screenshot", "portal.png");
    assert.ok(readPng(scratch("portal.png")).data.equals(readPng(join(paths.pictures, "portal.png")).data));
    const snippet = join(paths.root, "tests/cases/snippets/xna.cs");
    assert.match(succeed(program("convert"), snippet, "--to", "gl"), /glStencilFunc/);
  });

  it("the archive holds the whole site, and no library names the checkout", () => {
    const files = (folder: string) => readdirSync(folder, { recursive: true }).sort();
    assert.deepEqual(files(join(unpacked, "share/stencil-lab/site")), files(paths.site));
    assert.equal(attempt("grep", "-rlF", "--include=*.cmake", paths.root, unpacked).stdout, "");
  });

  const ways = {
    installed: `-DCMAKE_PREFIX_PATH=${unpacked}`,
    fetched: `-DURL=${pathToFileURL(repository)}`,
  };
  for (const [way, setting] of Object.entries(ways)) {
    it(`the helper, ${way}, masks a frame with no SDL`, () => {
      const folder = build("helper", way, setting);
      assert.equal(succeed(join(folder, "masked-frame")), "####\n#..#\n#..#\n####\n");
      assert.doesNotMatch(readFileSync(join(folder, "CMakeCache.txt"), "utf8"), /^(SDL2_DIR|LAB_GLAD)/m);
    });

    it(`the framework, ${way}, runs another project's sample and builds none of ours`, () => {
      const folder = build("framework", way, setting);
      succeed(join(folder, "stencil-porthole"), "--size=4x4", "--screenshot", `${way}.png`, "--check");
      const blue = [...readPng(scratch(`${way}.png`)).data].filter((_, at) => at % 4 === 2);
      assert.equal(blue.map((value) => (value === 255 ? "#" : ".")).join(""), ".....##..##.....");
      assert.doesNotMatch(readFileSync(join(folder, "build.ninja"), "utf8"), /samples\/|tests\//);
    });
  }

  it("the helper installs alone, and then says that the framework is missing", () => {
    succeed("cmake", "-G", "Ninja", "-S", paths.root, "-B", "alone", "-DLAB_FRAMEWORK=OFF");
    succeed("cmake", "--install", "alone", "--prefix", scratch("helper only"));
    assert.ok(!existsSync(scratch("helper only/bin")));
    const prefix = `-DCMAKE_PREFIX_PATH=${scratch("helper only")}`;
    build("helper", "alone", prefix);
    assert.match(
      attempt("cmake", ...configuration("framework", "refused"), prefix).stderr,
      /without the framework/,
    );
  });
});
