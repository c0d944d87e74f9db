/** Reports whatever changes how a canvas must be drawn: its boxes, the pixel ratio, the page's visibility. */
export function watchViewport(boxes: Element[], onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const observer = new ResizeObserver(onChange);
  for (const box of boxes) observer.observe(box);
  document.addEventListener('visibilitychange', onChange, { signal });

  // Zooming, or moving to another screen, can change the ratio and leave the boxes as they were.
  function watchRatio(): void {
    const onRatio = (): void => {
      watchRatio();
      onChange();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatio, {
      signal,
      once: true,
    });
  }
  watchRatio();

  return () => {
    observer.disconnect();
    listening.abort();
  };
}
