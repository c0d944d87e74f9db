/** A polite live region, for a template to place. */
export class Announcer {
  readonly element = Object.assign(document.createElement('div'), { className: 'unseen', role: 'status' });

  /** Each announcement is a new node, so that the same words twice are spoken twice. */
  say(text: string): void {
    this.element.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
  }
}
