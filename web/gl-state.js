/**
 * ImGui reads the scissor box and the blend settings before each frame, only to put them back after it. They therefore
 * never change, but each reading makes the page wait for the graphics card. This answers from the first reading.
 * @param {WebGL2RenderingContext} gl
 */
export function rememberUnchangingState(gl) {
  const read = gl.getParameter.bind(gl);
  const names = [
    gl.SCISSOR_BOX,
    gl.BLEND_SRC_RGB,
    gl.BLEND_DST_RGB,
    gl.BLEND_SRC_ALPHA,
    gl.BLEND_DST_ALPHA,
    gl.BLEND_EQUATION_RGB,
    gl.BLEND_EQUATION_ALPHA,
  ];
  /** @type {Map<number, unknown>} */
  const known = new Map(names.map((name) => [name, read(name)]));
  gl.getParameter = (name) => known.get(name) ?? read(name);
}
