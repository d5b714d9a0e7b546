// Each weight is one character: its distance from ZERO, times the scale.
const ZERO = 79;
const REACH = 47;

export interface WeightsText {
  readonly scale: number;
  readonly text: string;
}

export const readWeights = ({ scale, text }: WeightsText): Float64Array =>
  Float64Array.from(text, (character) => (character.charCodeAt(0) - ZERO) * scale);

export function writeWeights(weights: Float64Array): WeightsText {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / REACH;
  const codes = Array.from(weights, (weight) => ZERO + Math.round(weight / scale));
  return { scale, text: String.fromCharCode(...codes) };
}
