import { useRef, useState } from 'react';
import type { TurnBoard } from 'tileturn/turn';

/** Properties that no attribute could carry, a change of property, and a method called through a ref. */
export function Extras() {
  const board = useRef<TurnBoard>(null);
  const [isLocked, setLocked] = useState(true);
  return (
    <>
      <turn-board
        id="extras"
        ref={board}
        board="uul/dru/rdl"
        supply={['l', 'd', 'r']}
        marks={{ c1: 'Here' }}
        noVibration
        readonly={isLocked}
        onturn-change={(event) => setLocked(event.detail.score === 0)}
      />
      <button type="button" onClick={() => board.current?.play('c1')}>
        Play by ref
      </button>
    </>
  );
}
