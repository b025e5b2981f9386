// The Markdown that a step's text may use. Anything else, HTML and images included, stays text.
import MarkdownIt from "markdown-it";

const RULES = ["emphasis", "backticks", "list", "link", "escape", "entity", "newline", "fence", "blockquote"];

const parser = new MarkdownIt("zero").enable(RULES);
parser.validateLink = (url) => /^https?:\/\//i.test(url);
parser.renderer.rules.link_open = (tokens, index, options, _env, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noopener noreferrer");
  return renderer.renderToken(tokens, index, options);
};

export const markdownToHtml = (text: string): string => parser.render(text);
