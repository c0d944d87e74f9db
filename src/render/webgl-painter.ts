import {
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  type FullArraySpec,
  setBuffersAndAttributes,
  setUniforms,
} from 'twgl.js';
import type { Painter } from './painter.ts';
import { FLOATS_PER_QUAD, type Quads } from './quads.ts';

const VERTEX_SHADER = `#version 300 es
in vec2 corner;
in vec4 box;
in vec4 sprite;
in vec3 look;
uniform vec2 canvasSize;
uniform vec2 atlasSize;
out vec2 uv;
out float opacity;
out float belowClip;
void main() {
  float c = cos(look.x), s = sin(look.x);
  vec2 pixel = box.xy + mat2(c, s, -s, c) * ((corner - 0.5) * box.zw);
  gl_Position = vec4((pixel / canvasSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  uv = (sprite.xy + corner * sprite.zw) / atlasSize;
  opacity = look.y;
  belowClip = pixel.y - look.z;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 uv;
in float opacity;
in float belowClip;
out vec4 colour;
void main() {
  colour = texture(atlas, uv) * opacity * step(0.0, belowClip);
}`;

const BYTES_PER_FLOAT = 4;

function bindAtlasTexture(gl: WebGL2RenderingContext): void {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  // Premultiplied colour filters without dark fringes.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** Paints a frame with one instanced draw call. Returns nothing where WebGL 2 does not work. */
export function createWebglPainter(onLost: () => void): Painter | undefined {
  const canvas = document.createElement('canvas');
  // Sprites carry their own smooth edges, and are drawn back to front.
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  const program = gl && createProgramInfo(gl, [VERTEX_SHADER, FRAGMENT_SHADER]);
  if (!gl || !program) return undefined;

  const instances = gl.createBuffer();
  const perQuad = (numComponents: number, firstFloat: number): FullArraySpec => ({
    buffer: instances,
    numComponents,
    stride: FLOATS_PER_QUAD * BYTES_PER_FLOAT,
    offset: firstFloat * BYTES_PER_FLOAT,
    divisor: 1,
  });
  const buffers = createBufferInfoFromArrays(gl, {
    corner: { numComponents: 2, data: [0, 0, 1, 0, 0, 1, 1, 1] },
    box: perQuad(4, 0),
    sprite: perQuad(4, 4),
    look: perQuad(3, 8),
  });
  gl.useProgram(program.program);
  setBuffersAndAttributes(gl, program, buffers);
  gl.bindBuffer(gl.ARRAY_BUFFER, instances);
  bindAtlasTexture(gl);
  canvas.addEventListener('webglcontextlost', onLost);

  let uploaded: HTMLCanvasElement | undefined;
  return {
    kind: 'webgl',
    canvas,
    paint({ data, count }: Quads, atlas: HTMLCanvasElement) {
      if (atlas !== uploaded) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
      uploaded = atlas;
      gl.viewport(0, 0, canvas.width, canvas.height);
      gl.clear(gl.COLOR_BUFFER_BIT);
      setUniforms(program, {
        canvasSize: [canvas.width, canvas.height],
        atlasSize: [atlas.width, atlas.height],
      });
      gl.bufferData(gl.ARRAY_BUFFER, data.subarray(0, count * FLOATS_PER_QUAD), gl.DYNAMIC_DRAW);
      drawBufferInfo(gl, buffers, gl.TRIANGLE_STRIP, 4, 0, count);
    },
    dispose() {
      canvas.removeEventListener('webglcontextlost', onLost);
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
