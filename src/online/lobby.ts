import type { Ask } from './api.ts';
import type { Games } from './games.ts';
import type { Offer, Opponent } from './offers.ts';

/** Whom the player can play without a link. None of it is stored, since none of it is of use without a connection. */
export class Lobby<Offered extends Offer> {
  #invitations?: readonly Offered[];

  constructor(
    private readonly games: Pick<Games, 'summary'>,
    private readonly ask: Ask,
    private readonly changed: () => void,
  ) {}

  /** Those that the player has yet to answer. It is undefined until the server has listed the player's games. */
  get invitations(): readonly Offered[] | undefined {
    return this.#invitations?.filter(({ id }) => !this.games.summary(id));
  }

  acceptInvitations(invitations: readonly Offered[] | undefined): void {
    if (JSON.stringify(invitations) === JSON.stringify(this.#invitations)) return;
    this.#invitations = invitations;
    this.changed();
  }

  invitation(id: string): Offered | undefined {
    return this.invitations?.find((offer) => offer.id === id);
  }

  async decline(id: string): Promise<void> {
    await this.ask('DELETE', `games/${id}/invitation`);
    this.acceptInvitations(this.#invitations?.filter((offer) => offer.id !== id));
  }

  async openGames(): Promise<readonly Offered[]> {
    return (await this.ask<{ seeks: Offered[] }>('GET', 'seeks')).seeks;
  }

  async opponents(): Promise<readonly Opponent[]> {
    return (await this.ask<{ opponents: Opponent[] }>('GET', 'opponents')).opponents;
  }
}
