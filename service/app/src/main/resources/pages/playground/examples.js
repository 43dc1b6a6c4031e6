/** The files of docs/examples, simplest first. */
export const EXAMPLES = /** @type {const} */ ([
  'rose', 'spirograph', 'heart', 'butterfly', 'harmonograph', 'guilloche', 'torus', 'sunflower', 'string-art', 'sunset',
  'fourier', 'koch', 'tree', 'henon', 'mandelbrot',
]);
