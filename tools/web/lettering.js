// Draws the characters that the game's typeface lacks, in the browser's fonts. A worker uses it too.

let context;

function contextFor(size, width = 1, height = 1) {
  const makeCanvas = () => (self.OffscreenCanvas ? new OffscreenCanvas(1, 1) : document.createElement("canvas"));
  context ??= makeCanvas().getContext("2d", { willReadFrequently: true });
  // Setting a size clears the canvas too.
  Object.assign(context.canvas, { width, height });
  return Object.assign(context, { font: `${size}px sans-serif`, lineJoin: "round" });
}

export const lettering = {
  measureLetter: (letter) => String(contextFor(100).measureText(letter).width / 100),
  /** Gives a byte of opacity for each pixel. */
  paintLetter(request) {
    const [letter, { size, x, baseline, widening }, width, height] = JSON.parse(request);
    const pen = contextFor(size, width, height);
    pen.fillText(letter, x, baseline);
    pen.lineWidth = widening;
    if (widening > 0) pen.strokeText(letter, x, baseline);
    return new Uint8Array(pen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 3));
  },
};
