// Turn's buttons in the menu, and its help.

import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { msg } from '../../../app/text.ts';
import { stages } from '../search/journey/stages.ts';
import { playStage } from './journey/play.ts';
import { reviewGame } from './replay/replay-sheet.ts';
import { shareGame } from './share.ts';
import type { TurnApp } from './turn-app.ts';

export function renderMenu(turn: TurnApp): TemplateResult {
  const { app, session } = turn;
  const save = session.autosave.current;
  // A replay would show a paused Blitz's board, and let a Daily's next moves be tried out.
  const canReplay = save?.turns && (save.over || (save.mode !== 'blitz' && save.mode !== 'daily'));
  const thisGame = html`<button @click=${() => save && reviewGame(turn, save)}>${msg('Review this game')}</button>
    <button @click=${() => shareGame(app, session.board.record)}>${msg('Share this game')}</button>`;
  return html`<button @click=${() => HelpSheet.open(turn)}>${msg('How to play')}</button>
    ${canReplay ? thisGame : nothing}`;
}

@customElement('turn-help-sheet')
class HelpSheet extends GameSheet<TurnApp> {
  readonly heading = msg('How to play');

  protected override render(): TemplateResult {
    const [first] = stages;
    return html`
      <ol class="steps">
        <li>${msg(html`<b>Turn.</b> Tap a tile to turn it clockwise: up, right, down, left.`)}</li>
        <li>${msg(html`<b>Match.</b> Three or more in a row or column that point the same way clear, and new tiles drop in.`)}</li>
        <li>${msg(html`<b>Aim.</b> In Journey, matched tiles fly the way they point, and light the lamps on the rim.`)}</li>
        <li>${msg(html`<b>Sweep.</b> Four or more fly low, and clear all the tiles and crates in their path.`)}</li>
        <li>${msg(html`<b>Win.</b> Meet every goal before the turns run out. The fewer you take, the more stars you earn.`)}</li>
      </ol>
      <button class="primary large" @click=${() => first && playStage(this.game, first)}>${msg('Learn by playing')}</button>
      <section>
        <h3>${msg('Playing for points')}</h3>
        <p>${msg('In Levels, Classic, Daily and Blitz, each tile scores 10. The second wave of one move scores double, the third triple, and so on. A turn that matches nothing locks five tiles. A locked tile cannot turn, but still matches. The game ends when every tile is locked.')}</p>
      </section>
      <section>
        <h3>${msg('Playing well')}</h3>
        <p>${msg(html`Cascades make the big scores, and low matches move the most tiles. The small row above the board shows what each column gets next. After a game, <b>Review</b> shows the better moves. With an undo or a hint, a stage earns two stars at most, and a game for points sets no best score.`)}</p>
      </section>
      <section>
        <h3>${msg('Keyboard')}</h3>
        <p>${msg(html`On the board, the arrow keys move and <kbd>Space</kbd> or <kbd>Enter</kbd> turns. <kbd>Z</kbd> undoes, <kbd>Shift</kbd> <kbd>Z</kbd> redoes, <kbd>H</kbd> gives a hint and <kbd>P</kbd> pauses a Blitz.`)}</p>
      </section>
      <small>${msg("Turn comes from Tonypa's Turnellio and Emanuele Feronato's port of it.")}</small>
    `;
  }
}
