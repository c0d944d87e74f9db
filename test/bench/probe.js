/**
 * Runs in a page before its own scripts, and watches any engine from outside, through `globalThis.probe`. It counts
 * animation frames and WebGL draw calls, and tells `onDraw` of each call.
 */
export function installProbe() {
  const request = requestAnimationFrame.bind(globalThis);
  const probe = { frames: 0, draws: 0, quads: 0, mostQuads: 0, request };
  globalThis.probe = probe;
  let isInFrame = false;

  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      probe.frames++;
      isInFrame = true;
      callback(time);
      isInFrame = false;
    });

  /** It asks for no frames of its own, which would be counted. */
  probe.passFrames = (count) =>
    new Promise((resolve) => {
      const last = probe.frames + count;
      probe.onDraw = () => probe.frames >= last && resolve();
    });

  /** A message posted during a frame arrives once that frame has been rendered and handed on. */
  function endOfFrame() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      if (isInFrame) port2.postMessage(0);
      else request(() => port2.postMessage(0));
    });
  }

  const quadsOfCall = {
    drawArrays: (_mode, _first, vertices) => vertices / 6,
    drawElements: (_mode, indices) => indices / 6,
    drawArraysInstanced: (_mode, _first, _vertices, instances) => instances,
    drawElementsInstanced: (_mode, _indices, _type, _offset, instances) => instances,
  };
  probe.firstFrame = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const [name, quadsOf] of Object.entries(quadsOfCall)) {
        const draw = prototype[name];
        if (!draw) continue;
        prototype[name] = function (...parameters) {
          draw.apply(this, parameters);
          probe.gl = this;
          probe.quads = quadsOf(...parameters);
          probe.mostQuads = Math.max(probe.mostQuads, probe.quads);
          const { quads } = probe;
          if (probe.draws++ === 0) resolve(endOfFrame().then((time) => ({ time, quads })));
          probe.onDraw?.(this);
        };
      }
    }
  });
}
