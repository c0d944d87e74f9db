// The Study sheet and Train, in other languages on the smallest phone.
import { test } from './fixtures.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';
import { missedBingo, plantGames, playsOf, poorGame, trainingView, tryPlay } from './train-player.js';

const GAMES = [
  missedBingo({ lexicon: 'CLUB#1' }),
  missedBingo({ players: 'ADA, BO' }),
  poorGame({ seed: 'tour' }, 10),
];

test.for(TOURED_LOCALES)('Study and Train in %s', async (locale, { profile, host }) => {
  await profile.launch({ ...SMALLEST_PHONE, locale });
  await plantGames(profile, host, GAMES);
  const page = await profile.open('#/words/study');
  const tour = tourIn(page, locale);
  await tour.see('{} new games', 'study');
  await tour.button('Train', { begins: true }).click();
  await tour.text('Which player are you?').click();
  await tour.see('{} game could not be looked through.', 'train');

  await tour.press('Solve {} positions');
  const [poorest] = playsOf(await trainingView(page));
  await tour.check('train-position');
  await tryPlay(page, poorest.move);
  await tour.see('{} is about {} short. Try again.', 'train-wrong');
  await tour.press('Hint', 'Hint');
  await tour.check('train-hint');
  await tour.press('Answer');
  await tour.see('It returns tomorrow.', 'train-answer');
  await tour.press('Remove');
  await tour.see('Remove this position?', 'train-remove');
  await tour.press('Keep it', 'Next position', 'Answer', 'Next position', 'Answer', 'Finish');
  await tour.see('{} positions are due tomorrow.', 'train-done');
});
