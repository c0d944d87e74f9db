import { html, type TemplateResult } from 'lit';

export function renderHelp(): TemplateResult {
  return html`
    <ol class="steps">
      <li><b>Turn.</b> Tap a tile to turn it clockwise: up, right, down, left.</li>
      <li><b>Match.</b> Three or more in a row or column that point the same way clear, and new tiles drop in.</li>
      <li><b>Cascade.</b> Each tile scores 10. The second wave of one move scores double, the third triple, and so on.</li>
      <li><b>Miss.</b> A turn that matches nothing locks five tiles. A locked tile cannot turn, but still matches.</li>
      <li><b>Last.</b> The game ends when every tile is locked.</li>
    </ol>
    <section>
      <h3>Modes</h3>
      <p>
        <b>Levels</b> shows each column's next tile. Every 60 tiles is a level, and with each one more tiles arrive
        locked. In <b>Classic</b>, only your misses lock tiles. A game with an undo or a hint sets no best score.
      </p>
    </section>
    <section>
      <h3>Keyboard</h3>
      <p>
        On the board, the arrow keys move and <kbd>Space</kbd> or <kbd>Enter</kbd> turns. <kbd>Z</kbd> undoes,
        <kbd>Shift</kbd> <kbd>Z</kbd> redoes and <kbd>H</kbd> gives a hint.
      </p>
    </section>
    <small>Turn comes from Tonypa's Turnellio and Emanuele Feronato's port of it.</small>
  `;
}
