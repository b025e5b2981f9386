// Tiled's XML, turned into the shape of its JSON.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { InputError } from "../../errors.ts";
import { formatCount, quoted } from "../../format.ts";
import { LIMITS } from "../../limits.ts";

type Json = Record<string, unknown>;

const NUMERIC =
  /^(x|y|id|gid|firstgid|rotation|infinite|columns|margin|spacing|hexsidelength|(offset|skew)[xy]|(tile)?(width|height))$/;
const LAYER_TYPES = new Map(Object.entries({ layer: "tilelayer", objectgroup: "objectgroup", group: "group" }));

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? elements.filter((child) => child.name === name) : elements;
}

const childOf = (element: XmlElement, name: string): XmlElement | undefined => childrenOf(element, name)[0];

/** A class's members are properties inside its own, and text of several lines is the element's. */
function propertiesOf(element: XmlElement): Json[] {
  return childrenOf(childOf(element, "properties"), "property").map((property) => {
    const { type, value = property.text } = property.attributes;
    const members = (): Json => Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]));
    return { ...property.attributes, value: type === "class" ? members() : value };
  });
}

/** A number that is not one stays text, for the schema to refuse. */
function attributesOf(element: XmlElement): Json {
  const entries = Object.entries(element.attributes).map(([name, text]) => [
    name,
    NUMERIC.test(name) && !Number.isNaN(Number(text)) ? Number(text) : text,
  ]);
  return { ...Object.fromEntries(entries), properties: propertiesOf(element) };
}

function objectOf(element: XmlElement): Json {
  const object = attributesOf(element);
  for (const { name, attributes } of childrenOf(element)) {
    if (["point", "ellipse", "capsule", "text"].includes(name)) object[name] = true;
    if (name !== "polygon" && name !== "polyline") continue;
    object[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(",").map(Number);
      return { x, y };
    });
  }
  return object;
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => {
      const data = childOf(element, "data");
      const cellsOf = (holder: XmlElement): string | number[] =>
        data?.attributes.encoding
          ? holder.text
          : childrenOf(holder, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
      const chunks = childrenOf(data, "chunk").map((chunk) => ({ ...attributesOf(chunk), data: cellsOf(chunk) }));
      return {
        ...attributesOf(element),
        ...data?.attributes,
        type: LAYER_TYPES.get(element.name),
        layers: layersOf(element),
        objects: childrenOf(element, "object").map(objectOf),
        data: data && chunks.length === 0 ? cellsOf(data) : undefined,
        chunks,
      };
    });
}

function optionalChild(element: XmlElement, name: string, read: (child: XmlElement) => Json): Json | undefined {
  const child = childOf(element, name);
  return child && read(child);
}

function imageOf(element: XmlElement): Json {
  const { source, width, height } = optionalChild(element, "image", attributesOf) ?? {};
  return { image: source, imagewidth: width, imageheight: height };
}

function tilesetOf(element: XmlElement): Json {
  const tiles = childrenOf(element, "tile").map((tile) => ({
    ...attributesOf(tile),
    ...imageOf(tile),
    objectgroup: { objects: childrenOf(childOf(tile, "objectgroup"), "object").map(objectOf) },
  }));
  const [tileoffset, grid] = ["tileoffset", "grid"].map((name) => optionalChild(element, name, attributesOf));
  return { ...attributesOf(element), ...imageOf(element), tileoffset, grid, tiles };
}

function documentOf(root: XmlElement): Json {
  if (root.name === "tileset") return { ...tilesetOf(root), type: "tileset" };
  if (root.name === "template") {
    const [object, tileset] = [optionalChild(root, "object", objectOf), optionalChild(root, "tileset", tilesetOf)];
    return { type: "template", object, tileset };
  }
  if (root.name !== "map")
    throw new InputError(`This XML is not a Tiled map: it holds ${quoted(root.name)}, not "map".`);
  return { ...attributesOf(root), layers: layersOf(root), tilesets: childrenOf(root, "tileset").map(tilesetOf) };
}

/** Each takes some 300 bytes once parsed. */
function checkTagCount(text: string): void {
  for (let at = text.indexOf("<"), tags = 0; at >= 0; at = text.indexOf("<", at + 1)) {
    if (++tags <= LIMITS.levelParts) continue;
    throw new InputError(`The XML has more than the limit of ${formatCount(LIMITS.levelParts)} tags.`);
  }
}

/** The parser expands no entities but XML's own, and reads no other file. */
export function parseTiledXml(text: string): Json {
  checkTagCount(text);
  // Title lines above it and a code fence below it are left out.
  const start = Math.max(text.search(/^[ \t]*</m), 0);
  const titleLines = text.slice(0, start).match(/\r\n?|\n/g)?.length ?? 0;
  const end = text.trimEnd().endsWith("```") ? text.lastIndexOf("```") : text.length;
  try {
    const { root } = parseXml(text.slice(start, end).trimStart());
    if (!root) throw new InputError("The XML holds no element.");
    return documentOf(root);
  } catch (error) {
    // The stack overflowed. Firefox has its own name for that.
    if (error instanceof RangeError || (error instanceof Error && error.name === "InternalError")) {
      throw new InputError("The XML is nested too deeply.");
    }
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(" (line ")[0]?.slice(0, 120);
    throw new InputError(`Line ${titleLines + error.line}: the file is not valid XML (${cause}).`);
  }
}
