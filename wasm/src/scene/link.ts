// Scenes to and from links: BASE#scene=VERSION.LENGTH.DATA. DATA is the base64url of three parts:
// the size of the second in four bytes; the gzipped JSON of all but the map; and the packed map.
import { bytesOfBase64 } from "../base64.ts";
import type { Engine, MapData } from "../engine.ts";
import { InputError } from "../errors.ts";
import { type Bytes, gunzip, gzip } from "../gzip.ts";
import { checkSize } from "../limits.ts";
import { compact, expand } from "./compact.ts";
import { admitLink } from "./gate.ts";
import { parseJson } from "./json.ts";
import { SCENE_VERSION, type Scene } from "./schema.ts";
import { storedContents } from "./stored.ts";

const MARK = "#scene=";
const SIZE_BYTES = 4;

function toBase64Url(bytes: Bytes): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 0x8000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Bytes {
  try {
    return bytesOfBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new InputError("The link is damaged: it holds characters that Wayfield did not write.");
  }
}

async function pack(engine: Engine, contents: ReturnType<typeof storedContents>, map: MapData): Promise<Bytes> {
  const json = await gzip(JSON.stringify(compact(contents)));
  const size = new DataView(new ArrayBuffer(SIZE_BYTES));
  size.setUint32(0, json.length);
  return new Uint8Array(await new Blob([size, json, engine.packMap(map)]).arrayBuffer());
}

const mapStartIn = (bytes: Bytes): number =>
  SIZE_BYTES + (bytes.length < SIZE_BYTES ? 0 : new DataView(bytes.buffer).getUint32(0));

export async function sceneToLink(engine: Engine, scene: Scene, base: string): Promise<string> {
  const contents = storedContents(scene);
  const data = toBase64Url(await pack(engine, contents, scene.map));
  const link = `${base.split("#")[0]}${MARK}${contents.version}.${data.length}.${data}`;
  checkSize(link.length, "This scene's link");
  return link;
}

function bytesOfLink(link: string): Bytes {
  checkSize(link.length, "The link");
  if (!link.includes(MARK)) throw new InputError(`The link holds no scene: it lacks the part from "${MARK}" on.`);
  // Mail programs break long lines, and chat programs take in the punctuation that follows.
  const payload = link.slice(link.indexOf(MARK) + MARK.length).replace(/\s|%20|%0A|%0D/gi, "");
  const [, version, length, data] = /^(\d*)\.?(\d*)\.?(.*)$/.exec(payload) ?? [];
  if (Number(version) > SCENE_VERSION)
    throw new InputError("This link was made by a newer Wayfield. Update to open it.");
  if (!data || data.length < Number(length)) {
    throw new InputError("The link is cut off. Ask for it again, or for the scene as a file.");
  }
  return fromBase64Url(data.slice(0, Number(length)));
}

/** Without the work of unpacking them. 0 if the link's map is damaged. */
export function cellsInLink(engine: Engine, link: string): number {
  const bytes = bytesOfLink(link);
  const bounds = engine.packedBounds(bytes.subarray(mapStartIn(bytes)));
  return bounds instanceof Error ? 0 : bounds.width * bounds.height;
}

/** `onProgress` hears the share of the map that has been unpacked. */
export async function sceneFromLink(engine: Engine, link: string, onProgress?: (done: number) => void): Promise<Scene> {
  const bytes = bytesOfLink(link);
  const mapStart = mapStartIn(bytes);
  const json = new TextDecoder().decode(await gunzip(bytes.subarray(SIZE_BYTES, mapStart), "The link"));
  return admitLink(engine, expand(await parseJson(json)), bytes.subarray(mapStart), onProgress);
}
