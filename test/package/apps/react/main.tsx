import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Extras } from './Extras';
import { Game } from './Game';

createRoot(document.querySelector('#app') ?? document.body).render(
  <StrictMode>
    <Game />
    <Extras />
  </StrictMode>,
);
