import { FLOATS_PER_QUAD, type Painter, type Quads } from './quads.ts';

// `sizes` holds the canvas's size, then the atlas's.
const VERTEX_SHADER = `#version 300 es
in vec2 corner;
in vec4 box;
in vec4 sprite;
in vec3 look;
uniform vec2 sizes[2];
out vec2 uv;
out float opacity;
out float belowClip;
void main() {
  float c = cos(look.x), s = sin(look.x);
  vec2 pixel = box.xy + mat2(c, s, -s, c) * ((corner - 0.5) * box.zw);
  gl_Position = vec4((pixel / sizes[0] * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  uv = (sprite.xy + corner * sprite.zw) / sizes[1];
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
const QUAD_ATTRIBUTES = [
  { name: 'box', floats: 4, firstFloat: 0 },
  { name: 'sprite', floats: 4, firstFloat: 4 },
  { name: 'look', floats: 3, firstFloat: 8 },
];

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const;
  for (const [type, source] of sources) {
    const shader = gl.createShader(type);
    if (!shader) return undefined;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined;
}

/** Leaves the buffer of quads bound, for each frame to fill. */
function bindQuadBuffers(gl: WebGL2RenderingContext, program: WebGLProgram): void {
  function bindAttribute(name: string, floats: number, stride: number, firstFloat: number): number {
    const index = gl.getAttribLocation(program, name);
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(
      index,
      floats,
      gl.FLOAT,
      false,
      stride * BYTES_PER_FLOAT,
      firstFloat * BYTES_PER_FLOAT,
    );
    return index;
  }

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
  bindAttribute('corner', 2, 2, 0);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (const { name, floats, firstFloat } of QUAD_ATTRIBUTES) {
    // With a divisor of 1, it advances once a quad instead of once a corner.
    gl.vertexAttribDivisor(bindAttribute(name, floats, FLOATS_PER_QUAD, firstFloat), 1);
  }
}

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
  const program = gl && linkProgram(gl);
  if (!gl || !program) return undefined;

  gl.useProgram(program);
  const sizes = gl.getUniformLocation(program, 'sizes');
  bindQuadBuffers(gl, program);
  bindAtlasTexture(gl);
  canvas.addEventListener('webglcontextlost', onLost);

  let last: { atlas: HTMLCanvasElement; width: number; height: number } | undefined;
  return {
    kind: 'webgl',
    canvas,
    paint({ data, count }: Quads, atlas: HTMLCanvasElement) {
      const { width, height } = canvas;
      const isNew = atlas !== last?.atlas || width !== last.width || height !== last.height;
      if (isNew) {
        last = { atlas, width, height };
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
        gl.viewport(0, 0, width, height);
        gl.uniform2fv(sizes, [width, height, atlas.width, atlas.height]);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW, 0, count * FLOATS_PER_QUAD);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
      // The GPU can then compile and upload while the page lays the board out.
      if (isNew) gl.flush();
    },
    dispose() {
      canvas.removeEventListener('webglcontextlost', onLost);
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
