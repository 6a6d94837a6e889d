/**
 * Gives an example's loss, and replaces each of its `rows` outputs with the slope of the loss there. Its targets begin
 * at `first`.
 */
export type Loss = (outputs: Float64Array, rows: number, targets: Float32Array, first: number) => number;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** For one row whose output is the log of the odds, and whose target is a chance. It reports the squared error. */
export const chanceLoss: Loss = (outputs, _rows, targets, first) => {
  outputs[0] = logistic(outputs[0]) - targets[first];
  return outputs[0] ** 2;
};

/** For one row whose output should equal its target. */
export const squaredLoss: Loss = (outputs, _rows, targets, first) => {
  outputs[0] -= targets[first];
  return outputs[0] ** 2;
};

/** For a choice among rows by a softmax, whose targets add up to 1: the cross-entropy. */
export const choiceLoss: Loss = (outputs, rows, targets, first) => {
  let total = 0;
  for (let row = 0; row < rows; row++) total += outputs[row] = Math.exp(outputs[row]);
  let loss = 0;
  for (let row = 0; row < rows; row++) {
    const chance = outputs[row] / total;
    loss -= targets[first + row] * Math.log(chance);
    outputs[row] = chance - targets[first + row];
  }
  return loss;
};
