// Where an attempt differs from its goal. Both come from the same driver, so nothing is forgiven but rounding.

const roundingOfColor = 2;

/** The indices of the RGBA pixels that differ. */
export function difference(attempt: ArrayLike<number>, goal: ArrayLike<number>): number[] {
  const differs = (at: number) => Math.abs(attempt[at] - goal[at]) > roundingOfColor;
  const pixels = [];
  for (let at = 0; at < goal.length; at += 4) {
    if (differs(at) || differs(at + 1) || differs(at + 2)) pixels.push(at / 4);
  }
  return pixels;
}
