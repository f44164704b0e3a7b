// One fragment on its way through the stencil test, the depth test, an operation and the write mask.
import { byte, byteControl, control, spaced } from "./controls.ts";
import type { MakeToy } from "./toy.ts";

const signs: Record<string, string> = {
  less: "&lt;",
  equal: "=",
  less_equal: "≤",
  greater: "&gt;",
  not_equal: "≠",
  greater_equal: "≥",
};
const slots: Record<string, string> = { stencil_failed: "fail", depth_failed: "depth_fail", passed: "pass" };

const stage = (title: string, body: string) => `<li><b>${title}</b>${body}</li>`;
const verdict = (mood: string, text: string) => `<div data-slot><p class="ruling ${mood}">${text}</p></div>`;

export const fragmentToy: MakeToy = (rule, plan) => {
  const [state] = plan.draws;
  const offers = (name: string) => [...plan.controls, ...state.controls].includes(name);
  const trace = () => rule.trace(state, plan.stored, plan.hidden ? 3 : 1, 2);

  const stencilTest = () => {
    const { left, right, outcome } = trace();
    const passed = outcome !== "stencil_failed";
    const sign = signs[state.compare];
    const question = sign ? `Is ${left} ${sign} ${right}? ${passed ? "Yes" : "No"}:` : "Whatever the values,";
    const masked = byte("Masked ref.", left, state.read_mask) + byte("Masked stored", right, state.read_mask);
    return stage(
      "The stencil test",
      byteControl(state, "0", "ref") +
        control(rule, state, "0", "compare") +
        byteControl(plan, "plan", "stored") +
        (offers("read_mask") ? `${byteControl(state, "0", "read_mask")}<div data-slot>${masked}</div>` : "") +
        verdict(passed ? "good" : "bad", `${question} it ${passed ? "passes" : "fails"}.`),
    );
  };

  const depthTest = () => {
    const [mood, text] = {
      stencil_failed: ["", "It does not get this far."],
      depth_failed: ["bad", "It is hidden: it fails."],
      passed: ["good", "It is in front: it passes."],
    }[trace().outcome] as [string, string];
    return stage("The depth test", control(rule, plan, "plan", "hidden") + verdict(mood, text));
  };

  const operation = () => {
    const { outcome, op, result, after } = trace();
    const choice = (slot: string) =>
      `<div class="slot"><span data-slot>${slot === slots[outcome] ? '<b role="img" aria-label="This one runs:">▶</b>' : ""}</span>${control(rule, state, "0", slot)}</div>`;
    const written = offers("write_mask")
      ? `${byteControl(state, "0", "write_mask")}<div data-slot>${byte("Written", after)}</div>`
      : "";
    return stage(
      "The operation",
      `${Object.values(slots).filter(offers).map(choice).join("")}
<div data-slot>${byte("Before", plan.stored)}${byte("Result", result, state.write_mask)}</div>${written}
${verdict("", `“${spaced(op)}” turns ${plan.stored} into ${result}.`)}`,
    );
  };

  return {
    subject: (of) => (of === "plan" ? plan : state),
    html: () =>
      `<ol class="stages">${stencilTest()}${offers("hidden") ? depthTest() : ""}${offers("pass") ? operation() : ""}</ol>`,
    status() {
      const { colored, after } = trace();
      const change = after === plan.stored ? `stays ${after}` : `goes from ${plan.stored} to ${after}`;
      return `The fragment is ${colored ? "drawn" : "thrown away"}. The stencil ${change}.`;
    },
  };
};
