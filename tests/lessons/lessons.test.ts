// Every lesson agrees with the sources and programs, and the check that says so notices when one does not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lessonFolders } from "../../web/generator/course.ts";
import { renderLesson } from "../../web/generator/lesson/lesson.ts";

const only = process.env.LAB_SAMPLE;

for (const folder of [...lessonFolders("basics"), ...lessonFolders("samples")]) {
  if (only && folder !== `samples/${only}`) continue;
  test(`${folder}: its quotations, links and passes exist`, () => {
    assert.deepEqual(renderLesson(folder).problems, []);
  });
}

const quote = (code: string, file = "outline.cpp") => `<!-- quote: ${file} -->\n\`\`\`cpp\n${code}\n\`\`\``;
const faults: [what: string, markdown: string, message: RegExp][] = [
  ["changed code", quote("std::uint8_t painted_bit = 0x40;"), /no longer in .*outline\.cpp, from: .*0x40/],
  ["pieces out of order", quote("make_sample()\n// ...\nclass Outline"), /no longer in .*class Outline/],
  ["a quotation from a missing file", quote("int a;", "gone.cpp"), /no file samples\/outline\/gone\.cpp/],
  ["a quotation with no code", "<!-- quote: outline.cpp -->\nWords.", /followed by a fenced block/],
  ["a missing pass", "<!-- pass: mark-teapot -->", /no pass "mark-teapot"/],
  ["a step at a missing pass", "[a](?step=mark-teapot)", /mark-teapot/],
  ["an edit of a missing pass", "[a](?edit=mark-teapot.ref=2)", /mark-teapot/],
  ["a missing parameter", "[a](?set=thickness=2)", /thickness/],
  ["a missing choice in another sample", "[a](../masking/?set=scene=castle)", /castle/],
  ["a misspelt option", "[a](?veiw=stencil)", /"veiw" is not an option/],
  ["a missing lesson", "[a](../../basics/colour/)", /no basics\/colour/],
  ["a missing page", "[a](/translate/)", /no page \/translate\//],
  ["a missing diagram", "![A square](gone.svg)", /no samples\/outline\/gone\.svg/],
  ["a diagram with no description", "![](idea.svg)", /needs a description/],
  ["a misspelt marker", "<!-- qoute: outline.cpp -->", /"qoute" is not a marker/],
  [
    "a state that cannot be read",
    "<!-- state: gl -->\n```c\nglStencilFunc(GL_KEEP, 1, 255);\n```",
    /GL_KEEP/,
  ],
];

if (!only || only === "outline") {
  for (const [what, markdown, message] of faults) {
    test(`the check finds ${what}, and names its line`, () => {
      const { problems } = renderLesson("samples/outline", `---\ntitle: A\n---\n\n# A\n\n${markdown}\n`);
      assert.equal(problems.length, 1);
      assert.match(problems[0], /^samples\/outline\/README\.md:7: /);
      assert.match(problems[0], message);
    });
  }

  test("a quotation may be spaced differently, and a lesson saved with a BOM and CRLF", () => {
    const lesson = `\uFEFF---\ntitle: A\n---\n# A\n\n${quote("painted_bit=\n   0x80;\n// ...\nclass Outline")}\n`;
    const { html, problems } = renderLesson("samples/outline", lesson.replaceAll("\n", "\r\n"));
    assert.deepEqual(problems, []);
    assert.match(html, /^<figure class="quotation">/);
  });
}
