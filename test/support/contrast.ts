const luminance = (colour) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = colour[channel] / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);

/** The WCAG ratio of two colours, each `[red, green, blue]` up to 255. The ink may have an alpha. */
export function contrast([red, green, blue, alpha = 1], ground) {
  const seen = [red, green, blue].map((value, at) => value * alpha + ground[at] * (1 - alpha));
  const [darker, lighter] = [seen, ground].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}
