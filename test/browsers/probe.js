// Runs on the host page before the embed, and notes what the page cannot be asked afterwards.
const probe = { errors: [], events: [], workerAnswers: 0, frameRequests: 0 };
window.probe = probe;

addEventListener('error', (event) => probe.errors.push(event.message));
addEventListener('unhandledrejection', (event) => probe.errors.push(String(event.reason)));
for (const type of ['turn-change', 'turn-end', 'turn-error']) {
  addEventListener(type, ({ detail }) => probe.events.push({ type, ...detail }));
}

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener('message', ({ data }) => {
      if (data.type === 'done') probe.workerAnswers++;
    });
  }
};

const requestFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => {
  probe.frameRequests++;
  return requestFrame(callback);
};

/** Resolves once nothing has asked for a frame for three frames running. */
probe.atRest = async () => {
  do {
    probe.frameRequests = 0;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestFrame);
  } while (probe.frameRequests > 0);
};
