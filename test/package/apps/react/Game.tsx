import { useState } from 'react';
import 'tileturn/turn/react';

export function Game() {
  const [score, setScore] = useState(0);
  return (
    <>
      <turn-board id="game" seed="abc" onturn-change={(event) => setScore(event.detail.score)} />
      <turn-hud for="game" />
      <p>Score: {score}</p>
    </>
  );
}
