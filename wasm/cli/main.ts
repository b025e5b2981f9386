// The command line: a thin shell over the same WebAssembly build that the app runs.
import manifest from "../../package.json" with { type: "json" };
import { InputError, OutOfMemoryError } from "../src/errors.ts";
import { loadEngineFromDisk } from "../src/node.ts";
import { Arguments, type Command, notify, type Options } from "./command.ts";
import { conformance } from "./commands/conformance.ts";
import { field } from "./commands/field.ts";
import { info } from "./commands/info.ts";
import { link } from "./commands/link.ts";
import { path } from "./commands/path.ts";
import { run } from "./commands/run.ts";
import { scen } from "./commands/scen.ts";
import { serve } from "./commands/serve.ts";
import { LEVEL_OPTIONS } from "./input.ts";

const COMMANDS = new Map(Object.entries({ serve, field, path, scen, conformance, run, info, link }));
const COMMON_OPTIONS: Options = { json: ["", "print JSON, with costs in tenths of a step"], help: ["", "show this"] };

function optionsOf({ operands, options }: Command): Options {
  return { ...options, ...(operands.length > 0 && LEVEL_OPTIONS), ...COMMON_OPTIONS };
}

const usage = (name: string, { operands }: Command): string => ["wayfield", name, ...operands].join(" ");

function helpFor(name: string, command: Command): string {
  const options = Object.entries(optionsOf(command));
  const lines = options.map(([option, [value, help]]) => `  ${`--${option} ${value}`.padEnd(20)}${help}`);
  return [`${usage(name, command)} [options]`, `${command.summary}.`, "", ...lines].join("\n");
}

function overview(): string {
  const lines = [...COMMANDS].map(([name, command]) => `  ${usage(name, command).padEnd(30)}${command.summary}`);
  const footer = [
    "With no command, it serves. MAP is a file, a link, or - for standard input.",
    '"wayfield COMMAND --help" lists the options.',
  ];
  return ["Wayfield, a pathfinding playground.", "", ...lines, "", ...footer].join("\n");
}

async function main(argv: string[]): Promise<void> {
  const [first = "serve", ...rest] = argv;
  if (["help", "--help", "-h"].includes(first)) return console.log(overview());
  if (first === "--version") return console.log(manifest.version);

  const name = first.startsWith("-") ? "serve" : first;
  const command = COMMANDS.get(name);
  if (!command) throw new InputError(`"${name}" is not a command. Try ${[...COMMANDS.keys()].join(", ")}.`);
  const args = new Arguments(name === first ? rest : argv, optionsOf(command));
  if (args.has("help")) return console.log(helpFor(name, command));
  const missing = command.operands[args.operands.length];
  const extra = args.operands[command.operands.length];
  if (missing) throw new InputError(`${missing} is missing. Usage: ${usage(name, command)} [options]`);
  if (extra !== undefined) throw new InputError(`"${extra}" is one argument too many for ${usage(name, command)}.`);

  const report = await command.run(args, await loadEngineFromDisk());
  console.log(args.has("json") ? JSON.stringify(report.json) : report.lines.join("\n"));
  if (report.failed) process.exitCode = 1;
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  // Nothing is left for Node.js to report, since it quotes the line that threw, and the engine is all on one line.
  const expected = error instanceof InputError || error instanceof OutOfMemoryError;
  notify(expected ? error.message : `Internal error: ${error}`);
  process.exitCode = expected ? 2 : 1;
}
