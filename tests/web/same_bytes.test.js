/* The module writes, says and returns what the native command does. That also holds the stand-ins
 * of cmd/wasm to inih, iconv, libxml2, Jansson and libcsv. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runCommand } from "../../cmd/npm/host/command.js";
import { memorySystem } from "../../cmd/npm/host/memory.js";
import { command, scratch, source } from "../browser/harness.js";
import { module } from "./module.js";

const DROP = "[body ball]\nradius = 0.5\nvelocity = 1, 0\n[scene]\nframes = 2\n";

function scenesIn(folder) {
  const names = readdirSync(join(source, folder)).filter((name) => name.endsWith(".ini"));
  assert.ok(names.length > 0, folder);
  return names.map((name) => [name, readFileSync(join(source, folder, name))]);
}

/* Returns the result that both gave. */
async function agree(flags, files = {}) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(scratch, name), content);
  const done = spawnSync(command, flags, { cwd: scratch, input: "", maxBuffer: Infinity });
  const system = memorySystem(new Map(Object.entries(files)));
  const status = await runCommand(module, system, flags);
  const [, output, messages] = system.streams.map(({ bytes, size }) => bytes.subarray(0, size));
  const what = `${flags.join(" ")} on ${JSON.stringify(String(Object.values(files).at(-1)).slice(0, 300))}`;
  assert.equal(Buffer.from(messages).toString("latin1"), done.stderr.toString("latin1"), what);
  assert.equal(status, done.status, what);
  assert.ok(done.stdout.equals(output), `the output differs: ${what}`);
  return { status, output: String(done.stdout), messages: String(done.stderr) };
}

const agreeOn = (scene, ...flags) => agree(["a.ini", ...flags], { "a.ini": scene });

/* Copies of a text, each with one of `marks` put in, or in place of a byte, somewhere. */
function* damaged(text, marks, count) {
  const bytes = Buffer.from(text);
  for (let index = 0; index < count; index++) {
    const at = (index * 7919) % bytes.length;
    const mark = Buffer.from(marks[index % marks.length], "latin1");
    const resumes = at + (Math.floor(index / marks.length) % 2);
    yield Buffer.concat([bytes.subarray(0, at), mark, bytes.subarray(resumes)]);
  }
}

test("each gallery scene's page is the same, to its end", async () => {
  for (const [name, scene] of scenesIn("scenes")) {
    assert.equal((await agreeOn(scene)).status, 0, name);
  }
});

test("so is the start of each in the other formats", async () => {
  const formats = ["svg", "jsonl", "csv", "hash", "contacts"].map((name) => ["-f", name]);
  for (const [, scene] of scenesIn("scenes")) {
    for (const flags of [...formats, ["-f", "svg", "--at", "end"], ["--columns", "world.energy"]]) {
      await agreeOn(scene, "--frames", "4", ...flags);
    }
  }
});

test("the lessons and the studies give the same reports, measures and pictures", async () => {
  const scenes = ["tests/lessons", "tests/study/scenes"].flatMap(scenesIn);
  for (const [, scene] of scenes) {
    await agreeOn(scene, "--check");
    await agreeOn(scene, "-f", "svg", "--frames", "10");
  }
  const swept = `${DROP}[measure far]\nvalue = ball.x\n[params]\nsize = 1\n`;
  for (const flags of [["-f", "measures", "--jobs", "2"], ["--converge"], []]) {
    assert.equal((await agreeOn(swept, "--sweep", "size=1,2,3", ...flags)).status, 0);
  }
});

test("damaged scenes get the same messages", async () => {
  const marks = ["", "=", ":", " ;", ";", "#", "[", "]", "\n", "\r", "\t", '"', "{", ",", "\0"];
  marks.push("\xe9", "\xc2\xa0", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xc0\x80", "k".repeat(250));
  const statuses = new Set();
  for (const [, seed] of scenesIn("tests/fuzz/scene/seeds")) {
    for (const scene of damaged(seed, marks, 84)) {
      statuses.add((await agreeOn(scene, "--frames", "0", "-f", "jsonl")).status);
    }
  }
  assert.ok(statuses.has(0) && statuses.has(2));
});

test("lines at the edges of what inih reads are read alike", async () => {
  const lines = [
    "a ;= 1",
    "a;b = 1",
    "a #= 1",
    "= 1",
    ":",
    "mass",
    "mass:2",
    "mass :=2",
    "mass\t= 2",
  ];
  lines.push("mass = ; 2", "\ufeffmass = 2", "  mass  =  2  ;  kg", "mass ; = 2", "a b = c = d");
  for (let length = 194; length <= 201; length++) {
    lines.push(`${"k".repeat(length)}=1`, `mass${" ".repeat(length - 4)}= 2`, "é".repeat(length));
  }
  for (const line of lines)
    await agreeOn(`[body b]\nradius = 1\n${line}\n`, "-f", "jsonl", "--at", "0");
});

test("a scene is the same however it was saved", async () => {
  const text = `${DROP}title = "Łódź <b> & 'x' \\ 𝛑"\n[text]\ntext = a<b>&"c" 漢字 ]]>\n`;
  const { output } = await agreeOn(text);
  const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const saved = [utf16, Buffer.from(utf16).swap16(), `\ufeff${text}`, text.replaceAll("\n", "\r")];
  for (const scene of saved) assert.equal((await agreeOn(scene)).output, output);
  assert.match((await agreeOn(text, "-f", "svg")).output, /a&lt;b&gt;&amp;/);

  const lone = ["\ud835", "\udec1x"].map((half) => Buffer.from(`\ufeff${DROP};${half}`, "utf16le"));
  for (const scene of [
    ...lone,
    utf16.subarray(0, -1),
    utf16.subarray(2),
    Buffer.from(text, "latin1"),
    "",
  ]) {
    assert.equal((await agreeOn(scene)).status, 2);
  }
});

test("flags are read and refused alike", async () => {
  const usages = ["", "--help", "--version", "--example list", "--example orbit", "--example x"];
  usages.push("-x", "--nothing", "--f svg", "missing.ini", "-", "- -", "-- a.ini", "-qfhash a.ini");
  usages.push("- --help", "-f - a.ini", "a.ini -é", "a.ini ---", "a.ini --=1", "a.ini -- -q");
  for (const flags of [
    "--fps",
    "--fps=",
    "--check=1",
    "--form=csv",
    "-q -f",
    "--at 9",
    "--dur 1e9",
  ]) {
    usages.push(`a.ini ${flags}`);
  }
  usages.push("a.ini --set ball.radius=é", "a.ini a.ini", "a.ini --compare missing.jsonl");
  for (const usage of usages) await agree(usage.split(" ").filter(Boolean), { "a.ini": DROP });
});

test("damaged snapshots are compared, drawn and refused alike", async () => {
  const { output } = await agreeOn(DROP, "-f", "jsonl");
  const marks = [
    "",
    "1",
    "-",
    "e",
    ".",
    ",",
    ":",
    '"',
    "\\",
    "\\u00e9",
    "\\u12",
    "{",
    "}",
    "[",
    "]",
  ];
  marks.push(" ", "\n", "\t", "x", "null", "e999", "\xc3\xa9", "\xff");
  const statuses = new Set();
  for (const golden of damaged(output, marks, 230)) {
    const files = { "a.ini": DROP, "a.jsonl": golden };
    statuses.add((await agree(["a.ini", "--compare", "a.jsonl"], files)).status);
    await agree(["a.jsonl", "-f", "svg"], files);
  }
  assert.deepEqual([...statuses].sort(), [0, 1, 2]);
  const escaped = output.replaceAll("ball", "\\ud835\\udec1\\n\\/");
  for (const golden of [escaped, "[".repeat(3000), "3", '"x"', "{} x"]) {
    await agree(["a.ini", "--compare", "a.jsonl"], { "a.ini": DROP, "a.jsonl": golden });
  }
});

test("damaged tables are compared and refused alike", async () => {
  const { output } = await agreeOn(DROP, "--columns", "time,ball.x");
  const quoted = output.replace(/[^,\n]+/g, ' "$&" ').replaceAll(",", ";");
  const statuses = new Set();
  for (const table of [output, quoted, output.replaceAll(",", "\t")]) {
    for (const golden of damaged(table, ["", '"', '""', " ", "\t", ",", "\n", "\r\n", "9"], 54)) {
      const files = { "a.ini": DROP, "a.csv": golden };
      statuses.add((await agree(["a.ini", "--compare", "a.csv"], files)).status);
    }
  }
  assert.deepEqual([...statuses].sort(), [0, 1, 2]);
});
