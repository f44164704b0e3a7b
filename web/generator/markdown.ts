// Markdown and code as HTML, highlighted at build time.
import hljs from "highlight.js";
import MarkdownIt from "markdown-it";

export function highlight(code: string, language: string): string {
  const known = { vert: "glsl", frag: "glsl" }[language] ?? language;
  const { value } = hljs.highlight(code.trimEnd(), {
    language: hljs.getLanguage(known) ? known : "plaintext",
  });
  // A block that scrolls must take the focus, or a keyboard cannot scroll it.
  return `<pre tabindex="0"><code>${value}</code></pre>`;
}

export const markdown = new MarkdownIt({ html: true, highlight });
