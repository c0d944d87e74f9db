// Main-thread time from a Chromium trace. `ScriptDuration` in DevTools' metrics would be simpler, but it leaves out
// microtasks, and that is where Lit renders.

/** Garbage collection is counted as script. */
export const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'MinorGC', 'MajorGC'];
export const RENDERING = ['UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize'];

/** Traces `act`, and gives the events of the page's main thread in order. Their times are in microseconds. */
export async function traceMainThread(page, act) {
  await page.tracing.start({ categories: ['-*', 'devtools.timeline', 'v8.execute'] });
  await act();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  return traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X')
    .sort((first, second) => first.ts - second.ts || second.dur - first.dur);
}

/** The thread's CPU time in the events with these names, in milliseconds. Nested events count once. */
export function cpuMs(events, names) {
  let total = 0;
  let countedUntil = 0;
  for (const { name, ts, dur, tdur = 0 } of events) {
    if (!names.includes(name) || ts < countedUntil) continue;
    total += tdur;
    countedUntil = ts + dur;
  }
  return total / 1000;
}

/** Every page here asks for one animation frame at a time. */
export function framesOf(events) {
  return events.filter(({ name }) => name === 'FireAnimationFrame');
}
