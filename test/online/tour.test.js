// The online screens in the pseudo-locale and in German, at 320 px.
import { describe } from 'vitest';
import { playMoves } from '../app/player.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from '../app/tour.js';
import { createClient, redeal, signUp, spendTime, startGame } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { test } from './fixtures.js';
import { chatButton, viewAt } from './player.js';
import { addStorageFaults, plantOnline } from './storage.js';

async function startTour(newDevice, locale, url) {
  const page = await (await newDevice({ ...SMALLEST_PHONE, locale, serviceWorkers: 'block' })).newPage();
  await page.goto(url);
  const tour = tourIn(page, locale);
  return {
    ...tour,
    page,
    see: (english, name, allowed) => tour.see(english, `online-${name}`, allowed),
    /** A mere change of hash could be undone by the step back that closing a sheet has begun. */
    async loadAfresh(address) {
      await page.goto('about:blank');
      await page.goto(address);
    },
    async enter(text) {
      await page.getByRole('textbox').last().fill(text);
      await page.keyboard.press('Enter');
    },
  };
}

const DEVICE = /Chrome|Linux/;

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  test('signing up, inviting and the account', async ({ server, newDevice }) => {
    const tour = await startTour(newDevice, locale, `${server.url}#/words/online`);
    const { page, press, button, see, enter, loadAfresh } = tour;
    await see('Play online', 'sign-up');
    await press('I have a link or a code');
    await enter('? ?');
    await see('That is not an invitation, a sign-in link or a code.', 'paste');
    await press('Back');
    await enter('\u200d');
    await page.locator('.refusal').waitFor();
    await see('Play online', 'name-refused');
    await enter('ADA');
    await see('Post an open game', 'home-empty');
    await button('Account', { begins: true }).click();
    await see('This device', 'account', DEVICE);
    await press('Sign out this device');
    await see('Sign out your only device?', 'ask-sign-out');
    await press('Set up recovery first');
    await see('Make a recovery code', 'recovery');
    await press('Make a recovery code');
    await see('I have kept it', 'recovery-code');
    await press('Back', 'Back', 'Cancel');
    await button('Your data', { begins: true }).click();
    await see('Download my data', 'your-data');
    await press('Delete my account');
    await see('I understand', 'ask-delete');
    await press('Cancel', 'Back', 'Add a device');
    await see('Copy', 'add-device');
    await press('Back', 'Back', 'New game');
    await see('Create and invite', 'new');
    await page.getByRole('switch').check();
    await tour.text('Challenges and clock').click();
    await see('The clocks start once everyone is here, or has had a turn.', 'new-club');
    await press('Create and invite');
    await see('Waiting for {} more player', 'waiting');
    await press('Cancel game');
    await see('Cancel this game?', 'ask-cancel');
    await press('Keep waiting');
    await loadAfresh(`${server.url}#/words/signin/used`);
    await see('Switch player', 'sign-in');
    await press('Switch player', 'Switch for good');
    await page.locator('.refusal').waitFor();
    await see('Switch player', 'sign-in-refused');
  });

  test('open games, and a past opponent’s invitation', async ({ launch, newDevice }) => {
    const server = await launch();
    const bo = await signUp(server, 'BO');
    const { id } = await bo.call('POST', 'games', { seats: 2, open: true, challenge: 'double', clock: 25 });
    const tour = await startTour(newDevice, locale, `${server.url}#/words/online`);
    const { page, press, see, enter } = tour;
    await enter('ADA');
    await see('Join', 'open-games');
    await page.locator('.join').click();
    await viewAt(page, 0);
    await bo.call('POST', 'games', { seats: 2, guests: [(await bo.view(id)).playerIds[1]] });
    await press('Open');
    await see('No thanks', 'invitation');
    await press('Close', 'Menu', 'Online games', 'Open games', 'Post an open game');
    await see('Post the game', 'new-open', /BO/);
    await press('Post the game');
    await see('Waiting for {} more player', 'waiting-open');
  });

  test('joining, playing, chatting and the ending', async ({ server, proxyTo, newDevice }) => {
    const proxy = await proxyTo([server]);
    const bo = await signUp(server, 'BO');
    const { id, invite } = await bo.call('POST', 'games', { seats: 2, timeLimit: 259_200 });
    const tour = await startTour(newDevice, locale, `${proxy.url}#/words/join/${id}/wrong`);
    const { page, press, see, enter } = tour;
    await see('Start a game of your own', 'join-closed');
    await page.goto(`${proxy.url}#/words/join/${id}/${invite}`);
    await see('Join the game', 'join');
    await enter('ADA');
    await see('Waiting for {}.', 'their-turn');
    await bo.play(id);
    await viewAt(page, 1);
    await bo.say(id, 'HELLO');
    await see('Your turn.', 'game');
    await page.getByText('HELLO').first().waitFor();
    await chatButton(page).click();
    await enter('\u200d');
    await page.getByRole('textbox').fill('W'.repeat(501));
    await see('Not sent.', 'chat');
    await press('Close');
    proxy.servers = [];
    proxy.cut();
    await playMoves(page, ['-']);
    await see('Your move will be sent when you are back online.', 'offline');
    proxy.servers = [server];
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await viewAt(page, 2);
    await bo.play(id, 'resign');
    await see('Rematch', 'ending');
    await bo.call('PUT', 'me/listing', { listed: true });
    await tour.button('Your rating', { begins: true }).click();
    await see('Show me in the table', 'ratings');
    await press('Close');
    await bo.call('POST', `games/${id}/rematch`, {});
    await see('Accept rematch', 'rematch-offered');
    await press('Menu', 'Remove game');
    await see('Remove this game?', 'ask-remove');
  });

  test('entry by a code, blocking, reporting and a ban', async ({ launch, database, newDevice }) => {
    const server = await launch({ REGISTRATION: 'invited' });
    const [code] = (await runCommand(database, 'codes', 'make', '--uses', '2')).stdout.match(
      /(?<=Code +)\S+/,
    );
    const { token } = await createClient(server).call('POST', 'players', { name: 'BO', code });
    const { id, invite } = await createClient(server, token).call('POST', 'games', { seats: 2 });
    const tour = await startTour(newDevice, locale, `${server.url}#/words/online`);
    const { page, press, see, enter, loadAfresh } = tour;
    await see('Entry code', 'entry-code');
    await loadAfresh(`${server.url}#/words/join/${id}/${invite}`);
    await enter('ADA');
    await chatButton(page).click();
    await press('Block or report', 'Block');
    await see('The game goes on.', 'blocked');
    await press('Report');
    await see('Send report', 'report');
    await press('Back', 'Back');
    await see('You have blocked {}, so you do not see each other’s messages.', 'chat-blocked');
    await loadAfresh(`${server.url}#/words/online`);
    await tour.button('Account', { begins: true }).click();
    await press('Blocked players');
    await see('Unblock', 'blocked-players');
    await runCommand(database, 'ban', 'ADA');
    await loadAfresh(`${server.url}#/words/online`);
    await see(
      'The host of this server has banned you from online play. Your games stay on this device.',
      'banned',
    );
  });

  test('the offer of notifications, and their settings', async ({ server, newDevice }) => {
    const bo = await signUp(server, 'BO');
    const { id, invite } = await bo.call('POST', 'games', { seats: 2 });
    const iPhone = (options) => newDevice({ ...options, userAgent: 'iPhone' });
    const tour = await startTour(iPhone, locale, `${server.url}#/words/join/${id}/${invite}`);
    const { page, press, see, enter } = tour;
    await enter('ADA');
    await see('Keep', 'erasure-warning');
    await press('Close');
    await bo.play(id, '-');
    await viewAt(page, 1);
    await playMoves(page, ['-']);
    await see('Get notified of your turns?', 'push-offer');
    await press('Yes');
    await see('Install the app', 'push-install');
    await page.evaluate(() => Object.assign(window, { PushManager: {} }).dispatchEvent(new Event('focus')));
    await see('Chat messages too', 'push-settings');
  });

  test('a club game', async ({ server, newDevice }) => {
    const bo = await signUp(server, 'BO');
    const club = { seats: 2, layout: 'tournament', challenge: 'double', clock: 25 };
    const { id, invite } = await bo.call('POST', 'games', club);
    const tour = await startTour(newDevice, locale, `${server.url}#/words/join/${id}/${invite}`);
    const { page, press, see, enter } = tour;
    await see('Double challenge', 'club-join');
    await enter('ADA');
    await see('The clocks start once everyone is here, or has had a turn.', 'club-clocks-held');
    await redeal(server.database, id, 'DDDEEEE');
    await bo.play(id, '8H DDD');
    await viewAt(page, 1);
    await press('OK', 'Challenge', 'Challenge');
    await viewAt(page, 2);
    await tour.check('online-club-withdrawn');
    // The clocks start once both have had a turn.
    await page.evaluate(() => document.querySelector('#board').play('-'));
    await viewAt(page, 3);
    await bo.play(id, '-');
    await spendTime(server.database, id, 26 * 60_000);
    await tour.loadAfresh(`${server.url}#/words/online`);
    await see('In overtime', 'club-list');
  });

  test('a list of games, a game of four and a refused move', async ({ server, newDevice }) => {
    const players = await Promise.all(['ADA', 'BO', 'CY', 'DI'].map((name) => signUp(server, name)));
    const [ada, bo] = players;
    const ofFour = await startGame(players, { timeLimit: 300 });
    const spanish = await startGame([ada, bo], { tiles: 'spanish' });
    const theirs = await startGame([bo, ada], { timeLimit: 259_200 });
    await ada.call('POST', 'games', { seats: 3 });
    const lost = await startGame([ada, bo]);
    await ada.play(lost, 'resign');
    await ada.call('POST', `games/${lost}/rematch`, {});
    const { code } = await ada.call('POST', 'me/links');
    const tour = await startTour(newDevice, locale, `${server.url}#/words/signin/${code}`);
    const { page, press, see, loadAfresh } = tour;
    await page.route(/spanish-words/, (route) => route.abort());
    await press('Sign in');
    await see('You lost', 'home');
    await page.goto(`${server.url}#/words/online/${ofFour}`);
    await see('All away', 'game-of-four');
    await bo.play(theirs);
    await see('Your turn against {}.', 'turn-alert');
    await page.goto(`${server.url}#/words/online/${(await ada.view(lost)).rematch.id}`);
    await see('The rematch begins once everyone accepts.', 'waiting-rematch');
    await redeal(server.database, spanish, 'DDDEEEE');
    await loadAfresh(`${server.url}#/words/online/${spanish}`);
    await page.waitForFunction(() => document.querySelector('#board')?.view?.rack === 'DDDEEEE');
    await see('The word list could not be fetched. Check the connection.', 'list-failed');
    await playMoves(page, ['8H DDD']);
    await see('Your move was not played.', 'move-refused');
  });

  test('a device that the server does not know, and storage that fails', async ({ server, newDevice }) => {
    const { page, press, see, enter, loadAfresh } = await startTour(newDevice, locale, 'about:blank');
    const setFault = await addStorageFaults(page.context(), server.url);
    const me = { id: 'lost', name: 'ADA', token: 'lost' };
    await plantOnline(page, server.url, { stores: { player: { me } } });
    await page.goto(`${server.url}#/words/online`);
    await see('Sign in again', 'unknown-device');
    await press('Start again as a new player');
    await see('Start again?', 'ask-start-again');
    await press('Cancel', 'Close');
    await see('The server does not know this device.', 'unknown-device-notice');
    await setFault('unreadable');
    await loadAfresh(`${server.url}#/words/online`);
    await see('Play for this visit only', 'storage-unread');
    await press('Play for this visit only');
    await enter('ADA');
    await see('Paste a link', 'storage-unstored');
  });
});
