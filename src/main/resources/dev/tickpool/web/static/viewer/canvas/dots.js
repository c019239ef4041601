/** A layer of small rectangles, written straight into pixels: 20,000 calls of `fillRect` would take most of a frame. */
export class Dots {
  #pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(this.#image.data.buffer);
  /** @type {Map<string, number>} */
  #inks = new Map();

  /**
   * @param {number} width
   * @param {number} height
   */
  clear(width, height) {
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#image = new ImageData(Math.max(width, 1), Math.max(height, 1));
      this.#pixels = new Uint32Array(this.#image.data.buffer);
      Object.assign(this.#pen.canvas, { width: this.#image.width, height: this.#image.height });
    }
    this.#pixels.fill(0);
  }

  /**
   * A CSS colour as a pixel.
   *
   * @param {string} colour
   */
  ink(colour) {
    let ink = this.#inks.get(colour);
    if (ink === undefined) {
      this.#pen.fillStyle = colour;
      this.#pen.fillRect(0, 0, 1, 1);
      ink = new Uint32Array(this.#pen.getImageData(0, 0, 1, 1).data.buffer)[0];
      this.#inks.set(colour, ink);
    }
    return ink;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} across half of its width, in whole pixels
   * @param {number} down half of its height
   * @param {number} ink
   */
  add(x, y, across, down, ink) {
    const { width, height } = this.#image;
    const left = Math.max(Math.round(x) - across, 0);
    const right = Math.min(Math.round(x) + across, width);
    const bottom = Math.min(Math.round(y) + down, height);
    for (let row = Math.max(Math.round(y) - down, 0); row < bottom; row++) {
      for (let column = left; column < right; column++) this.#pixels[row * width + column] = ink;
    }
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawWith(pen) {
    this.#pen.putImageData(this.#image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#pen.canvas, 0, 0);
  }
}
