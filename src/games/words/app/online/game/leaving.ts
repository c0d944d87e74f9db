import { type Question, QuestionSheet } from '../../../../../app/kit/question-sheet.ts';
import { closeSheets } from '../../../../../app/kit/sheet.ts';
import { messageOf } from '../../../../../core/messages.ts';
import { otherSeats, type Place } from './watched-game.ts';

const QUESTIONS = {
  cancel: {
    heading: 'Cancel this game?',
    text: 'Nobody else has joined it, and its invitation will stop working.',
    yes: 'Cancel game',
    no: 'Keep waiting',
  },
  leave: {
    heading: 'Leave this game?',
    text: 'Your seat will be free for someone else.',
    yes: 'Leave game',
    no: 'Keep waiting',
  },
  remove: {
    heading: 'Remove this game?',
    text: 'It will leave your list on every device, with its chat, for good. The other players keep it.',
    yes: 'Remove game',
    no: 'Keep it',
  },
} satisfies Record<string, Question>;

/** What leaving would mean now. A game in play can only be resigned. */
export function wayOut({ game }: Place): Question | undefined {
  if (game.status === 'waiting') return otherSeats(game).length > 0 ? QUESTIONS.leave : QUESTIONS.cancel;
  return game.over ? QUESTIONS.remove : undefined;
}

export async function askToLeave({ words, online, game }: Place, question: Question): Promise<void> {
  if (!(await new QuestionSheet(words.services, question).ask())) return;
  closeSheets();
  try {
    await online.leave(game.id);
  } catch (error) {
    words.services.notices.show('game', { text: messageOf(error) });
  }
}
