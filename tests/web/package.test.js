/* The npm package: packed from a fresh clone of a git URL, and installed elsewhere. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import {
  fileAddress,
  galleryScene,
  render as native,
  scratch,
  source,
} from "../browser/harness.js";

const ENDLESS =
  "[scene]\nframes = 10000000\n[world]\ngravity = none\n[body b]\nradius = 1\nvelocity = 1, 0";
const pyramid = galleryScene("pyramid");
const text = fs.readFileSync(pyramid, "utf8");
const svg = native("svg", pyramid);

const env = { ...process.env, npm_config_cache: join(scratch, "cache") };
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

/* Of the files as they are now, committed or not. */
const repository = join(scratch, "repository");
const listed = run(source, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
for (const path of listed.split("\0").filter((each) => each && fs.existsSync(join(source, each)))) {
  fs.cpSync(join(source, path), join(repository, path));
}
run(repository, "git", "init", "--initial-branch=main");
run(repository, "git", "add", "--all");
const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
run(repository, "git", ...author, "commit", "--no-gpg-sign", "--message=Snapshot");

const clone = join(scratch, "clone");
run(scratch, "git", "clone", fileAddress(repository), clone);
const tarball = run(clone, "npm", "pack", "--silent", "./cmd/npm").trim();
const project = join(scratch, "a project");
fs.mkdirSync(project);
fs.writeFileSync(join(project, "package.json"), '{"type": "module"}');
run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", join(clone, tarball));
const installed = join(project, "node_modules", "moonphys");
const command = join(project, "node_modules", ".bin", "moonphys-render");
const { render, RenderError } = await import(fileAddress(join(installed, "index.js")));

const inProject = (name) => join(project, name);
const read = (name) => fs.readFileSync(inProject(name), "utf8");
const call = (words, options) =>
  spawnSync(command, words, { cwd: project, encoding: "utf8", ...options });

test("the package stands alone, has the project's version, and packing leaves the clone clean", () => {
  const manifest = JSON.parse(read("node_modules/moonphys/package.json"));
  assert.deepEqual(
    fs.readdirSync(inProject("node_modules")).filter((name) => name[0] !== "."),
    ["moonphys"],
  );
  assert.equal(`moonphys-render ${manifest.version}\n`, native("html", "--version"));
  assert.ok(fs.statSync(join(clone, tarball)).size < 700_000);
  assert.equal(run(clone, "git", "status", "--porcelain"), "");
});

test("the command reads files and pipes, and gives the native bytes and statuses", () => {
  assert.ok(call([pyramid]).stdout === native("html", pyramid));
  assert.ok(call(["-", "-f", "svg", "-o", "/dev/stdout"], { input: text }).stdout === svg);
  assert.equal(call([pyramid, "--check", "--set", "ball.appear=0"]).status, 1);
  for (const [name, words] of [
    ["missing.ini", /No such file/],
    [".", /is a directory/],
  ]) {
    const { status, stderr } = call([name]);
    assert.deepEqual([status, words.test(stderr)], [2, true], stderr);
  }
});

test("-o replaces a file whole or not at all, through a link, and never a scene", () => {
  fs.mkdirSync(inProject("é"));
  fs.writeFileSync(inProject("é/old.svg"), "old", { mode: 0o640 });
  fs.symlinkSync("é/old.svg", inProject("link.svg"));
  assert.equal(call(["-", "-o", "link.svg"], { input: "[body]" }).status, 2);
  assert.equal(read("é/old.svg"), "old");
  assert.equal(call([pyramid, "-o", "link.svg"]).status, 0);
  assert.ok(read("é/old.svg") === svg);
  assert.equal(fs.statSync(inProject("é/old.svg")).mode & 0o777, 0o640);
  assert.deepEqual(fs.readdirSync(inProject("é")), ["old.svg"]);

  fs.writeFileSync(inProject("mine"), text);
  assert.match(call([pyramid, "-o", "mine"]).stderr, /would overwrite a scene/);
  assert.match(call(["mine", "-o", "./mine"]).stderr, /would overwrite the scene/);
  assert.equal(read("mine"), text);
  assert.match(
    call([pyramid, "-o", "nowhere/a.svg"]).stderr,
    /cannot write nowhere\/a.svg: No such/,
  );
});

test("a closed pipe ends it in silence, and an interrupt leaves no file behind", async () => {
  fs.writeFileSync(inProject("endless.ini"), ENDLESS);
  const piped = spawn(command, ["-q", "endless.ini", "-f", "csv"], { cwd: project });
  await once(piped.stdout, "data");
  piped.stdout.destroy();
  assert.deepEqual(
    [await piped.stderr.toArray(), piped.exitCode ?? (await once(piped, "exit"))[0]],
    [[], 3],
  );

  fs.mkdirSync(inProject("out"));
  const writing = spawn(command, ["endless.ini", "-o", "out/a.jsonl"], { cwd: project });
  // The warning of the output's size comes after it is opened.
  await once(writing.stderr, "data");
  writing.kill("SIGINT");
  await once(writing, "exit");
  assert.deepEqual(fs.readdirSync(inProject("out")), []);
});

test("formats that need librsvg or ffmpeg name the native build", () => {
  for (const format of ["png", "pdf", "gif", "mp4"]) {
    const { status, stderr } = call([pyramid, "-o", `a.${format}`]);
    assert.deepEqual([status, fs.existsSync(inProject(`a.${format}`))], [3, false]);
    assert.match(stderr, /need the native build/);
  }
});

test("render takes options, and throws the command's errors", async () => {
  assert.ok((await render(text, { format: "svg" })) === svg);
  const options = { columns: ["time", "ball.x"], at: 2, set: { "ball.velocity": [3, 0] } };
  const flags = ["--columns", "time,ball.x", "--at", "2", "--set", "ball.velocity=3,0"];
  assert.equal(await render(Buffer.from(text), options), native("csv", pyramid, ...flags));

  const [said, fractions] = [[], []];
  const onProgress = (_, fraction) => fractions.push(fraction);
  await render("[body a]\nradius = 1\nvelocity = 1,500", {
    onMessage: (lines) => said.push(lines),
    onProgress,
  });
  assert.match(said.join(), /^scene.ini:3: warning:/);
  assert.equal(fractions.at(-1), 1);

  await assert.rejects(render("[body a]\nradius = x", { fileName: "-a.ini" }), (error) => {
    assert.deepEqual([error instanceof RenderError, error.status], [true, 2]);
    return /^-a.ini:2: error: radius/.test(error.message);
  });
  await assert.rejects(render(text, { fromat: "svg" }), /no option "fromat"/);
  await assert.rejects(render(), TypeError);
});

test("a bundler can take it to where there is no Node", async () => {
  fs.writeFileSync(inProject("main.js"), 'import { render } from "moonphys"; give(render);');
  const bundle = run(project, "esbuild", "--bundle", "--platform=browser", "main.js");
  const web = { atob, Blob, DecompressionStream, performance, Response, TextDecoder, TextEncoder };
  const bundled = await new Promise((give) =>
    runInNewContext(bundle, { ...web, WebAssembly, give }),
  );
  assert.equal(await bundled(text, { format: "hash" }), native("hash", pyramid));
});

test("its types take what is right and refuse what is not", () => {
  const program = `import { render, RenderError } from "moonphys";
    export const page: string = await render("", { format: "svg", set: { "a.velocity": [1, 2] } });
    export const status = (error: RenderError): number => error.status;
    // @ts-expect-error
    render("", { format: "png" });`;
  fs.writeFileSync(inProject("typed.ts"), program);
  const tsc = join(source, "tests", "browser", "node_modules", ".bin", "tsc");
  const flags = [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "--skipDefaultLibCheck",
  ];
  assert.equal(run(project, tsc, ...flags, "typed.ts"), "");
});

test("its filter gives pandoc a still, though it writes no png", () => {
  fs.writeFileSync(inProject("a.md"), `\`\`\`{.moonphys frames=5}\n${text}\`\`\`\n`);
  const words = ["a.md", "--lua-filter", join(installed, "moonphys.lua"), "-o", "a.docx"];
  execFileSync("pandoc", words, {
    cwd: project,
    env: { ...env, MOONPHYS_RENDER: command },
    stdio: "pipe",
  });
  assert.match(read("a.docx"), /word\/media\/\w+\.svg/);
});

test("it installs straight from a fresh clone too, and outlives it", () => {
  run(clone, "git", "clean", "-fdx");
  const prefix = join(scratch, "global");
  run(
    clone,
    "npm",
    "install",
    "--offline",
    "--global",
    "--install-links",
    "--prefix",
    prefix,
    "./cmd/npm",
  );
  fs.rmSync(clone, { recursive: true });
  assert.ok(run(scratch, join(prefix, "bin", "moonphys-render"), pyramid, "-f", "svg") === svg);
});
