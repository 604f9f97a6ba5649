// Saves what the engine writes as files on the reader's device.
/* global Widget */
/* exported PlaygroundSave */
"use strict";

const PlaygroundSave = {
  /** @type {Record<string, [name: string, type: string]>} */
  FILES: {
    svg: ["tree.svg", "image/svg+xml"],
    png: ["tree.png", "image/png"],
    tikz: ["tree.tex", "application/x-tex"],
    beamer: ["steps.tex", "application/x-tex"],
    yaml: ["tree.yaml", "application/yaml"],
    json: ["solution.json", "application/json"],
  },
  /** This is as fine as `plybook draw` paints, within the largest canvas that phones allow. */
  PNG: { scale: 3, maxSide: 16_384, maxPixels: 16e6 },

  /**
   * @param {string} format a key of `FILES`
   * @param {(format: string) => Promise<string>} write asks the engine for a file
   */
  async save(format, write) {
    const [name, type] = this.FILES[format];
    const blob = format === "png" ? await this.paint(await write("svg")) : new Blob([await write(format)], { type });
    const href = URL.createObjectURL(blob);
    Widget.make("a", { href, download: name }).click();
    // The browser may first ask where to put it.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /**
   * @param {string} svg
   * @returns {Promise<Blob>}
   */
  async paint(svg) {
    const image = Widget.make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const [{ naturalWidth: width, naturalHeight: height }, { maxSide, maxPixels }] = [image, this.PNG];
    const scale = Math.min(this.PNG.scale, maxSide / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
    const canvas = Object.assign(Widget.make("canvas"), { width: width * scale, height: height * scale });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))));
  },
};
