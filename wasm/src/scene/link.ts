// Scenes to and from links: BASE#scene=VERSION.LENGTH.DATA, where DATA is the gzipped scene file in base64url.
import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import { type Bytes, gunzip, gzip } from "../gzip.ts";
import { checkSize } from "../limits.ts";
import { sceneFromJson, sceneToJson } from "./file.ts";
import type { Scene } from "./schema.ts";

const LINK_VERSION = 1;
const MARK = "#scene=";

function toBase64Url(bytes: Bytes): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 0x8000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Bytes {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  } catch {
    throw new InputError("The link is damaged: it holds characters that Wayfield did not write.");
  }
}

export async function sceneToLink(engine: Engine, scene: Scene, base: string): Promise<string> {
  const data = toBase64Url(await gzip(sceneToJson(engine, scene)));
  return `${base.split("#")[0]}${MARK}${LINK_VERSION}.${data.length}.${data}`;
}

export async function sceneFromLink(engine: Engine, link: string): Promise<Scene> {
  checkSize(link.length, "The link");
  if (!link.includes(MARK)) throw new InputError(`The link holds no scene: it lacks the part from "${MARK}" on.`);
  // Mail programs break long lines, and chat programs take in the punctuation that follows.
  const payload = link.slice(link.indexOf(MARK) + MARK.length).replace(/\s|%20|%0A|%0D/gi, "");
  const [, version, length, data] = /^(\d*)\.?(\d*)\.?(.*)$/.exec(payload) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new InputError("This link was made by a newer Wayfield. Update to open it.");
  if (!data || data.length < Number(length)) {
    throw new InputError("The link is cut off. Ask for it again, or for the scene as a file.");
  }
  const bytes = await gunzip(fromBase64Url(data.slice(0, Number(length))), "The link");
  return sceneFromJson(engine, new TextDecoder().decode(bytes));
}
