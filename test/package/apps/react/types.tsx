// Only type-checked.
import { createRef } from 'react';
import type { TurnBoard, TurnHud } from 'tileturn/turn/react';
import type { RemoteView, WordsBoard } from 'tileturn/words/react';

declare const view: RemoteView;

export const right = [
  <turn-board key="html" className="wide" style={{ width: 300 }} aria-label="Game" record={undefined} />,
  <turn-hud key="hud" best={10} ref={createRef<TurnHud>()} />,
  <words-board
    key="words"
    rack={8}
    ref={createRef<WordsBoard>()}
    onwords-end={(event) => event.detail.winners}
  />,
  <words-board key="remote" remote={view} pending="-" onwords-submit={(event) => event.detail.turn + 1} />,
  <words-hud key="scores" for="game" />,
];

// @ts-expect-error: `muted` is a boolean.
export const wrongValue = <turn-board muted="yes" />;
// @ts-expect-error: there is no such property.
export const unknown = <turn-board sead="abc" />;
// @ts-expect-error: `score` is read-only.
export const readOnly = <turn-board score={1} />;
// @ts-expect-error: `undo` is a method.
export const method = <turn-board undo={async () => true} />;
// @ts-expect-error: a score is a number.
export const wrongDetail = <turn-board onturn-end={(event) => event.detail.score satisfies string} />;
// @ts-expect-error: a HUD is not a board.
export const wrongRef = <turn-hud ref={createRef<TurnBoard>()} />;
// @ts-expect-error: Words has no modes.
export const otherGame = <words-board mode="classic" />;
