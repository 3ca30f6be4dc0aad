/**
 * ImGui reads the scissor box and the blend settings before each frame, only to put them back after it. They therefore
 * never change, but each reading makes the page wait for the graphics card. This answers with a new context's
 * settings instead.
 * @param {WebGL2RenderingContext} gl
 */
export function rememberUnchangingState(gl) {
  const read = gl.getParameter.bind(gl);
  /** @type {[number, unknown][]} */
  const settings = [
    [gl.SCISSOR_BOX, new Int32Array(4)],
    [gl.BLEND_SRC_RGB, gl.ONE],
    [gl.BLEND_DST_RGB, gl.ZERO],
    [gl.BLEND_SRC_ALPHA, gl.ONE],
    [gl.BLEND_DST_ALPHA, gl.ZERO],
    [gl.BLEND_EQUATION_RGB, gl.FUNC_ADD],
    [gl.BLEND_EQUATION_ALPHA, gl.FUNC_ADD],
  ];
  const known = new Map(settings);
  gl.getParameter = (name) => known.get(name) ?? read(name);
}
